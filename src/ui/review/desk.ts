import type {Excerpts} from '../../review/excerpts.js'
import type {Labels} from '../../review/labels.js'
import type {ReviewSession} from '../../review/session.js'
import type {Templates} from '../../workspace/templates.js'
import type {Dialog} from './dialog.js'
import type {Span} from './lines.js'

/** All that is on the screen. Keys change it, and `frame` draws it. */
export interface Desk {
  readonly session: ReviewSession
  readonly labels: Labels
  readonly templates: Templates
  readonly excerpts: Excerpts
  /** Lets the user change a text in their editor. Throws if the editor fails. */
  readonly edit: (text: string) => string
  /** Editor text that could not be saved, by case id. */
  readonly drafts: Map<string, string>
  dialog?: Dialog
  /** Slow work that the last key began. Keys wait until it is done; if it throws, the dialog stays open. */
  task?: () => Promise<void>
  /** What the last key did. */
  notice?: Span
  /** The last key dropped a case, so this one may say why. */
  asksWhy: boolean
  /** How many pages down the case is scrolled. */
  page: number
  wholePassage: boolean
  quit: boolean
}
