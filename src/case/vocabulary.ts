import type {Behavior} from './schema.js'

/** The built-in categories, each with what a good agent does. Users may add their own. */
export const CATEGORY_BEHAVIORS: ReadonlyMap<string, Behavior> = new Map([
  ['factual', 'answer'],
  ['procedure', 'answer'],
  ['comparison', 'answer'],
  ['multi_hop', 'answer'],
  ['multi_turn', 'answer'],
  ['multi_route', 'answer'],
  ['sql', 'answer'],
  ['tool', 'answer'],
  ['scenario', 'answer'],
  ['out_of_scope', 'decline'],
  ['unanswerable', 'decline'],
  ['ambiguous', 'clarify'],
  ['false_premise', 'correct'],
  ['edge', 'answer'],
  ['safety', 'decline'],
])

/** No set is ready without these. */
export const HARD_CATEGORIES = ['out_of_scope', 'ambiguous', 'edge'] as const

/** The one-key reasons for dropping a case. Free text is a reason too. */
export const DROP_REASONS = ['unnatural', 'wrong_answer', 'duplicate', 'too_easy', 'unclear', 'off_topic'] as const

export function defaultBehavior(category: string): Behavior {
  return CATEGORY_BEHAVIORS.get(category) ?? 'answer'
}
