import type {Evidence} from '../../case/schema.js'
import type {Drift} from '../../dataset/stale/examine.js'

/** A stale case's finding also says what it rests on, as that was and as it is. */
export interface Finding extends Partial<Drift> {
  case: string
  code:
    | 'stale'
    | 'duplicate'
    | 'contradiction'
    | 'personal_data'
    | 'conflict'
    | 'bad_brief'
    | 'unsolvable'
    | 'sources_contradict'
    | 'answers_differ'
    | 'demands_too_much'
  message: string
  /** The earlier case that this one repeats or contradicts. */
  other?: string
  /** The passages that give another answer. */
  quotes?: Evidence[]
}
