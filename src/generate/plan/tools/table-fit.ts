// Which table holds the things that a tool acts on, going by the names of its parameters and of the columns.
import pluralize from 'pluralize'
import {unique} from '../../../base/collections.js'
import {examplesIn} from '../../../sources/tools/examples.js'
import {nameWords, openingOf} from '../../../sources/tools/names.js'
import type {Schema} from '../../../sources/tools/schema.js'
import type {Tool} from '../../../sources/tools/tool.js'
import {valueProblem} from '../../../sources/tools/validate.js'
import {familyOf, type Table, type Value} from '../../../sql/table.js'
import type {Templates} from '../../../workspace/templates.js'
import {SqlGlossary} from '../sql/glossary.js'

const ID_ENDING =
  /(?: (?:ids?|no|num|nr|number|code|key|ref|reference)|^(?:id|no|number|code)| ?(?:번호|코드|아이디|id(?<=[가-힣] ?id)))$/
const MONEY = /(?:amount|total|price|revenue|금액|합계|총액|가격|매출)$/
const STATE = /(?:status|state|상태)$/
const NAMES_NO_RECORD = /zip|postal|country|currency|phone|area|first|last|middle|우편|국가|통화|전화/i
const OWNERS = ['person', 'event']
const LONGEST_LABEL = 30
const MOST_LEVELS = 4

/** A parameter that takes single values, at any depth. */
export interface ToolField {
  name: string
  schema: Schema
}

export function fieldsOf({properties = {}}: Schema, level = 1): ToolField[] {
  return Object.entries(properties).flatMap(([name, outer]) => {
    const schema = {description: outer.description, ...(outer.items ?? outer)}
    if (!schema.properties) return [{name, schema}]
    return level < MOST_LEVELS ? fieldsOf(schema, level + 1) : []
  })
}

/** A cell as the parameter takes it, if it does. */
export function asArgument(cell: Value | undefined, {schema}: ToolField): string | number | undefined {
  if (cell === null || cell === undefined || typeof cell === 'boolean' || cell === '') return undefined
  const value = schema.type === 'string' ? String(cell) : schema.type ? Number(cell) : cell
  return Number.isNaN(value) || valueProblem(schema, value) ? undefined : value
}

/** An order "such as 'SO-58213'" is none of the orders 10001 to 10500. */
export function looksLikeExamples(value: unknown, {schema}: ToolField): boolean {
  const examples = [...(schema.examples ?? []), ...examplesIn(schema.description ?? '')]
  const hasLetters = (it: unknown): boolean => /\p{L}/u.test(String(it))
  return examples.length === 0 || examples.some((it) => hasLetters(it) === hasLetters(value))
}

/** Tells names that mean the same, such as `orderNo`, `주문번호`, and `id` in the table `orders`. */
export class NameMatcher {
  private readonly glossaries: [SqlGlossary, SqlGlossary]
  private readonly known = new Map<string, string[]>()

  constructor(templates: Templates) {
    this.glossaries = [new SqlGlossary(templates, 'en'), new SqlGlossary(templates, 'ko')]
  }

  /** Among `columns` of the table, the one that holds the parameter's values. */
  columnFor(
    tool: Tool,
    field: ToolField,
    table: Table,
    columns = table.columns.map(({name}) => name),
  ): string | undefined {
    const label = openingOf(field.schema.description ?? '').replace(/^the |['’]s\b|[(,].*/gi, '')
    const names = this.isBare(field.name)
      ? nameWords(tool.name).map((word) => `${pluralize.singular(word)} ${field.name}`)
      : [field.name]
    const labels = label && label.length <= LONGEST_LABEL && !this.isBare(label) && !/^new/i.test(field.name)
    const wanted = [...names, ...(labels ? [label] : [])].flatMap((name) => this.spellingsOf(name))
    return columns.find((column) =>
      [...(this.isBare(column) ? [] : [column]), `${subjectOf(table)} ${column}`]
        .flatMap((name) => this.spellingsOf(name))
        .some((it) => wanted.includes(it)),
    )
  }

  /** The one column of money, for a parameter such as `refund_amount` that no column is named after. */
  moneyColumn({name}: ToolField, table: Table): string | undefined {
    const columns = table.columns.filter(
      (column) => ['integer', 'fraction'].includes(familyOf(column.type)) && this.isMoney(column.name),
    )
    return this.isMoney(name) && columns.length === 1 ? columns[0]?.name : undefined
  }

  isMoney(name: string): boolean {
    return this.spellingsOf(name).some((it) => MONEY.test(it))
  }

  /** Whether it says which thing is meant, as `order_id` does and `zip_code` doesn't. */
  isIdentifier(name: string): boolean {
    return !NAMES_NO_RECORD.test(name) && this.spellingsOf(name).some((it) => /#$|sku$/.test(it))
  }

  /** For example: `product_name`, 제품명. */
  isNameOfAThing(name: string): boolean {
    return !NAMES_NO_RECORD.test(name) && this.spellingsOf(name).some((it) => /.name$/.test(it))
  }

  /** Whether a key says whose a row is, as a customer's or an order's does. A change leaves such a key alone. */
  namesOwner(key: string): boolean {
    const [glossary] = this.glossaries
    return OWNERS.includes(glossary.owner(glossary.term(key))?.role ?? '')
  }

  stateColumn({columns}: Table): string | undefined {
    const names = columns.map(({name}) => name)
    const named = names.filter((name) => this.spellingsOf(name).some((it) => STATE.test(it)))
    // `billing_state` beside `billing_city` is part of an address.
    const isPlace = (name: string): boolean =>
      names.some(
        (it) => it !== name && it.replace(/city|country|zip.*|postal.*/i, 'state').toLowerCase() === name.toLowerCase(),
      )
    return named.find((name) => !/state$/i.test(name)) ?? named.find((name) => !isPlace(name))
  }

  holdsPeople(table: Table): boolean {
    return this.glossaries[0].noun(subjectOf(table)).role === 'person'
  }

  /** Whether its rows are people or, like orders, things that happened, to which other rows belong. */
  ownsRows(table: Table): boolean {
    return OWNERS.includes(this.glossaries[0].noun(subjectOf(table)).role ?? '')
  }

  /** Whether a tool's name or description is about the table's rows, as `create_order` is about `orders`. */
  isAbout(words: string, table: Table): boolean {
    const subjects = this.spellingsOf(subjectOf(table))
    return nameWords(words).some((word) => this.spellingsOf(word).some((it) => subjects.includes(it)))
  }

  private isBare(name: string): boolean {
    return this.spellingsOf(name).some((it) => ['#', 'name'].includes(it))
  }

  /** In English and in Korean, without spaces, and with `#` for any word that means an identifier. */
  private spellingsOf(name: string): string[] {
    const spellings =
      this.known.get(name) ??
      unique(
        this.glossaries.map((glossary) => {
          const singular = pluralize.singular(nameWords(name.replace(/^사번$/, '직원 번호')).join(' '))
          return glossary.term(singular).text.toLowerCase().replace(ID_ENDING, '#').replaceAll(' ', '')
        }),
      )
    this.known.set(name, spellings)
    return spellings
  }
}

function subjectOf({name}: Table): string {
  return pluralize.singular(nameWords(name.split('.').at(-1) ?? '').join(' '))
}
