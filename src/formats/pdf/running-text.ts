// Headers, footers and page numbers.
import {tally, unique} from '../../base/collections.js'
import {koreanRuleHeading} from '../typed-structure.js'
import type {Line, Page} from './geometry.js'
import {linesOf} from './lines.js'

const MARGIN_SHARE = 0.13
const MOST_LINES = 3
const PAGE_NUMBER =
  /^[-–—[( ]*(?:page |p\. ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:\/|of) ?\d{1,4})?(?: ?(?:쪽|페이지))?[-–—\]) ]*$/i

/** Removes lines in the margins that recur from page to page, unchanged or counting with the pages. */
export function withoutRunningText(pages: Page[], bodySize: number): Page[] {
  const margins = pages.map((page) => ({page, lines: marginLines(page)}))
  const counts = tally(
    margins.flatMap(({page, lines}) => unique(lines.flatMap((line) => keysOf(line, page, bodySize)))),
  )
  const enough = pages.length > 4 ? 3 : 2
  return margins.map(({page, lines}) => {
    const running = lines.filter(
      (line) => PAGE_NUMBER.test(line.text) || keysOf(line, page, bodySize).some((key) => (counts[key] ?? 0) >= enough),
    )
    return {...page, runs: page.runs.filter((run) => !running.some(({y, size}) => Math.abs(run.y - y) < size * 0.5))}
  })
}

function marginLines({runs, height}: Page): Line[] {
  const lines = linesOf(runs)
  const top = setApart(lines).filter(({y}) => y < height * MARGIN_SHARE)
  return [...top, ...setApart(lines.toReversed()).filter(({y}) => y > height * (1 - MARGIN_SHARE))]
}

/** The outermost lines, up to the last wide gap among them. A table's repeated header has none below it. */
function setApart(lines: Line[]): Line[] {
  const last = lines
    .slice(0, MOST_LINES)
    .findLastIndex(({y, size}, index) => Math.abs((lines[index + 1]?.y ?? Infinity) - y) > size * 1.9)
  return lines.slice(0, last + 1)
}

function keysOf({text, y, size}: Line, page: Page, bodySize: number): string[] {
  if (text.length > 300) return []
  const where = `${Math.round(y / 10)} `
  // A heading or a sentence whose number happens to count with the pages is no header.
  if (size > bodySize * 1.1 || (/\p{L}\.$/u.test(text) && !/\bpage \d/i.test(text.slice(1))) || koreanRuleHeading(text))
    return [where + text]
  const counting = Array.from(text.matchAll(/\d+/g), ({0: digits, index}) => {
    return `${where}${text.slice(0, index)}#${Number(digits) - page.number}${text.slice(index + digits.length)}`
  })
  return [where + text, ...counting]
}
