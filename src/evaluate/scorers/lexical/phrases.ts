const SYNTAX = /[$()*+.?[\\\]^{|}]/g

function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('’', "'")
}

/** Those of `phrases` that `text` lacks, whatever the letter case and spacing. `20` is not found in `120` or `20.5`. */
export function missingPhrases(phrases: readonly string[], text: string): string[] {
  const searched = folded(text).replace(/\s+/g, ' ')
  return phrases.filter((phrase) => {
    const letters = [...folded(phrase).replace(/\s+/g, '')]
    const before = /\d/.test(letters[0] ?? '') ? String.raw`(?<!\d[.,]?)` : ''
    const after = /\d/.test(letters.at(-1) ?? '') ? String.raw`(?!\d|\.\d*[1-9]|,\d{3})` : ''
    const pattern = letters.map((letter) => letter.replace(SYNTAX, '\\$&')).join(' ?')
    return !new RegExp(before + pattern + after).test(searched)
  })
}
