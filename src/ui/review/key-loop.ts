import {CasemillError, messageOf, systemCode} from '../../base/errors.js'
import type {Case} from '../../case/schema.js'
import type {Surface} from './desk.js'
import type {Next} from './dialog.js'
import {onLatinLayout, type Key} from './keys.js'
import {span, type Line} from './lines.js'

/** Turns keys into changes of the desk, at once and outside React, so that no key waits for a repaint or is lost. */
export abstract class KeyLoop<D extends Surface = Surface> {
  private revision = 0
  private running: Promise<void> | undefined
  private readonly listeners = new Set<() => void>()

  constructor(readonly desk: D) {}

  abstract frame(width: number, height: number): Line[]
  /** The case on show. */
  protected abstract shown(): Case | undefined
  /** Takes in others' work. */
  protected abstract refresh(): void
  /** What a key does while no dialog is open. */
  protected abstract command(key: Key): Next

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
      const shown = this.shown()?.id
      desk.notice = undefined
      this.showingFailure(() => (desk.dialog = this.dispatch(stroke) ?? undefined))
      if (this.shown()?.id !== shown) desk.page = 0
    }
    this.changed()
  }

  /** Looks for others' work, unless a case is on show: it must not change between being read and being decided. */
  poll(): void {
    if (this.shown() || this.desk.dialog || this.desk.task) return
    this.showingFailure(() => this.refresh())
    this.changed()
  }

  /** Finishes what the last key began, and reads the documents of the case on show. Until then, its quotes stand in. */
  async loadSources(): Promise<void> {
    await (this.running ??= this.runTasks().finally(() => (this.running = undefined)))
    if (await this.desk.excerpts.load(this.shown()?.evidence ?? [])) this.changed()
  }

  private dispatch(key: Key): Next {
    const {desk} = this
    if (desk.dialog) return key.name === 'escape' ? undefined : desk.dialog.press(key)
    return this.command(key)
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
