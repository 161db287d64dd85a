// A result as an answer and its facts. It uses only the result's own names, so it suits any language.
import {isIdName} from '../keys.js'
import {familyOf, type QueryResult, type Value} from '../table.js'

const MOST_FACTS = 10
const CALENDAR_NAME = /(?:^|[\s_])(?:year|yr)$|[연년]도?$/i
const GROUPED = new Intl.NumberFormat('en-US')
const TWO_DECIMALS = new Intl.NumberFormat('en-US', {minimumFractionDigits: 2, maximumFractionDigits: 2})
const SMALL = new Intl.NumberFormat('en-US', {maximumSignificantDigits: 3})

/** `1,234`, `1,234.50` or `0.0314`. A text keeps all its digits, however long. */
export function figureText(value: Value): string {
  const exact = String(value) as Intl.StringNumericLiteral
  const size = Math.abs(Number(value))
  return (Number.isInteger(size) && !/\.\d*[1-9]/.test(exact) ? GROUPED : size < 0.1 ? SMALL : TWO_DECIMALS).format(
    exact,
  )
}

export function inWords({columns, types, rows, ordered}: QueryResult): {answer: string; facts: string[]} {
  const names = columns.map((name) => name.replaceAll('_', ' '))
  const isFigure = columns.map(
    (name, index) =>
      ['integer', 'fraction'].includes(familyOf(types[index] ?? '')) && !isIdName(name) && !CALENDAR_NAME.test(name),
  )
  // Among rows of nothing but numbers, the first tells the rows apart.
  if (rows.length > 1 && columns.length > 1 && isFigure.every(Boolean)) isFigure[0] = false

  const facts = rows.map((row) => {
    const cells = row.map((value, index) => {
      if (value === null) return `${names[index]} –`
      if (isFigure[index]) return `${names[index]} ${figureText(value)}`
      return typeof value === 'string' ? value.replace(/ 00:00:00$/, '') : `${names[index]} ${value}`
    })
    const [labels, figures] = [false, true].map((wanted) =>
      cells.filter((_, index) => isFigure[index] === wanted).join(', '),
    )
    return [labels, figures].filter(Boolean).join(': ')
  })
  const lines = facts.map((fact, index) => (facts.length === 1 ? fact : `${ordered ? `${index + 1}.` : '-'} ${fact}`))
  return {answer: lines.join('\n'), facts: facts.slice(0, MOST_FACTS)}
}
