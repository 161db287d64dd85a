import {escapeRegExp} from '../../base/pattern.js'
import {withCarets} from '../number-spellings.js'
import {findQuantities} from '../numbers.js'

function folded(text: string): string {
  return withCarets(text).normalize('NFKC').toLowerCase().replaceAll('’', "'")
}

/** Those of `phrases` that `text` lacks, whatever the letter case and spacing. `20` is not found in `120` or `20.5`. */
export function missingPhrases(phrases: readonly string[], text: string): string[] {
  const searched = folded(text).replace(/\s+/g, ' ')
  return phrases.filter((phrase) => {
    const letters = [...folded(phrase).replace(/\s+/g, '')]
    const before = /\d/.test(letters[0] ?? '') ? String.raw`(?<!\d[.,]?)` : ''
    const after = /\d/.test(letters.at(-1) ?? '') ? String.raw`(?!\d|\.\d*[1-9]|,\d{3})` : ''
    const pattern = letters.map(escapeRegExp).join(' ?')
    return !new RegExp(before + pattern + after).test(searched)
  })
}

/** Like `missingPhrases`, for prose: `1,000`, `1000` and `1천` are one number, and so are `10` and `ten`. */
export function missingInProse(phrases: readonly string[], text: string): string[] {
  const missing = missingPhrases(phrases, text)
  const respelt = missing.length > 0 ? inDigits(text) : text
  return missing.filter((phrase) => missingPhrases([inDigits(phrase)], respelt).length > 0)
}

function inDigits(written: string): string {
  const text = withCarets(written).normalize('NFKC')
  // A month's name and a time are no spellings of a number, and a code keeps its leading zeros.
  const numbers = findQuantities(text).filter(
    ({implied, hours, unit, start, end}) =>
      !implied &&
      !hours &&
      unit !== 'calendar month' &&
      !/^0\d|\d{16}|cent|¢|분의|[틀흘새름]/.test(text.slice(start, end)),
  )
  const parts = numbers.map(
    ({start, value}, index) => text.slice(numbers[index - 1]?.end ?? 0, start) + String(Math.abs(value)),
  )
  return parts.join('') + text.slice(numbers.at(-1)?.end ?? 0)
}
