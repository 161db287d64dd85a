import {nameWords, openingOf} from '../../../../sources/tools/names.js'
import type {Schema} from '../../../../sources/tools/schema.js'
import type {Tool} from '../../../../sources/tools/tool.js'
import type {ArgumentRole, Kind, ToolPhrases} from './phrases.js'

/** A parameter that takes one value, or a list of single values, with what rules can tell about it. */
export interface ToolParameter {
  tool: Tool
  /** The keys that lead to it. A number stands for the one item of a list of objects. */
  path: (string | number)[]
  /** The name of the object or list that it is a field of. */
  owner?: string
  name: string
  words: string[]
  description: string
  /** Of one value, even where it takes a list. */
  schema: Schema
  /** How many values a list needs at least. Absent if it takes no list. */
  listOf?: number
  /** Whether a call needs it, given that the object around it is there. */
  required: boolean
  /** Whether that object may be left out. */
  inOptional: boolean
  kind?: Kind
  role: ArgumentRole
}

const MOST_LEVELS = 4
const ID_WORD = /^(?:s?ids?|uuid|guid|identifier|number|no|번호|아이디)$/
// The last word of `due_date` or `created_at`.
const MOMENT_WORD = /^(?:date|time|datetime|timestamp|day|at|deadline|when|checkin|checkout|날짜|일자|시각)$/

export function parametersOf(tool: Tool, wording: ToolPhrases): ToolParameter[] {
  type Place = Pick<ToolParameter, 'path' | 'owner' | 'inOptional'>
  const fieldsOf = ({properties = {}, required: needed = []}: Schema, place: Place): ToolParameter[] =>
    Object.entries(properties).flatMap(([name, whole]) => {
      const outer = {...whole, ...whole.anyOf?.[0]}
      const isList = outer.type === 'array'
      const schema = isList ? {...outer.items, ...outer.items?.anyOf?.[0]} : outer
      const required = needed.includes(name)
      const path = [...place.path, name]
      if (schema.properties && path.length <= MOST_LEVELS) {
        // An object that a call needs would say nothing if it were empty.
        const fields = schema.required ?? (required ? Object.keys(schema.properties).slice(0, 2) : [])
        return fieldsOf(
          {...schema, required: fields},
          {path: isList ? [...path, 0] : path, owner: name, inOptional: place.inOptional || !required},
        )
      }
      const description = outer.description ?? schema.description ?? ''
      const listOf = isList ? (outer.minItems ?? 1) : undefined
      const examples = [...(schema.examples ?? []), ...(isList ? (outer.examples ?? []).flat() : [])]
      const parameter = {
        ...place,
        tool,
        path,
        name,
        words: nameWords(name),
        description,
        schema: {...schema, examples},
        listOf,
        required,
      }
      const kind = kindOf(parameter, wording)
      return {...parameter, kind, role: roleOf(parameter, kind)}
    })
  return fieldsOf(tool.parameters, {path: [], inOptional: false})
}

export function isNumeric({schema}: Pick<ToolParameter, 'schema'>): boolean {
  return schema.type === 'number' || schema.type === 'integer'
}

/** The first kind that suits the parameter's type, ends its name, and is about what its tool is about. */
function kindOf(parameter: Omit<ToolParameter, 'role'>, {kinds, language}: ToolPhrases): Kind | undefined {
  const {tool, words, description, listOf, schema} = parameter
  const name = ` ${words.filter((word) => !/^\d+$/.test(word)).join(' ')}`
  const own = ` ${words.join(' ')} . ${description.toLowerCase()}`
  const all = `${own} . ${nameWords(tool.name).join(' ')} . ${openingOf(tool.description).toLowerCase()}`
  const isAbout = ({about}: Kind, text: string): boolean =>
    about?.some((word) => text.includes(/^[a-z]/.test(word) ? ` ${word}` : word)) ?? true
  const endsName = (end: string): boolean =>
    end === schema.format || name.endsWith(` ${end}`) || (listOf !== undefined && name.endsWith(` ${end}s`))
  return kinds
    .filter((kind) => (typeof (kind[language] ?? kind.any)?.[0] === 'number') === isNumeric(parameter))
    .find((kind) =>
      kind.names
        ? kind.names.some(endsName) && isAbout(kind, all)
        : !ID_WORD.test(words.at(-1) ?? '') && isAbout(kind, own),
    )
}

function roleOf(parameter: Omit<ToolParameter, 'role'>, kind: Kind | undefined): ArgumentRole {
  const {schema, words, description} = parameter
  const last = words.at(-1) ?? ''
  if (schema.type === 'boolean' || schema.enum?.toSorted().join() === 'no,yes') return 'flag'
  if (schema.enum) return 'other'
  const isDated = /^(?:date|time)/.test(schema.format ?? '') || /YYYY|HH:MM/i.test(description)
  if (!isNumeric(parameter) && (isDated || (MOMENT_WORD.test(last) && !kind))) return 'date'
  if (kind) return kind.role
  const isId = last === 'number' ? words.length > 1 && !isNumeric(parameter) : ID_WORD.test(last)
  return isId ? 'id' : 'other'
}
