// One request of the Cases tab.
import {sameValue} from '../../base/hash.js'
import type {Case} from '../../case/schema.js'
import {filterTest} from '../../review/filter.js'
import type {Labels} from '../../review/labels.js'
import type {ReviewSession} from '../../review/session.js'
import type {Outcome, ReviewAction, ReviewRequest, ReviewView} from './page/wire.js'
import {ReviewActions} from './review-actions.js'
import {reviewView, seenMark} from './review-view.js'
import type {Seat} from './room.js'

type Type = ReviewAction['type']

const ON_THE_CASE: Type[] = ['keep', 'drop', 'edit', 'form', 'guideline', 'resolve']
/** These hand out another case, so they pass over those that others have open. The arrows go to any. */
const DEALING: Type[] = ['keep', 'drop', 'skip', 'filter', 'pending', 'bulk']

export async function answerReview(seat: Seat, request: ReviewRequest, labels: Labels): Promise<Outcome<ReviewView>> {
  const session = seat.review()
  const {action, shown, filter} = request
  // After a restart, or another tab's action, the session is not where the page is.
  if (filter && !sameValue(filter, session.filter)) session.setFilter(filter)
  if (shown && session.current?.id !== shown.id) session.show(shown.id)
  if (isStale(session, request)) {
    const message = labels.text(action.type === 'undo' || action.type === 'reason' ? 'web.too_late' : 'web.stale')
    return {error: {code: 'stale', message}, view: await reviewView(seat, labels)}
  }

  const before = session.current
  const notice = (await new ReviewActions(session, labels).perform(action, before as Case)) ?? undefined
  const stayed = ON_THE_CASE.includes(action.type) && session.current?.id === before?.id
  const arrived = action.type === 'show' && !shown
  // Others may have decided the case since this reviewer was last here.
  if (arrived && session.current && !filterTest(session.set, session.filter)(session.current)) session.skip()
  if (arrived || (DEALING.includes(action.type) && !stayed)) {
    // Someone who searches wants that very case.
    while (!session.filter.search && seat.rivalsFor(session.current?.id).length > 0) session.skip()
  }
  return {notice, view: await reviewView(seat, labels)}
}

/** Whether the action was chosen while looking at something other than what it would now change. */
function isStale(session: ReviewSession, {action, shown}: ReviewRequest): boolean {
  if (action.type === 'undo' || action.type === 'reason') return action.event !== session.lastDeed?.events[0]
  if (action.type === 'bulk') return action.count !== session.selection().length
  return ON_THE_CASE.includes(action.type) && (!session.current || shown?.seen !== seenMark(session))
}
