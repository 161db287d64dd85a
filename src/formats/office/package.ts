// The links between the parts of a Word or PowerPoint file.
import path from 'node:path'
import {InputError} from '../../base/errors.js'
import {childrenOf, parseXml, requireXml, type Element} from '../markup.js'

export type Parts = Map<string, Buffer>

export interface Relation {
  id: string
  /** The last word of its type, such as `slide` or `styles`. */
  type: string
  target: string
}

export function relationsOf(parts: Parts, part: string): Relation[] {
  const {dir, base} = path.posix.parse(part)
  return childrenOf(parseXml(parts, path.posix.join(dir, '_rels', `${base}.rels`))).map(({attributes}) => ({
    id: attributes.Id ?? '',
    type: path.posix.basename(attributes.Type ?? ''),
    target: path.posix.join(attributes.Target?.startsWith('/') ? '/' : `/${dir}`, attributes.Target ?? '').slice(1),
  }))
}

export function relatedPart(parts: Parts, relations: Relation[], wanted: string): Element | undefined {
  const relation = relations.find(({type}) => type === wanted)
  return relation && parseXml(parts, relation.target)
}

/** The part that holds the document, whose root must have this name. */
export function mainPart(parts: Parts, rootName: string, usualPath: string): {root: Element; relations: Relation[]} {
  const name = relationsOf(parts, '').find(({type}) => type === 'officeDocument')?.target ?? usualPath
  const root = requireXml(parts, name)
  if (root.name !== rootName)
    throw new InputError('wrong_format', `it holds a ${root.name}, whatever its name says; correct its extension`)
  return {root, relations: relationsOf(parts, name)}
}
