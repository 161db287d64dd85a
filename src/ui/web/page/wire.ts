// What the page and the server send each other. The server has put every text into the reviewer's language.

export type Status = 'pending' | 'kept' | 'dropped'
export type Verdict = 'right' | 'wrong'

export interface Notice {
  text: string
  tone: 'good' | 'bad' | 'warn' | 'plain'
}

/** The reply to an action. A refusal has `error`, and also `view` if the page was out of date. */
export interface Outcome<View> {
  view?: View
  notice?: Notice
  error?: {code: string; message: string}
}

export interface Presence {
  name: string
  dataset: string
  /** The run whose answers are graded. */
  run: string | null
  /** Who else has the page open. */
  others: string[]
}

export interface Section {
  kind: 'question' | 'answer' | 'text' | 'list' | 'code' | 'table'
  title: string
  /** A table's rows, with the header first. Other kinds have a text in each row, and perhaps a note on it. */
  rows: string[][]
}

export interface Source {
  uri: string
  locator?: string
  warning?: string
  pieces: {text: string; quoted: boolean}[]
}

export interface Wording {
  question: string
  answer: string
  facts: string[]
  sql?: string
  toolCalls?: string
}

export interface Filter {
  status?: readonly Status[]
  category?: readonly string[]
  tag?: readonly string[]
  document?: string
  search?: string
}

export interface Option {
  value: string
  label: string
  count?: number
}

export interface CaseView {
  id: string
  /** A hash of what is shown. An action counts only if it brings this back. */
  seen: string
  status: Status
  category: string
  language: string
  warnings: string[]
  sections: Section[]
  sources: Source[]
  conflicts: {field: string; title: string; sides: {by: string; text: string}[]}[]
  guidelines: {text: string; on: boolean}[]
  history: Section[]
  wording: Wording
  /** Every expectation, as YAML. */
  form: string
  /** Who else has this case open. */
  also: string[]
}

export interface ReviewView {
  case: CaseView | null
  position: {index: number; length: number}
  counts: Record<Status, number>
  filter: Filter
  filter_text: string
  /** How many cases a bulk action would change. */
  selected: number
  /** The event that undo would take back. */
  undoable: string | null
  /** That event is a drop, which may be given a reason. */
  explainable: boolean
  categories: Option[]
  documents: Option[]
  reasons: Option[]
}

export type ReviewAction =
  | {type: 'show' | 'keep' | 'drop' | 'skip' | 'next' | 'previous' | 'pending'}
  | {type: 'filter'; filter: Filter}
  | {type: 'reason'; reason: string; event: string}
  | {type: 'undo'; event: string}
  | {type: 'edit'; wording: Partial<Wording>}
  | {type: 'form'; text: string}
  /** `nonce` makes the case's id, so that a request which is sent twice adds one case. */
  | {type: 'add'; category: string; wording: Wording; nonce: string}
  | {type: 'guideline'; text: string; on: boolean}
  | {type: 'resolve'; field: string; side: number}
  | {type: 'bulk'; verb: 'keep' | 'drop' | 'guideline'; count: number; text?: string}

/** With each action the page says what it shows, so that a server that was restarted can carry on from there. */
export interface ReviewRequest {
  action: ReviewAction
  shown?: {id: string; seen: string}
  filter?: Filter
}

export interface GradeView {
  by: string
  verdict: Verdict
  comment?: string
  corrected_answer?: string
}

export interface AnswerView {
  key: string
  category: string
  language: string
  asked: Section[]
  reply: Section[]
  /** The tools that the agent called, and the sources that it cites. */
  trail: Section[]
  expected: Section[]
  sources: Source[]
  /** Null until the reviewer has graded. */
  graded: {
    own: GradeView
    others: GradeView[]
    marks: {metric: string; by_judge: boolean; value: number; rationale: string}[]
  } | null
  also: string[]
}

export interface GradingView {
  run: string
  answer: AnswerView | null
  position: {index: number; length: number}
  counts: Record<Verdict | 'disputed' | 'ungraded', number>
  waiting: number
  /** How many deeds can be taken back. */
  undoable: number
}

export type GradingAction =
  | {type: 'show' | 'skip' | 'next' | 'previous' | 'restart' | 'guideline'}
  | {type: 'grade'; verdict: Verdict}
  | {type: 'remark'; comment?: string; corrected_answer?: string}
  | {type: 'undo'; undoable: number}

export interface GradingRequest {
  action: GradingAction
  shown?: {run: string; key?: string}
}
