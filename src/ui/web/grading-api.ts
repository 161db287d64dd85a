// One request of the Answers tab.
import {stepLines, type Gradable} from '../../review/grading/answers.js'
import type {GradingSession} from '../../review/grading/session.js'
import type {Labels} from '../../review/labels.js'
import {Refusal} from './http.js'
import type {AnswerView, GradingAction, GradingRequest, GradingView, Notice, Outcome} from './page/wire.js'
import type {Seat} from './room.js'
import {askedSections, expectedSections, section, sourcesOf} from './sections.js'

export async function answerGrading(
  seat: Seat,
  request: GradingRequest,
  labels: Labels,
): Promise<Outcome<GradingView>> {
  const {assignment} = seat.room
  if (!assignment) throw new Refusal(404, 'no_run', labels.text('web.no_run'))
  const session = seat.grade(assignment)
  const {action, shown} = request
  const sameRun = shown?.run === assignment.run.id
  if (sameRun && shown.key && shown.key !== session.current?.key) session.show(shown.key)
  const isOnShow = sameRun && shown.key === session.current?.key
  if (action.type === 'undo' ? action.undoable !== session.undoable : isDeed(action) && !isOnShow) {
    const message = labels.text(action.type === 'undo' ? 'web.too_late' : 'web.stale')
    return {error: {code: 'stale', message}, view: await gradingView(seat, session, labels)}
  }

  const notice = perform(session, action, labels) ?? undefined
  if (action.type === 'skip' || action.type === 'restart' || (action.type === 'show' && !shown?.key)) {
    while (seat.rivalsFor(session.current?.key).length > 0) session.skip()
  }
  return {notice, view: await gradingView(seat, session, labels)}
}

function isDeed({type}: GradingAction): boolean {
  return type === 'grade' || type === 'remark' || type === 'guideline'
}

function perform(session: GradingSession, action: GradingAction, labels: Labels): Notice | void {
  switch (action.type) {
    case 'show':
      return session.refresh()
    case 'skip':
    case 'restart':
      return session[action.type]()
    case 'next':
    case 'previous':
      return session.move(action.type === 'next' ? 1 : -1)
    case 'grade':
      session.grade(action.verdict)
      return {tone: action.verdict === 'right' ? 'good' : 'bad', text: labels.text(`graded.${action.verdict}`)}
    case 'remark':
      session.remark({comment: action.comment, corrected_answer: action.corrected_answer})
      return {tone: 'good', text: labels.text('graded.remark')}
    case 'guideline': {
      const key = session.makeGuideline() ? 'graded.guideline' : 'graded.guideline_known'
      return {tone: 'good', text: labels.text(key, {text: session.own?.comment ?? ''})}
    }
    case 'undo':
      session.undo()
      return {tone: 'warn', text: labels.text('graded.undo')}
  }
}

async function gradingView(seat: Seat, session: GradingSession, labels: Labels): Promise<GradingView> {
  const {current, index, counts, waiting, undoable, assignment} = session
  seat.holds = current?.key
  const answer = current ? await answerView(seat, session, current, labels) : null
  return {
    run: assignment.run.id,
    answer,
    position: {index, length: assignment.answers.length},
    counts,
    waiting,
    undoable,
  }
}

async function answerView(seat: Seat, session: GradingSession, shown: Gradable, labels: Labels): Promise<AnswerView> {
  const {key, case: testCase, reply} = shown
  const {own, revealed} = session
  return {
    key,
    category: labels.name('category', testCase.category),
    language: testCase.language,
    asked: askedSections(testCase, labels),
    reply: section('answer', labels.text('grading.reply'), [reply.answer.trim() || labels.text('pane.nothing')]),
    trail: [
      ...section('code', labels.text('grading.steps'), stepLines(reply)),
      ...section(
        'list',
        labels.text('grading.citations'),
        reply.citations.map(({doc_uri}) => doc_uri),
      ),
    ],
    expected: expectedSections(testCase, [], labels),
    sources: await sourcesOf(testCase, seat.room.excerpts, labels),
    graded: own && revealed ? {own, ...revealed} : null,
    also: seat.rivalsFor(key),
  }
}
