// One record, read into the parts of a case that it gives.
import {InputError} from '../base/errors.js'
import {BEHAVIORS, STATUSES, type Case, type Evidence, type Message} from '../case/schema.js'
import {CATEGORY_BEHAVIORS} from '../case/vocabulary.js'
import {looksLikeBrief, readBrief} from '../dataset/brief.js'
import {categoryName} from '../dataset/changes.js'
import {isBlank, isPlaceholder, structured} from '../formats/records/cells.js'
import {badRow, isRecord, type Values} from '../formats/records/rows.js'
import {parseLanguage} from '../workspace/config-schema.js'
import type {Vocabulary} from '../workspace/labels.js'
import {isBriefPart, usesInRow} from './brief-columns.js'
import {choicesOf, type Choice} from './choices.js'
import type {Columns, Use} from './columns.js'
import {messagesOf} from './conversation.js'
import {EXPECTATION_READERS} from './expectations.js'
import {BY_NAME, firstOf, itemsOf, recordOf, textOf, textsOf} from './values.js'

const TRAITS = ['category', 'behavior', 'language', 'status'] as const
/** Where `-` or `N/A` may be meant. */
const KEPT_AS_TYPED: readonly Use[] = ['answer', 'tag']

type Trait = (typeof TRAITS)[number]

export interface Reading extends Partial<Pick<Case, Trait>> {
  history: Message[]
  messages: Message[]
  choices?: Choice[]
  expectations: Case['expectations']
  evidence: Evidence[]
  document?: {column: string; names: unknown}
  tags: Map<string, string>
  /** The parts of a brief, until all columns are read. */
  brief?: Values
}

export class CaseReader {
  private readonly traits: Record<Trait, (typed: string) => string | undefined>

  constructor(
    readonly columns: Columns,
    vocabulary: Vocabulary,
  ) {
    const builtIn = vocabulary.reader(CATEGORY_BEHAVIORS.keys(), 'category')
    this.traits = {
      category: (typed) => builtIn(typed) ?? categoryName(typed),
      behavior: vocabulary.reader(BEHAVIORS, 'behavior'),
      language: parseLanguage,
      status: vocabulary.reader(STATUSES, 'status'),
    }
  }

  usesIn(record: Values): Map<string, Use> {
    return usesInRow(record, this.columns, (cell) => this.traits.category(textOf(cell)))
  }

  read(record: Values): Reading {
    const reading: Reading = {history: [], messages: [], expectations: {}, evidence: [], tags: new Map()}
    const uses = [...this.usesIn(record)]
    // Bundles come first, so that a field's own column wins over what they hold.
    const isBundle = ([, use]: [string, Use]): boolean => ['tags', 'expectations', 'scenario'].includes(use)
    for (const [column, use] of uses.toSorted((a, b) => Number(isBundle(b)) - Number(isBundle(a)))) {
      this.take(reading, column, use, record[column])
    }
    const {brief, ...read} = reading
    return brief ? {...read, expectations: {...read.expectations, scenario: readBrief(brief)}} : read
  }

  private take(reading: Reading, column: string, use: Use, cell: unknown): void {
    if (isBlank(cell) || use === 'ignore' || (!KEPT_AS_TYPED.includes(use) && isPlaceholder(cell))) return
    if (isBriefPart(use)) return void (reading.brief = {...reading.brief, [use]: cell})
    // What is no object can't be completed by other columns, so its fault is named here.
    if (use === 'scenario') return void (reading.brief = {...reading.brief, ...(recordOf(cell) ?? readBrief(cell))})
    try {
      const expectation = EXPECTATION_READERS[use as keyof typeof EXPECTATION_READERS]
      // In a hand-kept sheet, "Actions" are notes on what to do.
      const isNote = /^actions$/i.test(column) && !Array.isArray(structured(cell))
      if (isNote && use === 'expected_tool_calls') reading.tags.set(textOf(column), textOf(cell))
      else if (expectation) reading.expectations = {...reading.expectations, ...expectation(cell)}
      else if (use === 'question') reading.messages = messagesOf(cell)
      else if (use === 'history') reading.history = messagesOf(cell)
      else if (use === 'choices' && choicesOf(cell)) reading.choices = choicesOf(cell)
      else if (use === 'evidence') reading.evidence = itemsOf(cell).map(quoteOf)
      else if (use === 'document') reading.document = {column, names: cell}
      else if (use === 'expectations') this.takeExpectations(reading, cell)
      else if (use === 'tags') this.takeTags(reading, column, cell)
      else if (!this.takeTrait(reading, use, cell)) reading.tags.set(textOf(column), textOf(cell))
    } catch (error) {
      throw error instanceof InputError ? badRow(`"${column}": ${error.message}`) : error
    }
  }

  /** A value that the field can't have, such as the status "open", is left to become a tag. */
  private takeTrait(reading: Reading, name: string, cell: unknown): boolean {
    const trait = TRAITS.find((it) => it === name)
    const value = trait && this.traits[trait](textOf(cell))
    if (value) Object.assign(reading, {[trait]: value})
    return Boolean(value)
  }

  /** An expectation that isn't known is carried along, for the team's own scorers. */
  private takeExpectations(reading: Reading, cell: unknown): void {
    const expectations = recordOf(cell)
    if (!expectations) return this.take(reading, 'expectations', 'guidelines', cell)
    for (const [name, use] of this.columns.usesOf(Object.keys(expectations))) {
      const value = expectations[name]
      const isBrief = use === 'scenario' && looksLikeBrief(value)
      if (isBrief || use === 'evidence' || use in EXPECTATION_READERS) this.take(reading, name, use, value)
      else if (!isBlank(value)) reading.expectations = {...reading.expectations, [name]: value}
    }
  }

  private takeTags(reading: Reading, column: string, cell: unknown): void {
    const named = recordOf(cell)
    if (!named) {
      const pairs = textsOf(cell, BY_NAME).map((text) => /^([^=]+)=(.+)$/.exec(text))
      if (pairs.includes(null)) reading.tags.set(textOf(column), textOf(cell))
      else for (const pair of pairs) reading.tags.set(textOf(pair?.[1]), textOf(pair?.[2]))
      return
    }
    for (const [name, value] of Object.entries(named)) {
      const isTrait = name !== 'status' && !isBlank(value) && this.takeTrait(reading, name, value)
      if (!isTrait && !isBlank(value)) reading.tags.set(textOf(name), textOf(value))
    }
  }
}

function quoteOf(item: unknown): Evidence {
  if (!isRecord(item)) return {doc_uri: '', content: textOf(item)}
  const place = {...recordOf(item.metadata), ...item}
  const content = textOf(firstOf(item, 'content', 'page_content', 'text', 'quote'))
  const doc_uri = textOf(firstOf(place, 'doc_uri', 'source', 'uri', 'path'))
  return {doc_uri, content: content || doc_uri ? content : textOf(item)}
}
