import type {Database} from '../../../sql/database.js'
import type {Table} from '../../../sql/table.js'
import type {Glossary, Term} from '../glossary.js'
import {dimensionsOf, entityOf, readsWell} from './dimensions.js'
import {reachFrom, type Reached} from './joins.js'
import {isQuantity, measuresOf} from './measures.js'
import {Statement} from './statement.js'
import type {Dimension, Measure, Subject} from './subject.js'
import {timelineOf} from './timeline.js'

const MOST_VALUES = 12

/** Works out from a table's profile, names and keys what could be asked about it. */
export async function survey(table: Table, database: Database, glossary: Glossary, today: string): Promise<Subject> {
  const profile = await database.profile(table)
  const reached = await reachFrom(profile, database, glossary)
  const [own] = reached
  const parent =
    own.noun?.role === 'event' ? undefined : reached.find(({hops, noun}) => hops === 1 && noun?.role === 'event')
  const repeated = parent ? undefined : repeatedEvent(own, glossary)
  // With several rows to an order, a row is not an order, whatever the table is called.
  if (repeated && repeated.term.text === own.noun?.text) own.noun = undefined
  const event = [own.noun, parent?.noun, repeated?.term].find((noun) => noun?.role === 'event')
  const isDetail =
    parent !== undefined &&
    measuresOf(parent, parent.noun, glossary).some(({kind, term}) => kind === 'sum' && !isQuantity(term))
  const near = reached.filter((it) => !isDetail || (it !== parent && !it.via.includes(parent)))
  const linked = linkedCount(reached)
  const subject: Subject = {
    table,
    rows: profile.rowCount,
    noun: own.noun,
    measures: preferNative([
      ...measuresOf(own, event, glossary),
      ...[repeated, linked].filter((it) => it !== undefined),
    ]),
    dimensions: preferNative(dimensionsOf(linked ? reached.slice(1, 2) : near, glossary, event !== undefined)),
    self: entityOf(own, glossary),
    timeline: timelineOf(reached, glossary, today),
    totals: profile.columns.flatMap(({name, common}) =>
      common.filter(({value}) => glossary.isTotal(value)).map(({value}) => ({field: {column: name}, value})),
    ),
    isDetail: isDetail || linked !== undefined,
  }
  for (const dimension of subject.dimensions.filter(({labels, values}) => labels[0]?.link && values.length > 0)) {
    dimension.values = await busiestValues(subject, dimension, database)
  }
  return subject
}

/** In its own table each artist has one row. Those worth asking about are the ones that the subject's rows point to. */
async function busiestValues(subject: Subject, by: Dimension, database: Database): Promise<string[]> {
  const statement = new Statement({subject, measure: {kind: 'count', term: by.term, fields: []}, by})
  const label = statement.label(by)
  const {rows} = await database.query(
    statement.text({select: [label], groupBy: [label], orderBy: `COUNT(*) DESC, ${label}`, limit: MOST_VALUES}),
  )
  return rows.flat().map(String).filter(readsWell)
}

/** The orders of a table that has a row for each of their lines. */
function repeatedEvent({profile}: Reached, glossary: Glossary): Measure | undefined {
  for (const {name} of profile.columns.filter(
    ({kind, distinct, nulls}) => kind === 'id' && nulls === 0 && distinct < profile.rowCount,
  )) {
    const term = glossary.owner(glossary.term(name))
    if (term?.role === 'event') return {kind: 'count', term, fields: [{column: name}]}
  }
  return undefined
}

/** A table of nothing but two keys, such as playlist and track, counts the second for each of the first. */
function linkedCount([own, , second]: readonly Reached[]): Measure | undefined {
  const isPairs = own?.profile.columns.length === 2 && second?.hops === 1
  return isPairs && second.noun ? {kind: 'count', term: second.noun, fields: []} : undefined
}

/** Words of the other language are used only if the table has no others. */
function preferNative<T extends {term: Term}>(items: T[]): T[] {
  const native = items.filter(({term}) => !term.foreign)
  return native.length > 0 ? native : items
}
