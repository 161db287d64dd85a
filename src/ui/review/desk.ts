import type {Excerpts} from '../../review/excerpts.js'
import type {Labels} from '../../review/labels.js'
import type {ReviewSession} from '../../review/session.js'
import type {Templates} from '../../workspace/templates.js'
import type {Dialog} from './dialog.js'
import type {Span} from './lines.js'

/** What every screen has. */
export interface Surface {
  readonly labels: Labels
  readonly excerpts: Excerpts
  dialog?: Dialog
  /** Slow work that the last key began. Keys wait until it is done; if it throws, the dialog stays open. */
  task?: () => Promise<void>
  /** What the last key did. */
  notice?: Span
  /** How many pages down the case is scrolled. */
  page: number
  quit: boolean
}

/** All that is on the review screen. Keys change it, and `frame` draws it. */
export interface Desk extends Surface {
  readonly session: ReviewSession
  readonly templates: Templates
  /** Lets the user change a text in their editor. Throws if the editor fails. */
  readonly edit: (text: string) => string
  /** Editor text that could not be saved, by case id. */
  readonly drafts: Map<string, string>
  /** The last key dropped a case, so this one may say why. */
  asksWhy: boolean
  wholePassage: boolean
}
