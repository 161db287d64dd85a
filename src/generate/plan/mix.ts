import {sum} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {didYouMean, snakeCase} from '../../base/wording.js'
import {HARD_CATEGORIES} from '../../case/vocabulary.js'

/** A number for each category: a weight, or a count of cases. */
export type Mix = Record<string, number>

/** Reads `factual=3,edge=1`. A name alone weighs 1. */
export function parseMix(text: string): Mix {
  const parts = text.split(/[,;]/).filter((part) => part.trim())
  const entries = parts.map((part): [string, number] => {
    const [, name, weight = '1'] = /^\s*([\w -]+?)\s*(?:[=:]\s*(\d*\.?\d+)%?\s*)?$/.exec(part) ?? []
    if (!name)
      throw new InputError('bad_mix', `"${part}" is not a category and a weight. Write the mix like factual=3,edge=1.`)
    return [name, Number(weight)]
  })
  const repeated = entries.find(([name], index) => entries.findIndex(([other]) => other === name) < index)
  if (repeated) throw new InputError('bad_mix', `The mix names "${repeated[0]}" twice. Give it one weight.`)
  return Object.fromEntries(entries)
}

/** The mix with its names as we spell them, and without weights of 0. */
export function checkMix(mix: Mix, known: readonly string[]): Mix {
  const entries = Object.entries(mix).map(([typed, weight]): [string, number] => {
    const name = snakeCase(typed)
    if (known.includes(name)) return [name, weight]
    throw new InputError(
      'bad_mix',
      `The mix names "${typed}", which is not a category.${didYouMean(name, known)} Choose from: ${known.join(', ')}.`,
    )
  })
  const checked = withoutZeros(Object.fromEntries(entries))
  if (Object.keys(checked).length === 0)
    throw new InputError('bad_mix', 'The mix gives no category a weight above 0. Write it like factual=3,edge=1.')
  return checked
}

/** Whole numbers that add up to `count`, as near the weights as can be. */
export function apportion(count: number, weights: Mix): Mix {
  const total = sum(Object.values(weights))
  const shares = Object.entries(withoutZeros(weights)).map(([name, weight]) => ({
    name,
    exact: (count * weight) / total,
  }))
  const spare = count - sum(shares.map(({exact}) => Math.floor(exact)))
  const roundedUp = shares.toSorted((a, b) => (b.exact % 1) - (a.exact % 1)).slice(0, spare)
  return withoutZeros(
    Object.fromEntries(
      shares.map((share) => [share.name, Math.floor(share.exact) + Number(roundedUp.includes(share))]),
    ),
  )
}

/** Like `apportion`, but each hard category gets a case as soon as there is room beside an ordinary one. */
export function apportionWithHard(count: number, weights: Mix): Mix {
  const counts = apportion(count, weights)
  const hard = HARD_CATEGORIES.filter((name) => weights[name])
  if (count <= hard.length || hard.every((name) => counts[name])) return counts
  const others = Object.fromEntries(Object.entries(weights).filter(([name]) => !hard.some((it) => it === name)))
  const reserved = Object.fromEntries(hard.map((name) => [name, counts[name] ?? 1]))
  return {...apportion(count - sum(Object.values(reserved)), others), ...reserved}
}

/** What to add so that there are `count` cases, going to the categories that are furthest below their target. */
export function topUp(count: number, target: Mix, present: Mix): Mix {
  const lacking = Object.fromEntries(
    Object.entries(target).map(([name, wanted]) => [name, Math.max(wanted - (present[name] ?? 0), 0)]),
  )
  return apportion(Math.max(count - sum(Object.values(present)), 0), lacking)
}

export function withoutZeros(mix: Mix): Mix {
  return Object.fromEntries(Object.entries(mix).filter(([, amount]) => amount > 0))
}
