import {familyOf, type Value} from './table.js'

/** A result's cell as a case stores it: a JSON number or boolean where that loses nothing, else its text. */
export function valueOf(text: string | null, type: string): Value {
  if (text === null) return null
  const family = familyOf(type)
  const number = Number(text)
  if (family === 'boolean') return text === 'true'
  if (family === 'integer') return Number.isSafeInteger(number) ? number : text
  // A sum of doubles differs in its last digits with the order of adding, which no engine fixes.
  if (/^(?:DOUBLE|FLOAT)$/i.test(type) && Number.isFinite(number))
    return Number.isInteger(number) ? number : Number(number.toPrecision(Math.abs(number) < 1e10 ? 12 : 15))
  return text
}
