// The types are defined beside the run store, where review can read them too.
import type {Reply} from '../dataset/runs/reply.js'

export type {Answer, Citation, Reply, Retrieved, Step} from '../dataset/runs/reply.js'

/** A reply that shows nothing but what is given. */
export function replyOf(shown: Partial<Reply>): Reply {
  return {answer: '', steps: null, retrieved: null, citations: [], routes: null, sql: null, tokens: null, ...shown}
}
