import {around, type Dialog, type Next} from './dialog.js'
import type {Key} from './keys.js'
import {span, wrap, type Line} from './lines.js'
import {TextField} from './text-field.js'

/** Text fields that Enter submits. A form with a list ends in one blank item, however many are filled in. */
export class Form implements Dialog {
  readonly typing = true
  readonly besideSource: boolean
  readonly hints: Dialog['hints']
  private focus = 0

  constructor(
    readonly title: string,
    private readonly fields: TextField[],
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
  }

  lines(width: number, height: number): Line[] {
    const lines = this.fields.flatMap((field, index) => {
      const focused = index === this.focus
      const opens = field.label && field.label !== this.fields[index - 1]?.label
      const heading = opens ? [...(index > 0 ? [[]] : []), [span(field.label, 'accent')]] : []
      const lead = focused ? span('❯ ', 'accent') : span(field.label === this.listLabel ? '• ' : '  ', 'faint')
      // The spare cells are for the syllable that an input method is still composing.
      return [...heading, ...wrap(field.line(focused), width - 2, [lead])]
    })
    const cursor = lines.findIndex((line) => line.some(({tone}) => tone === 'cursor'))
    return around(lines, cursor, height)
  }

  press(key: Key): Next {
    if (key.name === 'enter') return this.submit(this.fields.map(({text}) => text))
    const step = {tab: 1, down: 1, 'shift-tab': -1, up: -1}[key.name]
    if (step) this.focus = (this.focus + step + this.fields.length) % this.fields.length
    else this.fields[this.focus]?.press(key)
    this.grow()
    return this
  }

  private grow(): void {
    const last = this.fields.at(-1)
    if (this.listLabel && (last?.label !== this.listLabel || last.text)) this.fields.push(new TextField(this.listLabel))
  }
}

/** Asks for one line of text. */
export function prompt(title: string, submit: (text: string) => Next, initial = ''): Form {
  return new Form(title, [new TextField('', initial)], ([text = '']) => submit(text.trim()))
}
