// The questions that a screen can ask, and their replies. The browser's code uses these types too.
import type {CaseChange, MenuOption, QuoteChoice, ReviewFilter, ReviewStatus, ShownCase} from './protocol.js'

/** What a screen can ask without changing anything. */
export type ReviewQuery =
  | {type: 'preview'; action: CaseChange; shown?: ShownCase}
  | {type: 'draft'; question: string; category?: string; document?: string}
  | {type: 'sources'; search: string}
  | {type: 'document'; uri: string}
  | {type: 'list'; filter: ReviewFilter; offset?: number; limit?: number}
  | {type: 'gaps'}

export interface QueryReplies {
  preview: ChangePreview
  draft: CaseDraft
  sources: SourceSearch
  document: DocumentView
  list: CaseList
  gaps: SetGaps
}

export interface ChangePreview {
  /** What saving would change besides what was typed. An empty `to` is a removal, and an empty `from` an addition. */
  changes: {field: string; name: string; from: string; to: string}[]
  /** What only a person can settle. Saving flags the case with these. */
  doubts: string[]
}

export interface PassageView {
  uri: string
  locator: string
  /** In order, these make up the passage's text. One with a `quote` is a sentence that can be selected. */
  pieces: {text: string; quote?: QuoteChoice}[]
}

export interface SourceSearch {
  /** The best matches first. */
  passages: PassageView[]
  /** Every document that can be opened, if the search is empty. */
  documents: MenuOption[]
}

export interface DocumentView {
  uri: string
  title: string
  passages: PassageView[]
}

/** What the sources say to a question. It is empty where they say nothing, or the category expects no answer. */
export interface CaseDraft {
  /** Whether sentences of the documents could be the answer, as they can't for a refusal or a query. */
  isQuotable: boolean
  answer: string
  evidence: QuoteChoice[]
  /** The best passages, from which to select other sentences. */
  passages: PassageView[]
  /** The case that asks this already. */
  twin?: string
}

export interface CaseRow extends ShownCase {
  status: ReviewStatus
  /** As a person reads it. */
  category: string
  question: string
  answer: string
  flagged: boolean
  conflict: boolean
}

export interface CaseList {
  /** How many cases pass the filter. */
  total: number
  offset: number
  rows: CaseRow[]
}

/** What the set still lacks. */
export interface SetGaps {
  /** The hard categories with no kept case. `count` is how many of theirs are pending. */
  categories: MenuOption[]
  /** The documents that no kept or pending case quotes. */
  documents: MenuOption[]
}
