// Text that already starts with apostrophes gets one more, which is what makes the guard reversible.
const RISKY = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/

/** Puts an apostrophe before a CSV cell that a spreadsheet would run as a formula. */
export function guardFormula(text: string): string {
  return RISKY.test(text) ? `'${text}` : text
}

/** The inverse of `guardFormula`. */
export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && RISKY.test(cell) ? cell.slice(1) : cell
}
