// What takes the keys in place of the screen: a menu, a form, or a page to read.
import type {KeyPress} from './keys.js'
import {span, spread, wrap, type ScreenLine} from './lines.js'
import {TextInput} from './text-input.js'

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
  /** What Esc returns to. */
  back?: Dialog
  /** At most `height` lines. */
  lines(width: number, height: number): ScreenLine[]
  /** Returns the dialog to show next: itself, another, or none. If it throws, it stays open as it is. */
  press(key: KeyPress): Next
}

export type Next = Dialog | void

/** The `height` items around the one at `focus`. */
export function around<T>(items: readonly T[], focus: number, height: number): T[] {
  const top = Math.max(Math.min(focus - Math.floor(height / 2), items.length - height), 0)
  return items.slice(top, top + Math.max(height, 0))
}

export interface MenuChoice {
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
  private readonly query = new TextInput('')
  private index = 0

  constructor(
    readonly title: string,
    private readonly choices: MenuChoice[],
    /** A last choice, made of what was typed. */
    private readonly typedChoice?: (text: string) => MenuChoice,
  ) {
    this.typing = choices.every(({key}) => !key)
  }

  lines(width: number, height: number): ScreenLine[] {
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

  press(key: KeyPress): Next {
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

  private shown(): MenuChoice[] {
    const typed = this.query.text.trim()
    if (!typed) return this.choices
    const wanted = typed.toLowerCase()
    // "out" means "out of scope" sooner than "multi_route".
    const rank = ({label, note = ''}: MenuChoice): number => {
      const names = [label, note].map((name) => name.toLowerCase())
      const fits = [
        names.includes(wanted),
        ...(['startsWith', 'includes'] as const).map((how) => names.some((name) => name[how](wanted))),
      ]
      return fits.indexOf(true)
    }
    const found = this.choices.filter((it) => rank(it) >= 0).sort((a, b) => rank(a) - rank(b))
    return this.typedChoice ? [...found, this.typedChoice(typed)] : found
  }
}

/** Gives the first nine choices the keys 1 to 9. */
export function numbered(choices: MenuChoice[]): MenuChoice[] {
  return choices.map((choice, index) => (index < 9 ? {...choice, key: String(index + 1)} : choice))
}

/** Text fields that Enter submits. A form with a list ends in one blank item, however many are filled in. */
export class FormDialog implements Dialog {
  readonly typing = true
  readonly besideSource: boolean
  readonly hints: Dialog['hints']
  /** What is shown under the fields. */
  below: ((width: number) => ScreenLine[]) | undefined
  private focus = 0
  private readonly opening: string
  private readonly offers = new Map<string, (texts: string[]) => Next>()

  constructor(
    readonly title: string,
    private readonly fields: TextInput[],
    private readonly submit: (texts: string[]) => Next,
    private readonly listLabel?: string,
  ) {
    this.besideSource = fields.length > 1
    this.hints = this.besideSource
      ? [
          ['Enter', 'hint.save'],
          ['Tab', 'hint.field'],
          ['Ctrl-J', 'hint.newline'],
          ['Ctrl-U', 'hint.clear'],
        ]
      : [['Enter', 'hint.ok']]
    this.grow()
    this.opening = this.texts.join('\n')
  }

  get isTypedIn(): boolean {
    return this.texts.join('\n') !== this.opening
  }

  private get texts(): string[] {
    return this.fields.map(({text}) => text)
  }

  /** Adds a key, such as `Ctrl-O`, that leaves the form for another dialog. */
  offer(cap: string, label: string, open: (texts: string[]) => Next): void {
    this.hints.splice(2, 0, [cap, label])
    this.offers.set(cap.toLowerCase(), open)
  }

  /** Types into the field with this label, and goes to it. */
  fill(label: string, text: string): void {
    this.focus = this.fields.findIndex((field) => field.label === label)
    this.fields[this.focus]?.press({name: 'paste', text})
  }

  lines(width: number, height: number): ScreenLine[] {
    const lines = this.fields.flatMap((field, index) => {
      const focused = index === this.focus
      const opens = field.label && field.label !== this.fields[index - 1]?.label
      const heading = opens ? [...(index > 0 ? [[]] : []), ...wrap([span(field.label, 'accent')], width)] : []
      const lead = focused ? span('❯ ', 'accent') : span(field.label === this.listLabel ? '• ' : '  ', 'faint')
      // The spare cells are for the syllable that an input method is still composing.
      return [...heading, ...wrap(field.line(focused), width - 2, [lead])]
    })
    const cursor = lines.findIndex((line) => line.some(({tone}) => tone === 'cursor'))
    return around(this.below ? [...lines, [], ...this.below(width)] : lines, cursor, height)
  }

  press(key: KeyPress): Next {
    const leave = key.name === 'enter' ? this.submit : this.offers.get(key.name)
    if (leave) return leave(this.texts)
    const step = {tab: 1, down: 1, 'shift-tab': -1, up: -1}[key.name]
    if (step) this.focus = (this.focus + step + this.fields.length) % this.fields.length
    else this.fields[this.focus]?.press(key)
    this.grow()
    return this
  }

  private grow(): void {
    const last = this.fields.at(-1)
    if (this.listLabel && (last?.label !== this.listLabel || last.text)) this.fields.push(new TextInput(this.listLabel))
  }
}

/** Asks for one line of text. */
export function prompt(title: string, submit: (text: string) => Next, initial = ''): FormDialog {
  return new FormDialog(title, [new TextInput('', initial)], ([text = '']) => submit(text.trim()))
}

/** Text to read, in place of the case. With `save`, Enter agrees to it, and only Esc closes it. */
export class Pager implements Dialog {
  readonly typing = false
  readonly tall = true
  readonly hints: Dialog['hints'] = [['↑↓ PgUp PgDn', 'hint.scroll']]
  private top = 0
  private page = 1

  constructor(
    readonly title: string,
    private readonly content: (width: number) => ScreenLine[],
    private readonly save?: () => Next,
  ) {
    if (save) this.hints.unshift(['Enter', 'hint.save'])
  }

  lines(width: number, height: number): ScreenLine[] {
    const lines = this.content(width)
    this.page = Math.max(height - 1, 1)
    this.top = Math.max(Math.min(this.top, lines.length - height), 0)
    const shown = lines.slice(this.top, this.top + height)
    return this.top + height < lines.length ? [...shown.slice(0, -1), [span('↓ PgDn', 'warn')]] : shown
  }

  press({name}: KeyPress): Next {
    const step = {up: -1, k: -1, down: 1, j: 1, pageup: -this.page, pagedown: this.page, ' ': this.page}[name]
    if (name === 'enter') return this.save?.()
    if (!step) return this.save && this
    this.top = Math.max(this.top + step, 0)
    return this
  }
}
