import {InputError} from '../base/errors.js'
import {didYouMean} from '../base/wording.js'
import type {Source} from '../workspace/config-schema.js'
import type {Column} from './table.js'

/** Applies what the config says of a source's columns, which it names as `column` or `table.column`, in any case. */
export class ColumnSettings {
  private readonly seen = new Set<string>()

  constructor(readonly source: Source) {}

  isHidden(table: string, column: string): boolean {
    const spellings = spellingsOf(table, column)
    for (const spelling of spellings) this.seen.add(spelling)
    return this.source.hide?.some((name) => spellings.includes(fold(name))) ?? false
  }

  /** The columns that aren't hidden, with their descriptions. */
  visible(table: string, columns: readonly Column[]): Column[] {
    const described = Object.entries(this.source.columns ?? {}).sort(([a], [b]) => b.length - a.length)
    return columns
      .filter(({name}) => !this.isHidden(table, name))
      .map(({name, type, unit, description: declared}) => {
        const description = described.find(([key]) => spellingsOf(table, name).includes(fold(key)))?.[1] ?? declared
        return {name, type, ...(unit && {unit}), ...(description && {description})}
      })
  }

  /** Call once all of a source's columns were seen. A slip under `hide` would show a model what it must not see. */
  unknownName(): InputError | undefined {
    const named = {hide: this.source.hide ?? [], columns: Object.keys(this.source.columns ?? {})}
    for (const [key, names] of Object.entries(named)) {
      const unknown = names.find((name) => !this.seen.has(fold(name)))
      if (!unknown) continue
      const hint = didYouMean(unknown, [...this.seen]).replace(' Did', '; did')
      return new InputError(
        'unknown_column',
        `it has no column "${unknown}", which casemill.yaml names under "${key}"${hint}`,
      )
    }
    return undefined
  }
}

function spellingsOf(table: string, column: string): string[] {
  return [column, `${table}.${column}`, `${table.split('.').at(-1)}.${column}`].map(fold)
}

function fold(name: string): string {
  return name.normalize('NFC').toLowerCase()
}
