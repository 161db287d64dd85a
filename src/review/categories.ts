import {didYouMean, snakeCase} from '../base/wording.js'
import {CATEGORY_BEHAVIORS} from '../case/vocabulary.js'
import {normalized, oneLine} from '../text/printable.js'

/** `Out of scope` and `out-of-scope` are `out_of_scope`. A user's own category stays as typed. */
export function categoryName(typed: string): string {
  const name = oneLine(normalized(typed))
  const builtIn = snakeCase(name)
  return CATEGORY_BEHAVIORS.has(builtIn) ? builtIn : name
}

/** A note for a category that is neither built in nor in use. It may be a typo, but users may have their own. */
export function categoryHint(typed: string, inUse: Iterable<string>): string | undefined {
  const name = categoryName(typed)
  const known = [...new Set([...CATEGORY_BEHAVIORS.keys(), ...inUse])]
  return known.includes(name) ? undefined : `"${name}" is a new category.${didYouMean(name, known)}`
}
