// One request of the page: do the action, pass over what others have open, and send what to show next.
import type {Case} from '../../case/schema.js'
import {performGrading, performReview, shownCase, StaleAction} from '../../review/actions.js'
import {toForm} from '../../review/case-form.js'
import type {Gradable} from '../../review/grading/answers.js'
import type {GradingSession} from '../../review/grading/session.js'
import * as keymap from '../../review/keymap.js'
import type {
  AnswerView,
  ApiReply,
  CaseView,
  GradingRequest,
  GradingView,
  Notice,
  ReviewRequest,
  ReviewView,
  ShownCase,
} from '../../review/protocol.js'
import type {ReviewQuery} from '../../review/query-protocol.js'
import {answerQuery} from '../../review/queries.js'
import {filterTest} from '../../review/queue.js'
import {conflictViews, historySections} from '../../review/change-view.js'
import * as view from '../../review/view.js'
import type {Labels} from '../../workspace/labels.js'
import {HttpRefusal} from './address.js'
import type {Reviewer} from './reviewers.js'

/** These go on to another case, so they pass over those that others have open. The arrows go to any. */
const GOING_ON = ['keep', 'drop', 'skip', 'filter', 'pending', 'bulk']

export function answerReview(
  reviewer: Reviewer,
  request: ReviewRequest,
  labels: Labels,
): Promise<ApiReply<ReviewView>> {
  const session = reviewer.review()
  // A purged case is shown to nobody, not even to someone who has it open.
  if (session.set.journal.outdated) session.refresh()
  const {action, shown} = request
  const act = async (): Promise<Notice | void> => {
    const notice = await performReview(session, labels, request)
    const stayed = (action.type === 'keep' || action.type === 'drop') && session.current?.id === shown?.id
    const arrived = action.type === 'show' && !shown
    // Others may have decided the case since this reviewer was last here.
    if (arrived && session.current && !filterTest(session.set, session.filter)(session.current)) session.skip()
    if (arrived || (GOING_ON.includes(action.type) && !stayed)) {
      // Someone who searches wants that very case.
      while (!session.filter.search && reviewer.othersOn(session.current?.id).length > 0) session.skip()
    }
    reviewer.holds = session.current?.id
    return notice
  }
  return replyTo(act, () => reviewView(reviewer, labels))
}

export function answerGrading(
  reviewer: Reviewer,
  request: GradingRequest,
  labels: Labels,
): Promise<ApiReply<GradingView>> {
  const {assignment} = reviewer.shared
  if (!assignment) throw new HttpRefusal(404, 'no_run', labels.text('web.no_run'))
  const session = reviewer.grade(assignment)
  session.refresh()
  const {action, shown} = request
  const act = (): Notice | void => {
    const notice = performGrading(session, labels, request)
    if (action.type === 'skip' || action.type === 'restart' || (action.type === 'show' && !shown?.key)) {
      while (reviewer.othersOn(session.current?.key).length > 0) session.skip()
    }
    reviewer.holds = session.current?.key
    return notice
  }
  return replyTo(act, () => gradingView(reviewer, session, labels))
}

export function answerPageQuery(reviewer: Reviewer, query: ReviewQuery, labels: Labels): Promise<unknown> {
  const answer = (): Promise<unknown> => answerQuery(reviewer.review(), labels, query)
  // Reading the sources may take a while, and must not hold up a decision.
  return query.type === 'list' || query.type === 'preview' ? reviewer.inTurn(answer) : answer()
}

/** A page that was out of date gets the present view with its refusal. */
async function replyTo<View>(
  act: () => Notice | void | Promise<Notice | void>,
  viewOf: () => Promise<View>,
): Promise<ApiReply<View>> {
  try {
    const notice = (await act()) ?? undefined
    return {notice, view: await viewOf()}
  } catch (error) {
    if (!(error instanceof StaleAction)) throw error
    return {error: {code: error.code, message: error.message}, view: await viewOf()}
  }
}

async function reviewView(reviewer: Reviewer, labels: Labels): Promise<ReviewView> {
  const session = reviewer.review()
  const {selectedIds, current, position, counts, filter} = session
  const [first] = selectedIds
  reviewer.holds = current?.id
  return {
    case: current ? await caseView(reviewer, current, labels) : null,
    position,
    counts,
    filter,
    filter_text: view.describeFilter(filter, labels),
    selected: selectedIds.size,
    undoable: session.lastStep?.id ?? null,
    commands: keymap.reviewCommands(session),
    presets: keymap.presetOptions(reviewer.shared.templates, first ? [session.set.require(first)] : []),
    categories: keymap.categoryOptions(session, labels),
    documents: keymap.documentOptions(session),
    reasons: keymap.reasonOptions(labels),
    behaviors: keymap.behaviorOptions(labels),
    scopes: keymap.scopeOptions(labels),
  }
}

async function caseView(reviewer: Reviewer, shown: Case, labels: Labels): Promise<CaseView> {
  const session = reviewer.review()
  const {excerpts, templates} = reviewer.shared
  await excerpts.load(view.quotesInView(shown))
  return {
    ...(shownCase(session) as ShownCase),
    status: shown.status,
    category: labels.name('category', shown.category),
    language: shown.language,
    warnings: view.caseWarnings(session.set, shown, labels),
    sections: view.caseSections(shown, session.set.sharedGuidelines(), labels),
    sources: view.sourcesOf(shown, excerpts, labels),
    conflicts: conflictViews(session.set, shown, labels),
    guidelines: keymap.guidelineOptions(templates, shown, session.set.sharedGuidelines()),
    history: historySections(session.set, shown, labels),
    wording: view.wordingOf(shown, labels.language),
    form: toForm(shown),
    also: reviewer.othersOn(shown.id),
  }
}

async function gradingView(reviewer: Reviewer, session: GradingSession, labels: Labels): Promise<GradingView> {
  const {current, index, counts, waiting, assignment, own, revealed} = session
  const {excerpts} = reviewer.shared
  const answerView = ({key, case: testCase, reply}: Gradable): AnswerView => {
    const {expected, ...sections} = view.answerSections(testCase, reply, labels)
    // A guideline that came after the run may be someone's comment, which must not sway a first grade.
    const guidelines = own ? view.guidelineSections(session.set, testCase.id, labels) : []
    return {
      key,
      category: labels.name('category', testCase.category),
      language: testCase.language,
      ...sections,
      expected:
        guidelines.length > 0 ? [...expected.filter(({field}) => field !== 'guidelines'), ...guidelines] : expected,
      sources: view.sourcesOf(testCase, excerpts, labels),
      graded: own && revealed ? {own, ...revealed} : null,
      also: reviewer.othersOn(key),
    }
  }
  reviewer.holds = current?.key
  await excerpts.load(current ? view.quotesInView(current.case) : [])
  return {
    run: assignment.run.id,
    answer: current ? answerView(current) : null,
    position: {index, length: assignment.answers.length},
    counts,
    waiting,
    commands: keymap.gradingCommands(session),
  }
}
