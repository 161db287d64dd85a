// The replies of a conversation's turns, as the one reply that is stored and scored.
import {sum, unique} from '../../base/collections.js'
import {uniqueValues} from '../../base/hash.js'
import {TRAIL_PARTS} from '../../dataset/runs/reply.js'
import type {Reply} from '../reply.js'

export type Spoken = NonNullable<Reply['conversation']>['turns'][number]

/** `earlier` with one more turn. Its ending is `broken` until the caller knows better. */
export function withTurn(earlier: Reply | undefined, line: Omit<Spoken, 'answer'>, reply: Reply): Reply {
  const turns = [...(earlier?.conversation?.turns ?? []), {...line, answer: reply.answer}]
  const numbered = {...reply, steps: reply.steps?.map((step) => ({...step, turn: turns.length})) ?? null}
  const both = earlier ? [earlier, numbered] : [numbered]
  const joined = <T>(partOf: (it: Reply) => T[] | null): T[] | null =>
    both.some((it) => partOf(it) !== null) ? both.flatMap((it) => partOf(it) ?? []) : null
  const tokens = both.flatMap((it) => it.tokens ?? [])
  const unmentioned = TRAIL_PARTS.filter((part) => both.every((it) => it.unmentioned?.includes(part)))
  const [retrieved, routes] = [joined((it) => it.retrieved), joined((it) => it.routes)]
  return {
    answer: both
      .map(({answer}) => answer)
      .filter(Boolean)
      .join('\n\n'),
    steps: joined((it) => it.steps),
    retrieved: retrieved && uniqueValues(retrieved),
    citations: uniqueValues(both.flatMap(({citations}) => citations)),
    routes: routes && unique(routes),
    sql: joined((it) => it.sql),
    tokens: tokens[0] ? {input: sum(tokens.map((it) => it.input)), output: sum(tokens.map((it) => it.output))} : null,
    ...(unmentioned.length > 0 && {unmentioned}),
    conversation: {turns, ending: 'broken'},
  }
}
