// Which tables give a tool's parameters their values, and from which columns.
import {groupBy, sum} from '../../../base/collections.js'
import {nameWords} from '../../../sources/tools/names.js'
import type {Tool} from '../../../sources/tools/tool.js'
import type {Table} from '../../../sql/table.js'
import {assignsSomething, createsSomething, updatesSomething} from '../../../text/policy-wording.js'
import type {Context} from '../../context.js'
import type {DataRow, LinkedRows} from './linked-rows.js'
import {actionOf} from './policy.js'
import {asArgument, fieldsOf, looksLikeExamples, type NameMatcher, type ToolField} from './table-fit.js'

/** The parameters that a table's rows, or the rows that they point to, give a value. */
export interface ToolFit {
  table: Table
  rows: DataRow[]
  sources: {field: ToolField; table: Table; column: string; isKey: boolean}[]
}

export class FitFinder {
  constructor(
    private readonly context: Context,
    private readonly names: NameMatcher,
    private readonly linked: LinkedRows,
  ) {}

  /** Where no table links a customer to a product, each comes from a table of its own. */
  async fitsOf(tool: Tool): Promise<ToolFit[]> {
    const fits: ToolFit[] = []
    for (let fields = fieldsOf(tool.parameters); ;) {
      const fit = await this.bestFit(tool, fields)
      if (!fit) return fits
      fits.push(fit)
      fields = fields.filter(({name}) => !fit.sources.some(({field}) => field.name === name))
    }
  }

  /** The table that gives the most parameters a value. Of equals, the one whose own key is among them. */
  private async bestFit(tool: Tool, fields: ToolField[]): Promise<ToolFit | undefined> {
    const {names, context} = this
    const scored: [ToolFit, number][] = []
    for (const table of context.corpus.tables) {
      if (!fields.some((field) => this.isKey(tool, field, table, names.columnFor(tool, field, table)))) continue
      const [primary] = (await context.database.profile(table)).keys.primary
      const sample = await this.linked.sample(table)
      const all = fields.flatMap((field) => this.sourceOf(tool, field, table, sample) ?? [])
      const ownKey = all.find((it) => it.table === table && it.column === primary)
      // A new order has no number yet, and a change of an order's product must name another product.
      const isNew = tool.writes && createsSomething(actionOf(tool)) && names.isAbout(objectOf(tool), table)
      const isChanged = tool.writes && updatesSomething(actionOf(tool)) && ownKey !== undefined
      // What is assigned, and to whom, come from a table each.
      const sources =
        tool.writes && assignsSomething(actionOf(tool))
          ? [ownKey ?? all.find((it) => it.isKey && it.table === table) ?? []].flat()
          : all.filter((it) => (it === ownKey ? !isNew : !isChanged || names.namesOwner(it.column)))
      const fit = {table, sources, rows: sample}
      fit.rows = sample.filter((row) => this.valuesOf(fit, row))
      const hasOwnKey = sources.some((it) => it === ownKey)
      if (fit.rows.length === 0 || !sources.some((it) => it.isKey && it.table === table)) continue
      scored.push([fit, sum(sources.map(({isKey}) => (isKey ? 10 : 1))) + 5 * Number(hasOwnKey)])
    }
    return scored.sort(([, a], [, b]) => b - a)[0]?.[0]
  }

  /** A name picks a row too, unless the tool is what gives the row its name. */
  private isKey(tool: Tool, field: ToolField, table: Table, column: string | undefined): boolean {
    const {names} = this
    if (column === undefined) return false
    if (names.isIdentifier(column)) return true
    return names.isNameOfAThing(field.name) && !(tool.writes && names.isAbout(objectOf(tool), table))
  }

  private sourceOf(
    tool: Tool,
    field: ToolField,
    own: Table,
    sample: DataRow[],
  ): ToolFit['sources'][number] | undefined {
    const {names} = this
    const placed = sample.flatMap((row) => [{table: own, row}, ...this.linked.parentsOf({table: own, row})])
    for (const [table, rows] of groupBy(placed, (it) => it.table)) {
      const column = names.columnFor(tool, field, table) ?? (table === own ? names.moneyColumn(field, own) : undefined)
      if (!column) continue
      const isKey = this.isKey(tool, field, table, column)
      // What a tool changes must not be set to what it is already.
      if (!isKey && tool.writes && (updatesSomething(actionOf(tool)) || !names.isMoney(column))) continue
      const fitting = rows.filter(
        ({row}) => asArgument(row[column], field) !== undefined && looksLikeExamples(row[column], field),
      )
      if (fitting.length * 2 >= rows.length) return {field, table, column, isKey}
    }
    return undefined
  }

  /** Nothing if the row lacks one of them. */
  valuesOf(fit: ToolFit, row: DataRow): [string, string | number][] | undefined {
    const own = {table: fit.table, row}
    const placed = [own, ...this.linked.parentsOf(own)]
    const values = fit.sources.flatMap(({field, table, column}): [string, string | number][] => {
      const value = asArgument(placed.find((it) => it.table === table)?.row[column], field)
      return value === undefined ? [] : [[field.name, value]]
    })
    return values.length === fit.sources.length ? values : undefined
  }
}

/** What a tool's verb acts on: `order` in `create_order`, `item` in `add_order_item` and in `add_item_to_order`. */
function objectOf({name}: Tool): string {
  const words = nameWords(name)
  const preposition = words.findIndex((word) => ['to', 'for', 'on', 'in', 'from'].includes(word))
  return words.at(preposition > 0 ? preposition - 1 : -1) ?? ''
}
