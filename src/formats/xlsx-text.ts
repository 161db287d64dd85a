// A workbook spells the characters that XML can't carry as _x000D_. Excel shows them as themselves.
const UNWRITABLE = /_(?=x[\da-f]{4})|(?![\t\n])[\p{Cc}\p{Noncharacter_Code_Point}\ufffd]/giu
const ESCAPE = /_x([\da-fA-F]{4})_/g

export function escapeXlsxText(text: string): string {
  const escaped = text.replace(UNWRITABLE, spell)
  // write-excel-file looks strings up in a plain object, and would find "constructor" there.
  return escaped in Object.prototype ? escaped.replace(/[a-z]/, spell) : escaped
}

/** The inverse of `escapeXlsxText`, for a reader that leaves these spellings as they are. */
export function unescapeXlsxText(text: string): string {
  return text.replace(ESCAPE, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
}

function spell(character: string): string {
  const hex = (unit: string): string => unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')
  return character
    .split('')
    .map((unit) => `_x${hex(unit)}_`)
    .join('')
}
