import {ALPHABETS} from '../numbering.js'

const MARKER = /^(?:(\d{1,3})|([가-힣]))\. /

/** A wrapped line may start like an item: with the "다." that ends a Korean sentence, or in the middle of a date. */
export class ListMarkers {
  private readonly last = {number: 0, syllable: 0}

  /** Notes the line that opens a paragraph. */
  note(text: string): void {
    const marker = markerOf(text)
    if (marker) this.last[marker.list] = marker.position
    if (marker?.list !== 'syllable' && !/^\(?\d+\)/.test(text)) this.last.syllable = 0
  }

  isOutOfTurn(text: string): boolean {
    const marker = markerOf(text)
    return marker !== undefined && marker.position !== 1 && marker.position !== this.last[marker.list] + 1
  }
}

function markerOf(text: string): {list: 'number' | 'syllable'; position: number} | undefined {
  const [, number, syllable] = MARKER.exec(text) ?? []
  if (number) return {list: 'number', position: Number(number)}
  return syllable ? {list: 'syllable', position: ALPHABETS.syllable.indexOf(syllable) + 1} : undefined
}
