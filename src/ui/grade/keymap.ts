import type {Verdict} from '../../dataset/runs/grades.js'
import type {GradingSession, Remarks} from '../../review/grading/session.js'
import type {Surface} from '../review/desk.js'
import type {Dialog} from '../review/dialog.js'
import {prompt} from '../review/form.js'
import {QUIT, SCROLL, type Binding} from '../review/keymap.js'
import {span} from '../review/lines.js'
import {helpPage} from '../review/reading.js'

export interface GradingDesk extends Surface {
  readonly session: GradingSession
}

const isShown = ({session}: GradingDesk): boolean => Boolean(session.current)
const isGraded = ({session}: GradingDesk): boolean => Boolean(session.own)

function grade(desk: GradingDesk, verdict: Verdict): void {
  desk.session.grade(verdict)
  desk.page = 0
  desk.notice = span(desk.labels.text(`graded.${verdict}`), verdict === 'right' ? 'good' : 'bad')
}

function remark(desk: GradingDesk, field: keyof Remarks): Dialog {
  const {session, labels} = desk
  const save = (text: string): void => {
    session.remark({[field]: text})
    desk.notice = span(labels.text('graded.remark'), 'good')
  }
  return prompt(labels.text(`grading.ask_${field}`), save, session.own?.[field])
}

function makeGuideline(desk: GradingDesk): void {
  const {session, labels} = desk
  const key = session.makeGuideline() ? 'graded.guideline' : 'graded.guideline_known'
  desk.notice = span(labels.text(key, {text: session.own?.comment ?? ''}), 'good')
}

function undoLast(desk: GradingDesk): void {
  desk.session.undo()
  desk.notice = span(desk.labels.text('graded.undo'), 'warn')
}

const BINDINGS: Binding<GradingDesk>[] = [
  {name: 'right', keys: ['y'], cap: 'y', when: isShown, run: (desk) => grade(desk, 'right')},
  {name: 'wrong', keys: ['n'], cap: 'n', when: isShown, run: (desk) => grade(desk, 'wrong')},
  {name: 'go_on', keys: ['enter', 's'], cap: 'Enter s', when: isShown, run: ({session}) => session.skip()},
  {
    name: 'ungraded',
    keys: ['enter'],
    cap: 'Enter',
    when: ({session}) => !session.current && session.waiting > 0,
    run: ({session}) => session.restart(),
  },
  {name: 'comment', keys: ['c'], cap: 'c', when: isGraded, run: (desk) => remark(desk, 'comment')},
  {name: 'correct', keys: ['e'], cap: 'e', when: isGraded, run: (desk) => remark(desk, 'corrected_answer')},
  {name: 'to_guideline', keys: ['g'], cap: 'g', when: ({session}) => Boolean(session.own?.comment), run: makeGuideline},
  {name: 'undo', keys: ['u'], cap: 'u', when: ({session}) => session.undoable > 0, run: undoLast},
  {
    name: 'move',
    keys: ['j', 'down', 'right', 'k', 'up', 'left'],
    cap: 'j/k ↓↑ →←',
    run: ({session}, key) => session.move(['j', 'down', 'right'].includes(key) ? 1 : -1),
  },
  SCROLL,
  {name: 'help', keys: ['?'], cap: '?', run: ({labels}) => helpPage(BINDINGS, labels)},
  QUIT,
]

export function activeBindings(desk: GradingDesk): Binding<GradingDesk>[] {
  return BINDINGS.filter(({when}) => when?.(desk) ?? true)
}
