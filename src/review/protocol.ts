// What a screen shows, and the actions that it can ask for. Every text is already in the reviewer's language.
// The browser's code uses these types too, so this file imports nothing.

export type ReviewStatus = 'pending' | 'kept' | 'dropped'
export type GradeVerdict = 'right' | 'wrong'

export interface Notice {
  text: string
  tone: 'good' | 'bad' | 'warn' | 'plain'
  /** The step that has just dropped a case, which may now be given a reason. */
  asksWhy?: string
}

/** A command of the keymap. One without an `action` opens a dialog. */
export interface KeyCommand<Action, Name extends string = string> {
  name: Name
  /** Characters, or `enter`, `escape`, `left` and `right`. */
  keys: string[]
  enabled: boolean
  action?: Action
}

/** The reply to an action. A refusal has `error`, and also `view` if the page was out of date. */
export interface ApiReply<View> {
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
  /** Tells this reviewer's drafts for this dataset from others in the same browser. */
  owner: string
  /** Those of the cases that the page asked about which were purged. */
  purged: string[]
}

export interface CaseSection {
  /** What it shows, such as `expected_facts`. */
  field: string
  kind: 'question' | 'answer' | 'text' | 'list' | 'code' | 'table' | 'transcript'
  title: string
  note?: string
  /**
   * A table's rows, with the header first. Other kinds have a text in each row, and perhaps a note on it. A transcript's rows
   * end with what they are: `user`, `call`, `result` or `agent`.
   */
  rows: string[][]
  /** The same as `rows` in shorter lines, for a narrow pane. */
  narrow?: string[][]
}

export interface SourceView {
  uri: string
  locator?: string
  warning?: string
  pieces: {text: string; quoted: boolean}[]
}

/** Words of a document: a sentence to select, or a quote that a case has. */
export interface QuoteChoice {
  uri: string
  text: string
  /** Where they start, which tells two equal sentences apart. */
  start?: number
}

/** A simulated user's brief, with each part as text. An empty part is absent. */
export type BriefWording = Record<'goal' | 'persona' | 'knows' | 'later' | 'confirm' | 'max_turns', string>

/** A form has fields for the SQL, the tool calls or the brief only if they are given, though they may be empty. */
export interface CaseWording {
  question: string
  answer: string
  facts: string[]
  sql?: string
  toolCalls?: string
  brief?: BriefWording
  category?: string
  /** Left as it was, it follows the category. */
  behavior?: 'answer' | 'decline' | 'clarify' | 'correct'
  /** What was said before the question. */
  turns?: {role: string; content: string}[]
  /** The case's own. */
  guidelines?: string[]
  /** All that the case should quote. Neighbouring sentences become one quote. */
  evidence?: QuoteChoice[]
}

/** `category` is that of the case on show. A shared guideline also reaches later cases. */
export type GuidelineScope = 'case' | 'category' | 'dataset'

/** A guideline that applies to a case (`on`), or a preset that doesn't yet. */
export interface GuidelineOption {
  text: string
  on: boolean
  scope: GuidelineScope
}

/** Which cases a review goes through. Each part that is given narrows it. */
export interface ReviewFilter {
  status?: readonly ReviewStatus[]
  category?: readonly string[]
  tag?: readonly string[]
  document?: string
  /** Words that must all occur, in any letter case. */
  search?: string
}

export interface MenuOption {
  value: string
  label: string
  count?: number
}

export interface ShownCase {
  id: string
  /** The revision that is shown. An action brings back the one that it was chosen or typed on. */
  seen: string
}

/** One choice between whole sides. */
export interface ConflictView {
  /** The first of the fields that differ. */
  field: string
  /** The names of those fields, for a person. */
  name: string
  /** `text` has a line for each field that differs. */
  sides: {by: string; text: string}[]
}

export interface CaseView extends ShownCase {
  status: ReviewStatus
  category: string
  language: string
  warnings: string[]
  sections: CaseSection[]
  sources: SourceView[]
  conflicts: ConflictView[]
  guidelines: GuidelineOption[]
  history: CaseSection[]
  wording: CaseWording
  /** Every expectation, as YAML. */
  form: string
  /** Who else has this case open. */
  also: string[]
}

export interface ReviewView {
  case: CaseView | null
  position: {index: number; length: number}
  counts: Record<ReviewStatus, number>
  filter: ReviewFilter
  filter_text: string
  /** How many cases a bulk action would change. */
  selected: number
  /** The step that undo would take back. */
  undoable: string | null
  commands: KeyCommand<ReviewAction>[]
  /** The guidelines that a bulk action offers. */
  presets: MenuOption[]
  categories: MenuOption[]
  documents: MenuOption[]
  reasons: MenuOption[]
  behaviors: MenuOption[]
  /** Where a guideline may go. The values are `GuidelineScope`s. */
  scopes: MenuOption[]
}

export type ReviewAction =
  | {type: 'show' | 'keep' | 'drop' | 'skip' | 'next' | 'previous' | 'pending'}
  | {type: 'filter'; filter: ReviewFilter}
  /** Goes to a case, whether or not it passes the filter. */
  | {type: 'open'; id: string}
  /** `event` is the id of a step, and the step names its cases. */
  | {type: 'reason'; reason: string; event: string}
  | {type: 'undo'; event: string}
  | CaseChange
  /** `replaces` is the guideline that this one corrects, or moves to another scope. */
  | {type: 'guideline'; text: string; on: boolean; scope?: GuidelineScope; replaces?: Omit<GuidelineOption, 'on'>}
  | {type: 'resolve'; field?: string; side: number}
  /** Without `cases`, it reaches the `count` cases of the filter. With `category`, a guideline goes to each of theirs. */
  | {
      type: 'bulk'
      verb: 'keep' | 'drop' | 'guideline'
      count: number
      text?: string
      cases?: ShownCase[]
      scope?: GuidelineScope
    }

/** The actions that can be previewed. */
export type CaseChange =
  | {type: 'edit'; wording: Partial<CaseWording>}
  | {type: 'form'; text: string}
  /** `nonce` makes the case's id, so that a request which is sent twice adds one case. */
  | {type: 'add'; category: string; wording: CaseWording; nonce: string}

/** Each action names the case on show. It can't reach another, and a restarted server carries on from there. */
export interface ReviewRequest {
  action: ReviewAction
  shown?: ShownCase
  filter?: ReviewFilter
  /** Random. A request that repeats an earlier one's is answered as that was, and does nothing. */
  nonce?: string
}

export interface GradeView {
  by: string
  verdict: GradeVerdict
  comment?: string
  corrected_answer?: string
}

export interface AnswerView {
  key: string
  category: string
  language: string
  asked: CaseSection[]
  reply: CaseSection[]
  /** The tools that the agent called, and the sources that it cites. */
  trail: CaseSection[]
  expected: CaseSection[]
  sources: SourceView[]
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
  counts: Record<GradeVerdict | 'disputed' | 'ungraded', number>
  waiting: number
  commands: KeyCommand<GradingAction>[]
}

export type GradingAction =
  | {type: 'show' | 'skip' | 'next' | 'previous' | 'restart'}
  /** Makes the comment a guideline, in place of any that an earlier wording of it made. */
  | {type: 'guideline'; scope?: GuidelineScope}
  | {type: 'grade'; verdict: GradeVerdict}
  | {type: 'remark'; comment?: string; corrected_answer?: string}
  | {type: 'undo'; undoable: number}

export interface GradingRequest {
  action: GradingAction
  shown?: {run: string; key?: string}
  /** As in `ReviewRequest`. */
  nonce?: string
}
