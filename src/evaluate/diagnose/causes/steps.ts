// The right tools were called, and the way through them was poor.
import {objectIn} from '../../../base/json.js'
import {expectedTools} from '../../scorers/expected.js'
import {adviseAll, adviseEach, type Cause, type Quote} from '../cause.js'
import type {Failure} from '../failure.js'
import type {Scene} from '../scene.js'
import {firstWrongStep} from './tools.js'

function trail({question, reply}: Failure, scene: Scene): Quote[] {
  const tools = (reply.steps ?? []).map(({tool}) => tool).join(' → ')
  return [scene.quote('question', question), ...(tools ? [scene.quote('steps', tools)] : [])]
}

export const ignoredResult: Cause = {
  name: 'ignored_result',
  shownBy: ['trajectory'],
  fits: (failure) => firstWrongStep(failure, 'ignored_result') !== undefined,
  advise(failures, scene) {
    const [first] = failures
    const before = first.reply.steps?.[Number(objectIn(first.details('trajectory').first_wrong_step).step) - 2]
    return adviseAll(failures, {
      finding: scene.say('ignored_result.finding'),
      quotes: [...trail(first, scene), ...(before?.result ? [scene.quote('result', before.result)] : [])],
      paste: scene.instruction('ignored_result.paste'),
    })
  },
}

/** The kind of fault, and on a second line the order that was due. */
function wayOf(failure: Failure): string {
  const due = expectedTools(failure.testCase)
  if (failure.failed('tool_order')) return `order\n${due?.join(' → ')}`
  return due?.length === 0 ? 'none' : 'extra'
}

export const needlessSteps: Cause = {
  name: 'needless_steps',
  shownBy: ['tool_order', 'tool_selection', 'tool_precision', 'step_efficiency', 'trajectory'],
  fits: (failure) => failure.failed(...needlessSteps.shownBy),
  advise: (failures, scene) =>
    adviseEach(failures, wayOf, (way, group) => {
      const extra = group.flatMap((it) => [
        ...it.listed('tool_precision', 'extra'),
        ...it.listed('tool_selection', 'extra'),
      ])
      const [kind, order] = way.split('\n')
      return {
        finding: scene.say(`needless_steps.${kind}`, {order, extra}),
        quotes: trail(group[0], scene),
        paste: scene.instruction(`needless_steps.${kind}_paste`, {order, extra}),
      }
    }),
}
