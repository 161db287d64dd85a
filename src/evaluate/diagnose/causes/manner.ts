// The answer is right, and misses some other requirement.
import {adviseAll, adviseEach, type Cause} from '../cause.js'
import {exchange} from './behavior.js'

export const guidelineBroken: Cause = {
  name: 'guideline_broken',
  shownBy: ['guidelines'],
  fits: (failure) => failure.failed('guidelines'),
  advise: (failures, scene) =>
    adviseEach(
      failures,
      (failure) => failure.listed('guidelines', 'broken'),
      (guideline, [first]) => ({
        finding: scene.say('guideline_broken.finding', {guideline}),
        quotes: exchange(first, scene),
        paste: scene.instruction('guideline_broken.paste', {guideline}),
      }),
    ),
}

export const uncited: Cause = {
  name: 'uncited',
  shownBy: ['citation'],
  fits: (failure) => failure.failed('citation'),
  advise(failures, scene) {
    const missing = failures.flatMap((failure) => failure.listed('citation', 'missing'))
    const [uri = ''] = missing
    return adviseAll(failures, {
      finding: scene.say('uncited.finding', {missing}),
      quotes: exchange(failures[0], scene),
      paste: scene.instruction('uncited.paste', {uri, title: scene.document(uri)?.title}),
    })
  },
}

/** Such as a scorer of the user's own. */
export const other: Cause = {
  name: 'other',
  shownBy: [],
  fits: () => true,
  advise: (failures, scene) =>
    adviseEach(
      failures,
      ({lost}) => lost,
      (metric, [first]) => ({
        finding: scene.say('other.finding', {metric, rationale: first.rationale(metric)}),
        quotes: exchange(first, scene),
      }),
    ),
}
