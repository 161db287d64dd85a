// Which columns name a thing, and which tell two things of one name apart.
import type {ColumnProfile, TableProfile} from '../../sql/table.js'
import type {Glossary, Term} from './glossary.js'

export interface Entity {
  /** Its name, or a first and a last name. */
  labels: ColumnProfile[]
  key?: ColumnProfile
}

/** What a row of this table is called. */
export function ownEntity(
  {columns, keys, rowCount}: TableProfile,
  glossary: Glossary,
  noun?: Term,
): Entity | undefined {
  const texts = columns.filter(({kind}) => kind === 'text' || kind === 'category')
  const spelled = (pattern: RegExp): ColumnProfile[] =>
    texts.filter(({name}) => pattern.test(glossary.term(name).words.join('')))
  const [first, last] = [spelled(/^(?:first|given)name$/), spelled(/^(?:last|family|sur)name$/)]
  const isOwnName = ({name, distinct}: ColumnProfile): boolean => {
    const term = glossary.term(name)
    const owner = term.role === 'name' ? glossary.owner(term) : term
    const isOwn = !owner || owner.text === noun?.text || (distinct === rowCount && isNamed(owner))
    return isOwn && distinct * 2 > rowCount
  }
  const labels = first[0] && last[0] ? [first[0], last[0]] : texts.filter(isOwnName).slice(0, 1)
  const key = keys.primary.length === 1 ? columns.find(({name}) => name === keys.primary[0]) : undefined
  return labels.length > 0 ? {labels, key} : undefined
}

/** For `customer_name`, the `customer_id` beside it. */
export function keyBeside(
  label: ColumnProfile,
  {columns}: TableProfile,
  glossary: Glossary,
): ColumnProfile | undefined {
  const term = glossary.term(label.name)
  const owner = term.role === 'name' ? glossary.owner(term) : term
  return (
    owner && columns.find(({name, kind}) => kind === 'id' && glossary.owner(glossary.term(name))?.text === owner.text)
  )
}

/** What one row is, going by the table's key, then its name. */
export function rowNoun({table, keys, columns, rowCount}: TableProfile, glossary: Glossary): Term | undefined {
  const ownerOf = (column: string): Term | undefined => glossary.owner(glossary.term(column))
  const byKey = keys.primary.length === 1 ? ownerOf(keys.primary[0] ?? '') : undefined
  const byTable = glossary.noun(table.name.split('.').at(-1) ?? '')
  const byNames = columns
    .filter(({kind, distinct}) => kind === 'text' && distinct === rowCount)
    .map(({name}) => ownerOf(name))
  const known = [byKey, byTable, ...byNames].find(
    (noun) => noun && (noun.role === 'event' || isNamed(noun) || noun.role === 'group'),
  )
  // A word that the glossary lacks is trusted if both agree on it, or if the table is its plural.
  const isPlural = /^[a-z]{3,}s$/i.test(table.name) && !byTable.role
  return known ?? (byKey?.text === byTable.text || isPlural ? byTable : undefined)
}

export function isNamed({role}: Term): boolean {
  return role === 'person' || role === 'thing'
}
