import type {Key} from './keys.js'
import type {Line} from './lines.js'

/** Something that takes the keys until it is answered. Esc closes any dialog, and never reaches it. */
export interface Dialog {
  title: string
  /** Whether keys are text here, so that Hangul stays Hangul. */
  typing: boolean
  /** Key caps, each with the label of what it does. */
  hints: [cap: string, label: string][]
  /** Takes the whole body rather than the rows below the case. */
  tall?: boolean
  /** Stands in the place of the case, beside its source. */
  besideSource?: boolean
  /** At most `height` lines. */
  lines(width: number, height: number): Line[]
  /** Returns the dialog to show next: itself, another, or none. If it throws, it stays open as it is. */
  press(key: Key): Next
}

export type Next = Dialog | void

/** The `height` items around the one at `focus`. */
export function around<T>(items: readonly T[], focus: number, height: number): T[] {
  const top = Math.max(Math.min(focus - Math.floor(height / 2), items.length - height), 0)
  return items.slice(top, top + Math.max(height, 0))
}
