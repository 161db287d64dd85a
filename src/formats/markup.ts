// XML and HTML as a light tree.
import {Parser} from 'htmlparser2'
import {tooDeep} from './blocks.js'
import {damaged} from './container.js'

export interface Element {
  /** Without its namespace prefix, which differs from writer to writer. */
  name: string
  attributes: Record<string, string>
  children: (Element | string)[]
}

// As in browsers.
const MAX_DEPTH = 512

export function parseHtml(html: string): Element {
  return parse(html, false).root
}

/** The root element of one part of an office file. */
export function parseXml(parts: Map<string, Buffer>, name: string): Element | undefined {
  const bytes = parts.get(name)
  if (!bytes) return undefined
  const {root, cutOff} = parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes), true)
  if (cutOff) throw damaged(`${name} is cut off`)
  return childrenOf(root)[0]
}

export function requireXml(parts: Map<string, Buffer>, name: string): Element {
  const root = parseXml(parts, name)
  if (!root) throw damaged(`${name} is missing or empty`)
  return root
}

function parse(markup: string, xmlMode: boolean): {root: Element; cutOff: boolean} {
  const root: Element = {name: '', attributes: {}, children: []}
  const open = [root]
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = {name: name.slice(name.indexOf(':') + 1), attributes, children: []}
        open.at(-1)?.children.push(element)
        if (open.push(element) > MAX_DEPTH) throw tooDeep(MAX_DEPTH)
      },
      onclosetag: () => open.pop(),
      ontext: (text) => open.at(-1)?.children.push(text),
    },
    {xmlMode},
  )
  parser.write(markup)
  const cutOff = open.length > 1
  parser.end()
  return {root, cutOff}
}

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  const elements = parent?.children.filter((node) => typeof node !== 'string') ?? []
  return name ? elements.filter((element) => element.name === name) : elements
}

/** The first element down a path of names. */
export function childAt(parent: Element | undefined, ...names: string[]): Element | undefined {
  return names.reduce((element, name) => childrenOf(element, name)[0], parent)
}

/** The outermost elements below `parent` that have one of the names, or pass the test. */
export function findAll(parent: Element | undefined, wanted: string[] | ((element: Element) => boolean)): Element[] {
  const found: Element[] = []
  const visit = (element: Element): void => {
    if (Array.isArray(wanted) ? wanted.includes(element.name) : wanted(element)) found.push(element)
    else childrenOf(element).forEach(visit)
  }
  childrenOf(parent).forEach(visit)
  return found
}

/** An attribute, whatever its namespace prefix. */
export function attribute(element: Element | undefined, name: string): string | undefined {
  return Object.entries(element?.attributes ?? {}).find(([key]) => key === name || key.endsWith(`:${name}`))?.[1]
}

export function textOf(node: Element | string | undefined): string {
  return typeof node === 'object' ? node.children.map(textOf).join('') : (node ?? '')
}
