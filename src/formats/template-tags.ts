import {UNKNOWN_VALUE} from './blocks.js'

// Hugo's {{< … >}} and {{% … %}}, Liquid's {% … %}, and {{ values }}.
const TAG = /\{\{[<%]([^{}]{1,600})[>%]\}\}|\{%-?([^{}]{1,600}?)-?%\}|\{\{[^{}]{1,200}\}\}/g
const HIDDEN_BODY = /^(?:comment|mermaid|capture)$/
const SHOWS_NOTHING =
  /^(?:\/|end|(?:if|els|unless|for|assign|set|raw|include|image|img|figure|code|toc|youtube|feature-state)|.*definition$)/
const WORD_ARGUMENT = /\b(?:text|label|title|name|term|term_id)=(["'])(.*?)\1/g
const ADDRESS = /^(?:https?:|[./#])|\/|\.\w{2,4}$/

/** Replaces the template tags of static site generators by what a reader of the site would see. */
export function resolveTemplateTags(text: string): string {
  let hiddenBy: string | undefined
  let result = ''
  let position = 0
  for (const match of text.matchAll(TAG)) {
    const body = (match[1] ?? match[2])?.trim()
    const name = body?.match(/^\/? ?[\w-]+/)?.[0].replace(' ', '') ?? ''
    if (!hiddenBy) result += text.slice(position, match.index)
    position = match.index + match[0].length

    if (hiddenBy) {
      if (name === `/${hiddenBy}` || name === `end${hiddenBy}`) hiddenBy = undefined
    } else if (HIDDEN_BODY.test(name) && isClosed(text, name, position)) hiddenBy = name
    else if (text.slice(Math.max(0, match.index - 2), match.index) === '](')
      result += firstQuoted(body ?? '').replaceAll(' ', '%20')
    else result += body === undefined ? UNKNOWN_VALUE : shownBy(name, body.slice(name.length))
  }
  return result + text.slice(position)
}

function isClosed(text: string, name: string, from: number): boolean {
  return new RegExp(`[<%-] ?(?:/|end)${name}\\b`).test(text.slice(from, from + 20_000))
}

function firstQuoted(text: string): string {
  return /(["'])(.*?)\1/.exec(text)?.[2] ?? ''
}

function shownBy(name: string, args: string): string {
  if (SHOWS_NOTHING.test(name) || !args.trim()) return ''
  if (/^(?:param|skew)$/.test(name)) return UNKNOWN_VALUE
  const named = [...args.matchAll(WORD_ARGUMENT)]
  const word = named.find((match) => match[0].startsWith('text')) ?? named[0]
  if (word) return word[2] ?? ''
  if (args.includes('=')) return ''
  const shown = [...args.matchAll(/(["'])(.*?)\1/g)].map((match) => match[2] ?? '').findLast((it) => !ADDRESS.test(it))
  if (shown === undefined) return firstQuoted(args)
  return /channel/.test(name) ? `&num;${shown.replace(/^#/, '')}` : shown
}
