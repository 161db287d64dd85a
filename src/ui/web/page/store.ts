// All that the page shows. Every change goes through `update`, which redraws.
import type {VNode} from 'preact'
import type {GradingView, Notice, Presence, ReviewFilter, ReviewView, ShownCase} from '../../../review/protocol.js'
import type {CaseList} from '../../../review/query-protocol.js'

export type TabName = 'review' | 'list' | 'grading'

export interface PageState {
  tab?: TabName
  presence?: Presence
  locked?: boolean
  offline?: string
  review?: ReviewView
  grading?: GradingView
  list?: CaseList
  listing: {filter: ReviewFilter; offset: number}
  /** The rows of the list that are ticked. */
  selection: ShownCase[]
  notice?: Notice
  /** The case that the notice may quote. */
  noticeAbout?: string
  /** A failure stays in view until something succeeds. */
  alarm?: {text: string; retry?: () => unknown}
  dialog?: VNode
  /** The action that is under way. */
  busy?: Promise<unknown>
}

/** What a reload returns to. */
interface Place extends Pick<PageState, 'tab' | 'listing'> {
  review?: {filter: ReviewFilter; shown?: ShownCase}
  grading?: {shown: {run: string; key?: string}}
}

export const place = JSON.parse(sessionStorage.getItem('place') ?? '{"listing":{"filter":{},"offset":0}}') as Place

export const state: PageState = {listing: place.listing, selection: []}

let draw = (): void => {}

export function drawWith(drawing: () => void): void {
  draw = drawing
}

export function update(change: Partial<PageState> = {}): void {
  const {tab = place.tab, listing, review, grading} = Object.assign(state, change)
  if (review) place.review = {filter: review.filter, shown: review.case ? shownOf(review.case) : undefined}
  if (grading) place.grading = {shown: {run: grading.run, key: grading.answer?.key}}
  sessionStorage.setItem('place', JSON.stringify(Object.assign(place, {tab, listing})))
  draw()
}

export function shownOf({id, seen}: ShownCase): ShownCase {
  return {id, seen}
}

/** The id of the case, or the key of the answer, on show. Nothing at the end of the queue. */
export function held(): string | undefined {
  return state.tab === 'grading' ? state.grading?.answer?.key : state.review?.case?.id
}

/** An answer's key is its case's id and its repeat, as in `c01#1`. */
export function caseOfAnswer(key: string): string {
  return key.replace(/#\d+$/, '')
}
