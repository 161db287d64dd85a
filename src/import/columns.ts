// Which field of a case each column of a file fills.
import {parse} from 'yaml'
import {z} from 'zod'
import {folded} from '../text/printable.js'
import {packagedTemplate, type Templates} from '../workspace/templates.js'

const HEADERS_FILE = 'import/columns.yaml'
const MAX_HEADER_LENGTH = 60

export const FIELDS = [
  'question',
  'history',
  'choices',
  'answer',
  'facts',
  'guidelines',
  'evidence',
  'document',
  'category',
  'behavior',
  'language',
  'status',
  'tags',
  'expectations',
  'expected_response_contains',
  'expected_tools',
  'expected_tool_calls',
  'forbidden_tools',
  'expected_routes',
  'max_steps',
  'expected_sql',
  'expected_sql_contains',
  'expected_result',
  'as_of',
  'scenario',
  'goal',
  'persona',
  'knows',
  'later',
  'confirm',
  'max_turns',
] as const

export type Field = (typeof FIELDS)[number]
/** What becomes of a column. */
export type Use = Field | 'tag' | 'ignore'
export type Uses = Readonly<Record<string, Use>>

const headersSchema = z.partialRecord(z.enum(FIELDS), z.array(z.string()))

interface Claim {
  use: Use
  /** Of several columns that claim a field, the lowest gets it. */
  rank: number
}

/** The headers that are known without `--map`. A workspace's own come before the packaged ones. */
export class Glossary {
  private readonly claims = new Map<string, Claim>()

  constructor(templates: Templates) {
    const own = templates.yaml(HEADERS_FILE, headersSchema)
    const packaged = headersSchema.parse(parse(packagedTemplate(HEADERS_FILE)))
    for (const headers of [own, packaged]) {
      for (const use of FIELDS) {
        const names = headers[use] ?? []
        for (const name of names.includes(use) ? names : [use, ...names]) {
          if (!this.claims.has(folded(name))) this.claims.set(folded(name), {use, rank: this.claims.size})
        }
      }
    }
  }

  /** A header such as `질문 (Question)` or `Answer (required)` counts as what stands before the bracket. */
  claimOf(header: string): Claim | undefined {
    const whole = this.claims.get(folded(header))
    const start = whole ? undefined : this.claims.get(folded(header.split(/[(（[/\n]/, 1)[0] ?? ''))
    return whole ?? (start && {...start, rank: start.rank + this.claims.size})
  }

  /** Leaves out `A`, `SQL` and `Scenario`, which are as often a grade or a category in the rows below. */
  isSureHeader(cell: string): boolean {
    const use = cell.length <= MAX_HEADER_LENGTH && !/^(?:[a-z]|sql)$/i.test(cell) ? this.claimOf(cell)?.use : undefined
    return use !== undefined && use !== 'scenario'
  }
}

/** Gives out the fields: first as `--map` says, then as the file's dialect does, then by the glossary. */
export class Columns {
  private readonly claims = new Map<string, Claim | undefined>()

  constructor(
    private readonly glossary: Glossary,
    private readonly dialect: Uses = {},
    private readonly mapped: Uses = {},
  ) {}

  usesOf(columns: readonly string[]): Map<string, Use> {
    const uses = new Map<string, Use>(columns.map((column) => [column, 'tag']))
    const taken = new Set<Use>()
    const rankOf = (column: string): number => this.claimOf(column)?.rank ?? 0
    for (const column of columns.toSorted((a, b) => rankOf(a) - rankOf(b))) {
      const use = this.claimOf(column)?.use
      if (!use || taken.has(use)) continue
      uses.set(column, use)
      if (use !== 'ignore' && use !== 'tags') taken.add(use)
    }
    return uses
  }

  isMapped(column: string): boolean {
    return Object.keys(this.mapped).some((name) => sameHeader(name, column))
  }

  claimOf(column: string): Claim | undefined {
    if (!this.claims.has(column)) {
      const claim = claimIn(this.mapped, column, -2) ?? claimIn(this.dialect, column, -1)
      this.claims.set(column, claim ?? this.glossary.claimOf(column))
    }
    return this.claims.get(column)
  }
}

/** Of two columns for one field, the one that is listed first gets it. */
function claimIn(uses: Uses, column: string, rank: number): Claim | undefined {
  const entries = Object.entries(uses)
  const at = entries.findIndex(([name]) => sameHeader(name, column))
  const use = entries[at]?.[1]
  return use && {use, rank: rank + at / entries.length}
}

export function sameHeader(a: string, b: string): boolean {
  return a === b || (folded(a) !== '' && folded(a) === folded(b))
}
