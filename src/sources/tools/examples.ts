// The values that a parameter's description offers: "such as 'JFK'", "e.g. Xbox, PC", "(낮음, 보통, 높음 중 선택)".

// What comes before examples: "such as", "e.g.", "one of".
const LEAD_IN =
  /(?:\b(?:such as|e\.?g\b\.?|for (?:example|instance)|examples?:|one of|either|(?:values|options)(?: are|:)|can be(?= ['"`]))|예시? ?[:)]|예를 들[어면])[:,]? */i
const QUOTED = /(?<![\p{L}\d])['"`‘“]([^'"`‘’“”\n]{1,60})['"`’”]/gu
const KOREAN_CHOICE = /\(([^()]{3,80}) 중[^()]{0,6}\)/
const SEPARATOR = /,(?! [A-Z]{2}\b(?<=[a-z], ..))(?!\d{3}) *(?:or |and )?| (?:or|또는) /
const MOST_WORDS = 4

export function examplesIn(description: string): string[] {
  const text = description.slice(0, 600)
  const lead = LEAD_IN.exec(text)
  const rest = lead ? text.slice(lead.index + lead[0].length).split(/\.(?:\s|$)|[)\n;]/)[0] : undefined
  const quoted = [...(rest ?? text).matchAll(QUOTED)].map(([, value = '']) => value).filter(isValue)
  // Without a lead-in, one quoted word is more often a term or a format than a value.
  if (quoted.length > (lead ? 0 : 1)) return quoted
  const listed = (rest ?? KOREAN_CHOICE.exec(text)?.[1] ?? '').replace(/,? *(?:etc|등|and so on|\.\.\.?|…)$/, '')
  const items = listed.split(SEPARATOR).map((item) => item.trim())
  return items.every((item) => item.split(' ').length <= MOST_WORDS) ? items.filter(isValue) : []
}

function isValue(text: string): boolean {
  return text !== '' && !/YYYY|HH:MM|[<>{}(]|^(?:an?|the) | (?:for|if|means) /i.test(text)
}
