import {compareText} from '../../base/collections.js'
import {STATUSES} from '../../case/schema.js'
import type {Filter} from '../../review/filter.js'
import type {Labels} from '../../review/labels.js'
import type {Desk} from './desk.js'
import type {Dialog} from './dialog.js'
import {prompt} from './form.js'
import {Menu, numbered} from './menu.js'

export function chooseFilter({session, labels}: Desk): Dialog {
  const {census, counts, filter} = session
  const narrow = (part: Filter) => (): void => session.setFilter({...filter, ...part})
  const pickFrom = (facet: 'category' | 'document', part: (name?: string) => Filter) => (): Dialog => {
    const names = [...census.of(facet)].sort(([a], [b]) => compareText(a, b))
    return new Menu(labels.text(`choice.${facet}`), [
      {label: labels.text('choice.any'), pick: narrow(part())},
      ...names.map(([name, count]) => ({
        label: labels.name(facet, name),
        note: String(count),
        pick: narrow(part(name)),
      })),
    ])
  }
  return new Menu(labels.text('title.filter'), [
    ...numbered([
      ...STATUSES.map((it) => ({
        label: labels.name('status', it),
        note: String(counts[it]),
        pick: narrow({status: [it]}),
      })),
      {label: labels.text('choice.any_status'), note: String(census.total), pick: narrow({status: []})},
    ]),
    {
      key: 'c',
      label: labels.text('choice.category'),
      pick: pickFrom('category', (name) => ({category: name ? [name] : []})),
    },
    {key: 'd', label: labels.text('choice.document'), pick: pickFrom('document', (document) => ({document}))},
    {key: 'x', label: labels.text('choice.clear'), pick: () => session.setFilter({})},
  ])
}

export function search({session, labels}: Desk): Dialog {
  const {filter} = session
  return prompt(labels.text('title.search'), (text) => session.setFilter({...filter, search: text}), filter.search)
}

export function describeFilter(
  {status = [], category = [], tag = [], document, search}: Filter,
  labels: Labels,
): string {
  const parts = [
    ...status.map((name) => labels.name('status', name)),
    ...category.map((name) => labels.name('category', name)),
    ...tag,
    search && `"${search}"`,
    document,
  ]
  return parts.filter(Boolean).join(', ') || labels.text('choice.any')
}
