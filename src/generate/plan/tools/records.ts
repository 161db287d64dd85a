// Real rows for the cases about a tool, so that what a case names exists in the agent's data.
import {groupBy, sum, unique} from '../../../base/collections.js'
import {canonicalJson, sameValue, uniqueValues} from '../../../base/hash.js'
import {scenarioOf} from '../../../case/scenario.js'
import {leavesOf} from '../../../sources/tools/arguments.js'
import {nameWords, openingOf} from '../../../sources/tools/names.js'
import {mentions} from '../../../sources/tools/stated-values.js'
import type {Tool} from '../../../sources/tools/tool.js'
import {tableDependency, type Table} from '../../../sql/table.js'
import {nameSamePersonalData} from '../../../text/personal-names.js'
import {
  barsWhatItNames,
  namesAction,
  standingOf,
  STANDINGS,
  updatesSomething,
  type Standing,
} from '../../../text/policy-wording.js'
import {bare} from '../../../text/terms.js'
import type {Context} from '../../context.js'
import {LinkedRows, type DataRow, type PlacedRow} from './linked-rows.js'
import {actionOf, passagesOn} from './policy.js'
import {fieldsOf, NameMatcher, type ToolField} from './table-fit.js'
import {FitFinder, type ToolFit} from './tool-fits.js'
import type {ToolRecord} from './tool-record.js'

interface Wish {
  /** A row in a state that doesn't let the tool act. */
  barred?: boolean
  /** A row that only this sentence of the policy bars, and not its state. */
  breaking?: string
  /** A row of the same person as this record, since one user asks for both. */
  beside?: ToolRecord
}

const MOST_TRIES = 8
const YES = /^(?:y|yes|true|1|예|네)$/i
/** What makes a column's name a question: is_fragile, fragile_yn, 파손여부. */
const FLAG_WORDS = /^(?:is|has) | (?:flag|yn)$|여부$|유무$/

const opened = new WeakMap<Context, Promise<ToolRecords>>()

/** Deals out rows, each as seldom as can be, since a case that cancels an order spoils it for the next. */
export class ToolRecords {
  private readonly names: NameMatcher
  private readonly linked: LinkedRows
  private readonly finder: FitFinder
  private readonly fits = new Map<Tool, ToolFit[]>()
  private readonly rules = new Map<Tool, string[]>()
  private readonly standings = new Map<string, Standing>()
  private readonly uses = new Map<string, number>()

  private constructor(private readonly context: Context) {
    this.names = new NameMatcher(context.templates)
    const seed = String(context.random('rows').below(1e9))
    this.linked = new LinkedRows(context.database, seed, (table) => this.names.ownsRows(table))
    this.finder = new FitFinder(context, this.names, this.linked)
    for (const testCase of context.cases.filter(({status}) => status !== 'dropped'))
      this.use(
        leavesOf([testCase.expectations.expected_tool_calls, scenarioOf(testCase)?.knows]).map(({value}) => value),
      )
  }

  static of(context: Context): Promise<ToolRecords> {
    const records = opened.get(context) ?? new ToolRecords(context).load()
    opened.set(context, records)
    return records
  }

  hasRows(tool: Tool): boolean {
    return Boolean(this.fits.get(tool)?.length)
  }

  /** A record that lets the tool act, unless another is wished for. Nothing if no table fits, or no row does. */
  deal(tool: Tool, wish: Wish = {}): ToolRecord | undefined {
    const fits = this.fits.get(tool) ?? []
    const chosen: {fit: ToolFit; row: DataRow}[] = []
    for (const fit of fits) {
      const taken = chosen.map(({fit: {table}, row}) => ({table, row}))
      const row = this.choose(tool, fit, taken.length > 0 ? {...wish, breaking: undefined} : wish, taken)
      if (row) chosen.push({fit, row})
    }
    if (chosen.length === 0 || chosen.length < fits.length) return undefined
    for (const {fit, row} of chosen) this.use(this.keysOf(fit, row))

    const own = chosen.map(({fit: {table}, row}) => ({table, row}))
    const all = [...own, ...own.flatMap((it) => [...this.linked.parentsOf(it), ...this.linked.relativesOf(it)])]
    const tables = [...groupBy(all, ({table}) => table)]
    const columns = (test: (source: ToolFit['sources'][number]) => boolean): ToolRecord['keys'] =>
      Object.fromEntries(
        fits
          .flatMap(({sources}) => sources.filter(test))
          .map(({field, table, column}) => [field.name, [table.name, column]]),
      )
    return {
      tool: tool.name,
      values: Object.fromEntries(chosen.flatMap(({fit, row}) => this.finder.valuesOf(fit, row) ?? [])),
      keys: columns(({isKey}) => isKey),
      amounts: columns(({isKey}) => tool.writes && !isKey),
      rows: Object.fromEntries(tables.map(([{name}, placed]) => [name, distinctRows(placed)])),
      withheld: unique(tables.flatMap(([{withheld}]) => withheld?.names ?? [])),
      tables: tables.map(([table]) => tableDependency(table)),
    }
  }

  /** A record for each call of one user, as far as there are any. Of several tries, the first that serves them all. */
  dealAll(tools: readonly Tool[]): ToolRecord[] {
    const fitting = tools.filter((tool) => this.hasRows(tool))
    for (let tries = 0; tries < MOST_TRIES; tries += 1) {
      const [first, ...others] = fitting
      const beside = first && this.deal(first)
      if (!beside) break
      const records = others.flatMap((tool) => this.deal(tool, {beside}) ?? [])
      if (records.length === others.length) return [beside, ...records]
    }
    return fitting.flatMap((tool) => this.deal(tool) ?? [])
  }

  /** The parameters by which a look-up finds its record in a withheld column, so that no case can name a real one. */
  withheldParameters(tool: Tool): string[] {
    const needed = fieldsOf(tool.parameters).filter(
      ({name}) => !tool.writes && tool.parameters.required?.includes(name),
    )
    const isIn = (field: ToolField, table: Table): boolean => {
      const columns = table.withheld?.names ?? []
      const names = [field.name, openingOf(field.schema.description ?? '')]
      const hasKind = columns.some((column) => names.some((name) => nameSamePersonalData(name, column)))
      return hasKind || this.names.columnFor(tool, field, table, columns) !== undefined
    }
    return needed.filter((field) => this.context.corpus.tables.some((it) => isIn(field, it))).map(({name}) => name)
  }

  /** `taken` are the rows of other tables that the same call names. */
  private choose(
    tool: Tool,
    fit: ToolFit,
    {barred = false, breaking, beside}: Wish,
    taken: PlacedRow[],
  ): DataRow | undefined {
    const placed = (row: DataRow): PlacedRow => ({table: fit.table, row})
    const standings = new Set(fit.rows.map((row) => this.standingOf(tool, fit, row)))
    const standing = STANDINGS.find((it) => ['barred', 'undone'].includes(it) === barred && standings.has(it))
    // A change that joins two rows changes nothing if they are joined already.
    const joined = tool.writes && updatesSomething(actionOf(tool)) ? taken : []
    const suits = (row: DataRow): boolean =>
      this.standingOf(tool, fit, row) === standing &&
      !joined.some((it) => this.pointsTo(it, placed(row)) || this.pointsTo(placed(row), it)) &&
      (breaking === undefined || this.isBarredBy(breaking, placed(row)))
    const bars = tool.writes && !breaking ? this.rulesOf(tool).filter((it) => namesAction(it, actionOf(tool))) : []
    const isClear = (row: DataRow): boolean => !bars.some((rule) => this.isBarredBy(rule, placed(row)))
    const all = fit.rows.filter(suits)
    const clear = all.filter(isClear)
    const least = this.leastUsed(fit, clear.length > 0 ? clear : all)
    const near =
      beside && this.rowsBeside(tool, fit, beside)?.filter((it) => suits(it) && (clear.length === 0 || isClear(it)))
    if (!near || !least) return least
    const row = this.leastUsed(fit, near)
    const shared = Object.values(beside.values)
    return row && !(tool.writes && this.usesOf(fit, row, shared) > this.usesOf(fit, least)) ? row : undefined
  }

  private pointsTo(from: PlacedRow, to: PlacedRow): boolean {
    return this.linked.parentsOf(from, 1).some(({table, row}) => table === to.table && sameValue(row, to.row))
  }

  /** Whether a prohibition names something that the row has besides its state: a cell's words, or a column marked yes. */
  private isBarredBy(rule: string, own: PlacedRow): boolean {
    if (!barsWhatItNames(rule)) return false
    return [own, ...this.linked.parentsOf(own)].some(({table, row}) =>
      Object.entries(row).some(([column, cell]) => {
        const name = nameWords(column).join(' ').replace(FLAG_WORDS, '')
        if (YES.test(String(cell)) && (cell !== 1 || name !== nameWords(column).join(' ')))
          return bare(name).length > 1 && bare(rule).includes(bare(name))
        const isWords = typeof cell === 'string' && /\p{L}{3}|[가-힣]{2}/u.test(cell)
        return isWords && mentions(rule, cell) && column !== this.names.stateColumn(table)
      }),
    )
  }

  private async load(): Promise<this> {
    const {tables, tools} = this.context.corpus
    for (const tool of tables.length > 0 ? tools : []) this.fits.set(tool, await this.finder.fitsOf(tool))
    return this
  }

  private keysOf(fit: ToolFit, row: DataRow): unknown[] {
    return fit.sources.flatMap(({table, column, isKey}) => (isKey && table === fit.table ? [row[column]] : []))
  }

  /** The rows of the same person as the record. Nothing if either is nobody's, so that any row will do. */
  private rowsBeside(tool: Tool, fit: ToolFit, record: ToolRecord): DataRow[] | undefined {
    const {linked, names} = this
    const placed = Object.entries(record.rows).flatMap(([name, rows]) =>
      this.context.corpus.tables.filter((it) => it.name === name).flatMap((table) => rows.map((row) => ({table, row}))),
    )
    const ownerOf = (it: PlacedRow): string | undefined => {
      const owner = [it, ...linked.parentsOf(it)].find(({table}) => names.holdsPeople(table))
      return owner && canonicalJson(owner.row)
    }
    const [own] = placed
    const owner = own && ownerOf(own)
    const sample = fit.rows.map((row) => ({table: fit.table, row}))
    // Two calls of one tool about people are about two people.
    if (!owner || !sample.some(ownerOf) || (tool.name === record.tool && names.holdsPeople(fit.table))) return undefined
    const isPerson = names.holdsPeople(fit.table)
    // Other people, such as the staff, belong to no customer.
    if (
      isPerson &&
      own &&
      [own, ...linked.parentsOf(own)].find((it) => names.holdsPeople(it.table))?.table !== fit.table
    )
      return undefined
    // One change may spoil the next, as cancelling an order does.
    const isTaken = (it: PlacedRow): boolean =>
      !isPerson && (tool.writes || tool.name === record.tool) && canonicalJson(it.row) === canonicalJson(own.row)
    return [...placed, ...placed.flatMap((it) => linked.relativesOf(it)), ...sample]
      .filter(
        (it) => it.table === fit.table && ownerOf(it) === owner && !isTaken(it) && this.finder.valuesOf(fit, it.row),
      )
      .map(({row}) => row)
  }

  private standingOf(tool: Tool, {table}: ToolFit, row: DataRow): Standing {
    if (!tool.writes) return 'unknown'
    const state = this.stateOf({table, row})
    const key = `${tool.uri}\n${state}`
    const standing = this.standings.get(key) ?? standingOf(state, actionOf(tool), this.rulesOf(tool))
    this.standings.set(key, standing)
    return standing
  }

  /** An item has the state of its order. */
  private stateOf(own: PlacedRow): string {
    const holders = [own, ...this.linked.parentsOf(own, 1).filter(({table}) => !this.names.holdsPeople(table))]
    const states = holders.map(({table, row}) => row[this.names.stateColumn(table) ?? ''])
    return String(states.find((state) => typeof state === 'string') ?? '')
  }

  private rulesOf(tool: Tool): string[] {
    const rules = this.rules.get(tool) ?? [
      ...tool.description.split(/(?<=\.)\s/),
      ...passagesOn(tool, this.context).flatMap(({sentences}) => sentences.map(({text}) => text)),
    ]
    this.rules.set(tool, rules)
    return rules
  }

  private leastUsed(fit: ToolFit, rows: readonly DataRow[] = []): DataRow | undefined {
    return rows.toSorted((a, b) => this.usesOf(fit, a) - this.usesOf(fit, b))[0]
  }

  private usesOf(fit: ToolFit, row: DataRow, except: readonly unknown[] = []): number {
    const keys = this.keysOf(fit, row).filter((key) => !except.some((it) => String(it) === String(key)))
    return sum(keys.map((key) => this.uses.get(String(key)) ?? 0))
  }

  private use(values: readonly unknown[]): void {
    for (const value of values) this.uses.set(String(value), (this.uses.get(String(value)) ?? 0) + 1)
  }
}

function distinctRows(placed: readonly PlacedRow[]): DataRow[] {
  return uniqueValues(placed.map(({row}) => row))
}
