import {around, type Dialog, type Next} from './dialog.js'
import type {Key} from './keys.js'
import {span, spread, type Line} from './lines.js'
import {TextField} from './text-field.js'

export interface Choice {
  /** Picks it with one stroke. */
  key?: string
  label: string
  note?: string
  pick: () => Next
}

const PAGE = 10

/** A list to pick from. Where no choice has a key, typing narrows the list. */
export class Menu implements Dialog {
  readonly typing: boolean
  readonly hints: Dialog['hints'] = [
    ['↑↓', 'hint.move'],
    ['Enter', 'hint.pick'],
  ]
  private readonly query = new TextField('')
  private index = 0

  constructor(
    readonly title: string,
    private readonly choices: Choice[],
    /** A last choice, made of what was typed. */
    private readonly typedChoice?: (text: string) => Choice,
  ) {
    this.typing = choices.every(({key}) => !key)
  }

  lines(width: number, height: number): Line[] {
    const head = this.typing ? [[span('/ ', 'accent'), ...this.query.line(true)]] : []
    const shown = this.shown()
    const rows = around(shown, this.index, height - head.length).map((choice) => {
      const chosen = choice === shown[this.index]
      const key = this.typing ? [] : [span(`${choice.key ?? ' '}  `, 'accent')]
      const left = [span(chosen ? '❯ ' : '  ', 'accent'), ...key, span(choice.label, chosen ? 'chosen' : 'plain')]
      return spread(left, [span(` ${choice.note ?? ''}`, 'faint')], width)
    })
    return [...head, ...rows]
  }

  press(key: Key): Next {
    const shown = this.shown()
    const picked = key.name === 'enter' ? shown[this.index] : shown.find((choice) => choice.key === key.name)
    if (picked) return picked.pick()
    const steps: Record<string, number> = {up: -1, down: 1, tab: 1, pageup: -PAGE, pagedown: PAGE}
    const step = (this.typing ? steps : {...steps, k: -1, j: 1})[key.name]
    if (step) this.index = Math.max(Math.min(this.index + step, shown.length - 1), 0)
    else if (this.typing) {
      this.query.press(key)
      this.index = 0
    }
    return this
  }

  private shown(): Choice[] {
    const typed = this.query.text.trim()
    if (!typed) return this.choices
    const found = this.choices.filter(({label, note}) =>
      `${label} ${note ?? ''}`.toLowerCase().includes(typed.toLowerCase()),
    )
    return this.typedChoice ? [...found, this.typedChoice(typed)] : found
  }
}

/** Gives the first nine choices the keys 1 to 9. */
export function numbered(choices: Choice[]): Choice[] {
  return choices.map((choice, index) => (index < 9 ? {...choice, key: String(index + 1)} : choice))
}
