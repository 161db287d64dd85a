import {bare} from '../../../text/terms.js'
import {adviseEach, type Cause} from '../cause.js'
import type {Failure} from '../failure.js'
import type {Scene} from '../scene.js'
import {heldBack} from './behavior.js'

function mixUp(failure: Failure): [due: string, taken: string] {
  return [failure.listed('route', 'missing')[0] ?? '', failure.listed('route', 'extra')[0] ?? '']
}

/** What the config says of a sub-agent's sources, or else what they hold. */
function describe(name: string, scene: Scene): string {
  const {config, corpus} = scene.setting
  const isOwn = ({route}: {route?: string}): boolean => route !== undefined && bare(route) === bare(name)
  const sources = config.sources.filter(isOwn)
  const described = sources.flatMap(({description}) => description ?? []).join(' ')
  const holdings = [...corpus.tables.filter(isOwn), ...corpus.tools.filter(isOwn)].map((it) => it.name)
  const topics = [...(sources[0] ? scene.topics(sources[0].route) : []), ...holdings]
  return described || (topics[0] ? scene.write('wrong_route.covers', {topics}) : '')
}

export const wrongRoute: Cause = {
  name: 'wrong_route',
  shownBy: ['route'],
  fits: (failure) => failure.failed('route') && !(heldBack(failure) && failure.reply.routes?.length === 0),
  advise: (failures, scene) =>
    adviseEach(
      failures,
      (failure) => JSON.stringify(mixUp(failure)),
      (_, [first]) => {
        const [due, taken] = mixUp(first)
        const name = due || taken
        const values = {due, taken, question: first.question, description: describe(name, scene)}
        const descriptions = [due, taken].map((it) => scene.quote('route', describe(it, scene), {name: it}))
        return {
          finding: scene.say('wrong_route.finding', values),
          quotes: [scene.quote('question', first.question), ...descriptions.filter(({text}) => text)],
          paste: scene.paste('route', scene.write('wrong_route.paste', values), {name, example: first.id}),
        }
      },
    ),
}
