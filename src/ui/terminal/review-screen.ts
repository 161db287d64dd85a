import {CasemillError} from '../../base/errors.js'
import type {Case} from '../../case/schema.js'
import {performReview, shownCase} from '../../review/actions.js'
import {toForm} from '../../review/case-form.js'
import {changeFor, type Changed} from '../../review/change.js'
import {errorText, WordedError} from '../../review/errors.js'
import {reviewCommands} from '../../review/keymap.js'
import type {Notice, ReviewAction} from '../../review/protocol.js'
import type {ReviewSession} from '../../review/session.js'
import {conflictViews} from '../../review/change-view.js'
import {caseSections, caseWarnings, describeFilter, sourcesOf} from '../../review/view.js'
import {oneLine} from '../../text/printable.js'
import type {Labels} from '../../workspace/labels.js'
import {CaseForms} from './case-forms.js'
import type {MenuChoice, Next} from './dialogs.js'
import {dialogPane, fitsSideBySide, titled, type Pane} from './layout.js'
import {span, wrap, type ScreenLine} from './lines.js'
import {sectionLines, sourcePane, spaced} from './panes.js'
import {ReviewDialogs} from './review-dialogs.js'
import {Screen, type Binding} from './screen.js'

const STATUS_TONES = {kept: 'good', dropped: 'bad', pending: 'warn'} as const
const BAR_WIDTH = 20
/** The first line of a form that was refused: `# ! Not saved: …`. */
const FAULT_LINE = /^# ! .*\r?\n/

/** The screen on which cases are reviewed. */
export class ReviewScreen extends Screen {
  private readonly dialogs: ReviewDialogs
  private readonly forms: CaseForms
  /** Editor text that could not be saved, by case id. */
  private readonly drafts = new Map<string, string>()
  /** The ways to say why, while the last key was a drop. */
  private reasons: MenuChoice[] = []
  private wholePassage = false

  constructor(
    readonly session: ReviewSession,
    labels: Labels,
    /** Lets the user change a text in their editor. Throws if the editor fails. */
    private readonly edit: (text: string) => string,
  ) {
    super(session.set, labels)
    const act = (action: ReviewAction): Next => this.act(action)
    const follow = (next: Next | Promise<Next>): Next => (next instanceof Promise ? this.waitFor(next) : next)
    this.forms = new CaseForms(session, labels, {act, follow, tell: (notice) => this.tell(notice)})
    this.dialogs = new ReviewDialogs(session, labels, act, this.forms)
  }

  summary(datasetFlag: string): string[] {
    const {session, labels} = this
    const {counts, set} = session
    const done = Object.entries(session.summary()).map(([action, count]) => labels.text(`summary.${action}`, {count}))
    const conflicts = set.conflicts().length
    const next = counts.pending + conflicts > 0 ? 'review' : counts.kept > 0 ? 'export' : 'generate'
    return [
      done.length > 0 ? labels.text('summary.saved', {done: done.join(', ')}) : labels.text('done.nothing'),
      labels.text('summary.counts', {dataset: set.name, ...counts}),
      ...(conflicts > 0 ? [labels.text('summary.conflicts', {count: conflicts})] : []),
      `${labels.text(`summary.next_${next}`)} casemill ${next}${datasetFlag}`,
    ]
  }

  protected shown(): Case | undefined {
    return this.session.current
  }

  protected refresh(): void {
    this.session.refresh()
  }

  protected ownBindings(): Binding[] {
    const open = (name: string): Next => (name === 'form' ? this.editInEditor() : this.dialogs.open(name))
    const unfold = (): void => void (this.wholePassage = !this.wholePassage)
    const commands = reviewCommands(this.session)
    // The page has these in its form for editing.
    const ofForm = Object.entries({evidence: 'v', details: 'm'}).map(([name, key]) => ({
      name,
      keys: [key],
      enabled: Boolean(this.shown()),
    }))
    commands.splice(
      commands.findIndex(({name}) => name === 'form'),
      0,
      ...ofForm,
    )
    return [
      ...commands.map((it) => ({
        ...it,
        run: () => (it.action ? this.act(it.action) : open(it.name)),
      })),
      {name: 'passage', keys: ['p'], enabled: true, quiet: true, run: unfold},
    ]
  }

  protected override command(key: string): Next {
    const reason = this.reasons.find((choice) => choice.key === key)
    this.reasons = []
    return reason ? reason.pick() : super.command(key)
  }

  protected override hints(): string[][] {
    const {labels, reasons} = this
    const why = reasons.length > 0 ? [[labels.text('hint.why'), labels.text('hint.optional')]] : []
    return [...why, ...reasons.map(({key = '', label}) => [key, label]), ...super.hints()]
  }

  protected header(width: number): ScreenLine {
    const {counts, position, filter, tallies} = this.session
    const texts = (['kept', 'dropped', 'pending'] as const).map((status) => [
      span(this.labels.text(`count.${status}`, {count: counts[status]}), STATUS_TONES[status]),
    ])
    const done = Math.floor((BAR_WIDTH * (tallies.total - counts.pending)) / Math.max(tallies.total, 1))
    const bar = width >= 100 ? [span('━'.repeat(done), 'good'), span(`${'─'.repeat(BAR_WIDTH - done)}  `, 'faint')] : []
    const place = [Math.min(position.index + 1, position.length), position.length]
    return this.headerWith(place, describeFilter(filter, this.labels), texts, width, bar)
  }

  protected panes(inner: number, rows: number): Pane[] {
    const {session, labels, dialog, excerpts} = this
    const shown = session.current
    if (!shown) return [{title: [], width: inner, lines: this.endOfQueue(inner)}]

    const split = shown.evidence.length > 0 && fitsSideBySide(inner)
    const stacked = shown.evidence.length > 0 && !split
    const width = split ? Math.floor((inner - 3) / 2) : inner
    const first: Pane = (dialog?.besideSource && dialogPane(dialog, width, rows)) || {
      title: [
        span(labels.name('status', shown.status), STATUS_TONES[shown.status]),
        span(` · ${labels.name('category', shown.category)}`),
        span(` · ${shown.id}`, 'faint'),
      ],
      width,
      lines: this.caseLines(shown, width),
    }

    // Too tall for the screen, a case gives up its blank lines first.
    if (!first.pinned && (stacked || first.lines.length > rows))
      first.lines = first.lines.filter((line) => line.length > 0)
    if (shown.evidence.length === 0) return [first]
    const title = [span(labels.text('pane.source'))]
    const source = (across: number, down: number): ScreenLine[] =>
      sourcePane(sourcesOf(shown, excerpts, labels), across, this.wholePassage ? Infinity : down)
    if (split) return [first, {title, width: inner - width - 3, lines: source(inner - width - 3, rows)}]
    return [{...first, lines: [...first.lines, titled(title, inner), ...source(inner, rows - first.lines.length - 1)]}]
  }

  /** The case, with what is in doubt about it on top. */
  private caseLines(shown: Case, width: number): ScreenLine[] {
    const {session, labels} = this
    const conflicts = conflictViews(session.set, shown, labels)
    return spaced([
      ...conflicts.map(({name, sides}) => [
        ...wrap([span(labels.text('pane.conflict', {field: name}), 'bad')], width),
        ...sides.flatMap(({by, text}, index) =>
          wrap([span(`${by}: `, 'faint'), span(text)], width, [span(`${index + 1} `, 'bad')]),
        ),
      ]),
      caseWarnings(session.set, shown, labels).flatMap((text) =>
        wrap([span(text, 'warn')], width, [span('! ', 'warn')]),
      ),
      ...caseSections(shown, session.set.sharedGuidelines(), labels).map((section) => sectionLines(section, width)),
    ])
  }

  private endOfQueue(width: number): ScreenLine[] {
    const {labels} = this
    const {counts, position} = this.session
    const finished = counts.pending === 0
    const headline = position.length > 0 ? 'end.reached' : 'end.empty'
    return [
      [],
      ...wrap([span(labels.text(headline), 'strong')], width),
      [],
      ...wrap(
        [span(labels.text(finished ? 'end.finished' : 'end.pending', counts), finished ? 'good' : 'warn')],
        width,
      ),
    ]
  }

  /** Keys wait while a dialog is open or an edit is checked, so the case on show is the one that the action is about. */
  private act(action: ReviewAction): Next {
    const shown = shownCase(this.session)
    const done = (notice: Notice | void): void => {
      this.tell(notice)
      if (['edit', 'form'].includes(action.type) && shown && notice?.tone !== 'plain') this.drafts.delete(shown.id)
      const event = notice?.asksWhy
      if (event) this.reasons = this.dialogs.reasons((reason) => this.act({type: 'reason', reason, event}))
    }
    const result = performReview(this.session, this.labels, {action, shown}, this.signal)
    return result instanceof Promise ? this.waitFor(result.then(done)) : done(result)
  }

  /** A faulty form reopens with the fault on top. Closed unchanged, it waits as a draft for the next try. */
  private editInEditor(): Next {
    const {session, labels, drafts} = this
    const shown = session.current as Case
    const given = drafts.get(shown.id) ?? `# ${labels.text('editor.header', {id: shown.id})}\n${toForm(shown)}`
    const text = this.edit(given)
    const action = {type: 'form', text} as const
    drafts.delete(shown.id)
    const reopen = (error: unknown): Next => {
      if (!(error instanceof CasemillError) || this.signal.aborted) throw error
      const problem = oneLine(errorText(error, labels))
      drafts.set(shown.id, `# ! ${labels.text('editor.fault', {problem})}\n${text.replace(FAULT_LINE, '')}`)
      if (text !== given) return this.editInEditor()
      throw new WordedError(error.code, labels, 'editor.fault', {problem: `${problem} ${labels.text('editor.draft')}`})
    }
    const save = (changed: Changed): Next => {
      const preview = this.forms.preview(changed, () => this.act(action))
      if (preview) drafts.set(shown.id, text.replace(FAULT_LINE, ''))
      return preview ?? this.act(action)
    }
    try {
      const changed = changeFor(session.set, labels, action, shownCase(session))
      return changed instanceof Promise ? this.waitFor(changed.then(save, reopen)) : save(changed)
    } catch (error) {
      return reopen(error)
    }
  }
}
