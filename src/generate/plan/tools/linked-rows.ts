// A sample of a table's rows, each with the rows that keys link it to. Withheld columns are in no table here.
import {groupBy, unique} from '../../../base/collections.js'
import type {Database} from '../../../sql/database.js'
import {quoteName, quoteText, sqlName} from '../../../sql/quote.js'
import {dialectOf, familyOf, type Table, type Value} from '../../../sql/table.js'
import {joinCandidates} from '../../../sql/keys.js'
import {maskPersonalData} from '../../../text/personal-data.js'

const SAMPLE_SIZE = 200
const MOST_COLUMNS = 40
const LONGEST_CELL = 200
/** Of the rows that point to one row, such as an order's items. More than this are not shown. */
const MOST_IN_A_GROUP = 6
const MOST_FETCHED = SAMPLE_SIZE * MOST_IN_A_GROUP
/** An item's order, and that order's customer. */
const LEVELS_UP = 2

export type DataRow = Record<string, Value>

/** The rows of `from` whose `column` holds a value of `key` in `to`. */
interface Link {
  from: Table
  column: string
  to: Table
  key: string
}

export interface PlacedRow {
  table: Table
  row: DataRow
}

/** All queries are made by `sample`, so that the rest can be asked without waiting. */
export class LinkedRows {
  private readonly links = new Map<Table, Link[]>()
  private readonly samples = new Map<Table, DataRow[]>()
  private readonly groups = new Map<string, DataRow[]>()

  constructor(
    private readonly database: Database,
    private readonly seed: string,
    /** Whether other rows belong to a table's, as orders do to a customer. A user may mean any of those. */
    private readonly ownsRows: (table: Table) => boolean,
  ) {}

  async sample(table: Table): Promise<DataRow[]> {
    const known = this.samples.get(table)
    if (known) return known
    const texts = columnsOf(table).map((name) => textOf(table, name))
    const order = `md5(concat_ws('|', ${quoteText(this.seed, dialectOf(table))}, ${texts.join(', ')}))`
    const rows = await this.select(table, `ORDER BY ${order}`, SAMPLE_SIZE)
    this.samples.set(table, rows)

    await this.fetchParents(table, rows, LEVELS_UP)
    const siblings: DataRow[] = []
    for (const {column, to} of await this.linksFrom(table))
      if (this.ownsRows(to)) siblings.push(...(await this.fetch(table, column, rows, column)))
    await this.fetchParents(table, siblings, 1)
    for (const other of this.database.tables) {
      const mayPoint = other.keys.foreign.length > 0 || [...joinCandidates(other, [table])].length > 0
      for (const {to, column, key} of mayPoint ? await this.linksFrom(other) : [])
        for (const held of to === table ? [siblings, rows] : [])
          await this.fetchParents(other, await this.fetch(other, column, held, key), 1)
    }
    return rows
  }

  /** The rows that it points to, and those that they point to. */
  parentsOf({table, row}: PlacedRow, levels = LEVELS_UP): PlacedRow[] {
    return (levels > 0 ? (this.links.get(table) ?? []) : []).flatMap(({column, to, key}) =>
      this.group(to, key, row[column]).flatMap((parent) => [parent, ...this.parentsOf(parent, levels - 1)]),
    )
  }

  /** The rows that point to it, and the other rows of its owner. Each such list is whole, or absent. */
  relativesOf({table, row}: PlacedRow): PlacedRow[] {
    const all = [...this.links.values()].flat()
    const owners = all.filter(({from, to}) => from === table && this.ownsRows(to))
    return [
      ...all.filter(({to}) => to === table).flatMap(({from, column, key}) => this.group(from, column, row[key])),
      ...owners.flatMap(({column}) => this.group(table, column, row[column])),
    ].flatMap((relative) => [relative, ...this.parentsOf(relative, 1)])
  }

  private group(table: Table, column: string, value: Value | undefined): PlacedRow[] {
    return (this.groups.get(groupKey(table, column, value)) ?? []).map((row) => ({table, row}))
  }

  private async linksFrom(from: Table): Promise<Link[]> {
    const {keys} = await this.database.profile(from)
    const links = keys.foreign.flatMap(({columns: [column, more], table, references: [key]}): Link[] => {
      const to = this.database.tables.find(({uri}) => uri === table)
      const isUsable = to && to !== from && column && key && !more
      return isUsable && columnsOf(from).includes(column) && columnsOf(to).includes(key)
        ? [{from, column, to, key}]
        : []
    })
    this.links.set(from, links)
    return links
  }

  private async fetchParents(table: Table, rows: readonly DataRow[], levels: number): Promise<void> {
    for (const {column, to, key} of levels > 0 ? await this.linksFrom(table) : [])
      await this.fetchParents(to, await this.fetch(to, key, rows, column), levels - 1)
  }

  /** The rows of `table` whose `column` has a value that `key` has in `rows`. */
  private async fetch(table: Table, column: string, rows: readonly DataRow[], key: string): Promise<DataRow[]> {
    const values = unique(
      rows.flatMap((row) => (row[key] === null ? [] : quoteText(String(row[key]), dialectOf(table)))),
    )
    if (values.length === 0) return []
    const text = textOf(table, column)
    const few = `SELECT ${text} FROM ${sqlName(table)} WHERE ${text} IN (${values.join(', ')}) GROUP BY 1 HAVING count(*) <= ${MOST_IN_A_GROUP}`
    const order = columnsOf(table).map((_, at) => at + 1)
    const found = await this.select(
      table,
      `WHERE ${text} IN (${few}) ORDER BY ${text}, ${order.join(', ')}`,
      MOST_FETCHED,
    )
    const groups = [...groupBy(found, (row) => groupKey(table, column, row[column]))]
    // The limit may have cut the last group short.
    for (const [name, group] of found.length < MOST_FETCHED ? groups : groups.slice(0, -1)) this.groups.set(name, group)
    return found
  }

  private async select(table: Table, clauses: string, maxRows: number): Promise<DataRow[]> {
    const names = columnsOf(table)
    const list = names.map((name) => quoteName(name, dialectOf(table))).join(', ')
    const {rows} = await this.database.query(`SELECT ${list} FROM ${sqlName(table)} ${clauses} LIMIT ${maxRows}`, {
      maxRows,
    })
    return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, shown(cells[at] ?? null)])))
  }
}

function columnsOf({columns}: Table): string[] {
  return columns.flatMap(({name, type}) => (familyOf(type) === 'other' ? [] : name)).slice(0, MOST_COLUMNS)
}

function textOf(table: Table, column: string): string {
  return `CAST(${quoteName(column, dialectOf(table))} AS STRING)`
}

function groupKey({uri}: Table, column: string, value: Value | undefined): string {
  return JSON.stringify([uri, column, String(value)])
}

/** A column is withheld by a sample of its cells, so a remark in another row may still hold a phone number. */
function shown(cell: Value): Value {
  return typeof cell === 'string' && /\p{L} |@/u.test(cell) ? maskPersonalData(cell).slice(0, LONGEST_CELL) : cell
}
