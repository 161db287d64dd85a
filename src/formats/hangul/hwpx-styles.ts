// The character shapes, outline and lists that an HWPX file's header defines.
import {childrenOf, findAll, textOf, type Element} from '../markup.js'
import {Numbering, type NumberingLevel, type Numerals} from '../numbering.js'
import type {Look, Styled} from '../styled-text.js'

type Id = string | undefined

const NUMERALS = new Map<Id, Numerals>([
  ['LATIN_SMALL', 'letter'],
  ['LATIN_CAPITAL', 'LETTER'],
  ['ROMAN_SMALL', 'roman'],
  ['ROMAN_CAPITAL', 'ROMAN'],
  ['CIRCLED_DIGIT', 'circled'],
  ['HANGUL_SYLLABLE', 'syllable'],
  ['HANGUL_JAMO', 'jamo'],
])

export class HangulStyles {
  private readonly looks: Map<Id, Omit<Look, 'text'>>
  private readonly heads: Map<Id, Record<string, string> | undefined>
  private readonly lists: Map<Id, Numbering>

  constructor(header: Element | undefined) {
    const byId = <T>(name: string, read: (element: Element) => T): Map<Id, T> =>
      new Map(findAll(header, [name]).map((element) => [element.attributes.id, read(element)]))
    this.looks = byId('charPr', (shape) => ({
      size: Number(shape.attributes.height) / 100,
      bold: childrenOf(shape, 'bold').length > 0,
    }))
    this.heads = byId('paraPr', (shape) => findAll(shape, ['heading'])[0]?.attributes)
    this.lists = byId('numbering', (list) => new Numbering(new Map(childrenOf(list, 'paraHead').map(levelOf))))
  }

  look(run: Element): Omit<Look, 'text'> {
    return this.looks.get(run.attributes.charPrIDRef) ?? {size: 10, bold: false}
  }

  /** A paragraph's part in the outline. Each call counts it in its list. */
  role(paragraph: Element, outlineId: Id): Pick<Styled, 'level' | 'marker' | 'depth'> {
    const {type, idRef, level} = this.heads.get(paragraph.attributes.paraPrIDRef) ?? {}
    const depth = Math.min(Math.max(Number(level) || 0, 0), 9)
    if (type === 'BULLET') return {marker: '-', depth}
    if (type === 'NUMBER') return {marker: this.lists.get(idRef)?.next(depth), depth}
    return type === 'OUTLINE' ? {marker: this.lists.get(outlineId)?.next(depth), depth, level: depth + 2} : {}
  }
}

function levelOf(head: Element): [number, NumberingLevel] {
  const {level, numFormat, start} = head.attributes
  return [
    Number(level) - 1,
    {pattern: textOf(head), numerals: NUMERALS.get(numFormat) ?? 'decimal', start: Number(start) || 1},
  ]
}
