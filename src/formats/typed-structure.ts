// Headings and lists that writers type by hand, where a format has no markup for them or they didn't use it.
import type {Block} from './blocks.js'

type Item = Extract<Block, {kind: 'item'}>

const ITEMS: [pattern: RegExp, depth: number, bullet?: true][] = [
  [/^(\d{1,3}(?:의\d+)?\.) (?!\d{1,2}\. )(.+)/, 0],
  [/^([가나다라마바사아자차카타파하]\.|[a-z][.)]) (.+)/, 1],
  [/^(\(?\d{1,2}\)) (.+)/, 0],
  [/^([가나다라마바사아자차카타파하]\)) (.+)/, 2],
  [/^([-*•◦○●■□▶·]) (.+)/, 0, true],
]
const KOREAN_DIVISIONS = '편장절관'
const KOREAN_DIVISION = /^제 ?\d+ ?([편장절관])(?:의\d+)? .{1,40}$/
const KOREAN_ARTICLE = /^(제 ?\d+ ?조(?:의\d+)?) ?[(【[]([^)】\]]{1,60})[)】\]](?: ?(?=[①-⑳])| |$)(.*)/
const ARTICLE_LEVEL = 6

export function typedItem(line: string): Item | undefined {
  for (const [pattern, depth, bullet] of ITEMS) {
    const [, marker, text] = pattern.exec(line) ?? []
    if (marker && text) return {kind: 'item', marker: bullet ? '-' : marker, depth, text}
  }
  return undefined
}

/** The heading that a line of a Korean statute or company rule starts with, then the text that shares its line. */
export function koreanRuleHeading(line: string): Block[] | undefined {
  const division = KOREAN_DIVISION.exec(line)?.[1]
  if (division && !line.endsWith('다.'))
    return [{kind: 'heading', level: KOREAN_DIVISIONS.indexOf(division) + 2, text: line}]
  if (/^부 ?칙(?: ?[<(].*)?$/.test(line)) return [{kind: 'heading', level: 2, text: line}]
  const [, article, title, rest] = KOREAN_ARTICLE.exec(line) ?? []
  if (!article) return undefined
  const heading: Block = {kind: 'heading', level: ARTICLE_LEVEL, text: `${article} (${title})`}
  return rest ? [heading, {kind: 'paragraph', text: rest}] : [heading]
}
