import type {Case} from '../../case/schema.js'
import {Excerpts} from '../../review/excerpts.js'
import type {GradingSession} from '../../review/grading/session.js'
import type {Labels} from '../../review/labels.js'
import {footerWith, keyHints} from '../review/bars.js'
import type {Next} from '../review/dialog.js'
import {KeyLoop} from '../review/key-loop.js'
import type {Key} from '../review/keys.js'
import {layOut, type Pane} from '../review/layout.js'
import {separated, span, spread, type Line} from '../review/lines.js'
import {activeBindings, type GradingDesk} from './keymap.js'
import {gradingPanes} from './panes.js'

const TONES = {right: 'good', wrong: 'bad', disputed: 'alarm', ungraded: 'warn'} as const

/** The screen on which a run's answers are graded. */
export class GradingController extends KeyLoop<GradingDesk> {
  constructor(session: GradingSession, labels: Labels) {
    super({session, labels, excerpts: new Excerpts(session.set.workspace), page: 0, quit: false})
  }

  frame(width: number, height: number): Line[] {
    const {desk} = this
    const footer = footerWith(desk, keyHints(activeBindings(desk), desk.labels), width)
    const panes = (inner: number, rows: number): Pane[] => gradingPanes(desk, inner, rows)
    return layOut(desk, {header: this.header(width), footer, panes}, width, height)
  }

  /** Where the run stands, and what to run next. */
  farewell(datasetFlag: string): string[] {
    const {session, labels} = this.desk
    const run = session.assignment.run.id
    const counts = this.tallies().flatMap((line) => line.map(({text}) => text))
    return [
      labels.text('grading.summary', {run, counts: counts.join(', ')}),
      `${labels.text('grading.next')} casemill calibrate ${run}${datasetFlag}`,
    ]
  }

  protected shown(): Case | undefined {
    return this.desk.session.current?.case
  }

  protected refresh(): void {
    this.desk.session.refresh()
  }

  protected command({name}: Key): Next {
    return activeBindings(this.desk)
      .find(({keys}) => keys.includes(name))
      ?.run(this.desk, name)
  }

  private header(width: number): Line {
    const {set, index, assignment} = this.desk.session
    const {length} = assignment.answers
    const left = [
      span(` ${set.name} `, 'chosen'),
      span(` ${Math.min(index + 1, length)}/${length} `, 'strong'),
      span(assignment.run.id, 'faint'),
    ]
    return spread(left, [span(' '), ...separated(this.tallies(), span(' · ', 'faint')), span(' ')], width)
  }

  private tallies(): Line[] {
    const {session, labels} = this.desk
    return (Object.entries(session.counts) as [keyof typeof TONES, number][])
      .filter(([name, count]) => name !== 'disputed' || count > 0)
      .map(([name, count]) => [span(labels.text(`count.${name}`, {count}), TONES[name])])
  }
}
