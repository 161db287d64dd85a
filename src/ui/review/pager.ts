import type {Dialog, Next} from './dialog.js'
import type {Key} from './keys.js'
import {span, type Line} from './lines.js'

/** Text to read, in place of the case. */
export class Pager implements Dialog {
  readonly typing = false
  readonly tall = true
  readonly hints: Dialog['hints'] = [['↑↓ PgUp PgDn', 'hint.scroll']]
  private top = 0
  private page = 1

  constructor(
    readonly title: string,
    private readonly content: (width: number) => Line[],
  ) {}

  lines(width: number, height: number): Line[] {
    const lines = this.content(width)
    this.page = Math.max(height - 1, 1)
    this.top = Math.max(Math.min(this.top, lines.length - height), 0)
    const shown = lines.slice(this.top, this.top + height)
    return this.top + height < lines.length ? [...shown.slice(0, -1), [span('↓ PgDn', 'warn')]] : shown
  }

  press({name}: Key): Next {
    const step = {up: -1, k: -1, down: 1, j: 1, pageup: -this.page, pagedown: this.page, ' ': this.page}[name]
    if (!step) return
    this.top = Math.max(this.top + step, 0)
    return this
  }
}
