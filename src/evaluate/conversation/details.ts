// The values that a user knows, and which of them an agent's question is about.
import {nameWords} from '../../sources/tools/names.js'
import {namesDetail, namesIdentifier} from '../../text/detail-names.js'
import {missingPhrases} from '../../text/facts/phrases.js'
import {spoken} from './user.js'

export interface KnownDetail {
  name: string
  value: string
  isTold: boolean
}

export function detailsOf(knows: Record<string, unknown>, said: readonly string[]): KnownDetail[] {
  return Object.entries(knows).map(([name, known]) => {
    const value = spoken(known)
    // A short value, such as 2 or "no", turns up in other lines by chance.
    const phrase = value.length > 3 ? value : `: ${value}`
    return {name, value, isTold: missingPhrases([phrase], said.join('\n')).length === 0}
  })
}

/** The details that this text names, at least as fully as `least`. */
export function detailsNamed(text: string, details: readonly KnownDetail[], least = Number.MIN_VALUE): KnownDetail[] {
  return details.filter(({name}) => namesDetail(text, nameWords(name)) >= least)
}

/** What is asked for by name, or else all that the user hasn't told: a right agent may ask in any words. */
export function detailsDue(asked: string, details: readonly KnownDetail[], isRepeated: boolean): KnownDetail[] {
  const untold = details.filter(({isTold}) => !isTold)
  const isAskedFor = (it: KnownDetail): boolean =>
    detailsNamed(asked, [it], it.isTold ? 1 : undefined).length > 0 && !(it.isTold && asked.includes(it.value))
  const named = details.filter(isAskedFor)
  if (named.length > 0) return isRepeated ? details.filter((it) => named.includes(it) || !it.isTold) : named
  const identifiers = untold.filter(({name}) => namesIdentifier(asked) && namesIdentifier(nameWords(name).join(' ')))
  return [isRepeated ? [] : identifiers, untold].find(({length}) => length > 0) ?? detailsNamed(asked, details)
}
