import {CasemillError, messageOf, systemCode} from '../../base/errors.js'
import {Excerpts} from '../../review/excerpts.js'
import type {Labels} from '../../review/labels.js'
import type {ReviewSession} from '../../review/session.js'
import {Templates} from '../../workspace/templates.js'
import {reasonsForLastDrop} from './deciding.js'
import type {Desk} from './desk.js'
import type {Next} from './dialog.js'
import {activeBindings} from './keymap.js'
import {onLatinLayout, type Key} from './keys.js'
import {span} from './lines.js'

/** Turns keys into changes of the desk, at once and outside React, so that no key waits for a repaint or is lost. */
export class Controller {
  readonly desk: Desk
  private revision = 0
  private running: Promise<void> | undefined
  private readonly listeners = new Set<() => void>()

  constructor(session: ReviewSession, labels: Labels, edit: Desk['edit']) {
    const {workspace} = session.set
    const tools = {labels, templates: new Templates(workspace.root), excerpts: new Excerpts(workspace), edit}
    this.desk = {session, ...tools, drafts: new Map(), asksWhy: false, page: 0, wholePassage: false, quit: false}
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  readonly snapshot = (): number => this.revision

  press(key: Key): void {
    const {desk} = this
    for (const stroke of desk.dialog?.typing ? [key] : onLatinLayout(key)) {
      if (stroke.name === 'ctrl-c') desk.quit = true
      if (desk.quit || desk.task) break
      const shown = desk.session.current?.id
      desk.notice = undefined
      this.showingFailure(() => (desk.dialog = this.dispatch(stroke) ?? undefined))
      if (desk.session.current?.id !== shown) desk.page = 0
    }
    this.changed()
  }

  /** Looks for others' work, unless a case is on show: it must not change between being read and being decided. */
  poll(): void {
    const {session, dialog} = this.desk
    if (session.current || dialog || this.desk.task) return
    this.showingFailure(() => session.refresh())
    this.changed()
  }

  /** Finishes what the last key began, and reads the documents of the case on show. Until then, its quotes stand in. */
  async loadSources(): Promise<void> {
    await (this.running ??= this.runTasks().finally(() => (this.running = undefined)))
    if (await this.desk.excerpts.load(this.desk.session.current?.evidence ?? [])) this.changed()
  }

  private dispatch(key: Key): Next {
    const {desk} = this
    if (desk.dialog) return key.name === 'escape' ? undefined : desk.dialog.press(key)
    const reason = desk.asksWhy ? reasonsForLastDrop(desk).find((choice) => choice.key === key.name) : undefined
    desk.asksWhy = false
    if (reason) return reason.pick()
    return activeBindings(desk)
      .find(({keys}) => keys.includes(key.name))
      ?.run(desk, key.name)
  }

  /** A task may leave another behind, as when the editor reopens on faulty SQL. */
  private async runTasks(): Promise<void> {
    const {desk} = this
    for (let {task} = desk; task; {task} = desk) {
      await task().catch((error: unknown) => this.showFailure(error))
      if (desk.task === task) desk.task = undefined
      this.changed()
    }
  }

  private showingFailure(work: () => void): void {
    try {
      work()
    } catch (error) {
      this.showFailure(error)
    }
  }

  private showFailure(error: unknown): void {
    if (!(error instanceof CasemillError) && !systemCode(error)) throw error
    const problem = messageOf(error)
    const text = systemCode(error) ? this.desk.labels.text('done.system', {problem}) : problem
    this.desk.notice = span(`✗ ${text}`, 'alarm')
  }

  private changed(): void {
    this.revision += 1
    for (const listener of this.listeners) listener()
  }
}
