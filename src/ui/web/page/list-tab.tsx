// Every case, a page at a time, beside what the set still lacks.
import type {VNode} from 'preact'
import {useLayoutEffect, useState} from 'preact/hooks'
import type {MenuOption, ReviewFilter, ReviewView} from '../../../review/protocol.js'
import type {CaseRow} from '../../../review/query-protocol.js'
import {act, openTab} from './actions.js'
import {useAnswer} from './api.js'
import {AddCase} from './case-editor.js'
import {bulkActions, FilterFields} from './case-menus.js'
import {Button, buttonsAt, SearchField, Tick} from './controls.js'
import {openDialog} from './dialogs.js'
import {commandsFrom, type Command, type CommandLook} from './keys.js'
import {Progress, warnings, type TabParts} from './parts.js'
import {shownOf, state, update} from './store.js'
import {say} from './words.js'

const PAGE_ROWS = 50
const GAPS_AT_FIRST = 8

export function listTab(view: ReviewView): TabParts {
  const {selection, listing, list} = state
  const {filter, offset} = listing
  const bulk = bulkActions(view, selection)
  const onSelection = (name: string, key: string, run: () => void, tone?: Command['tone']): Command => ({
    ...{name, run, tone, keys: [key], place: 'main', enabled: selection.length > 0},
  })
  const turn = (name: string, keys: string[], to: number): Command => ({
    ...{name, keys, place: 'pager', enabled: to >= 0 && to < (list?.total ?? 0)},
    run: () => {
      update({listing: {filter, offset: to}})
      scrollTo(0, 0)
    },
  })
  const looks: Record<string, CommandLook> = {
    add: {place: 'tools', tone: 'accent', open: () => openDialog(<AddCase view={view} />)},
    search: {place: 'none', open: () => document.querySelector<HTMLElement>('input[name=search]')?.focus()},
    undo: {place: 'last'},
  }
  const commands = [
    ...commandsFrom(view.commands, looks, act),
    onSelection('drop_selected', 'n', bulk.drop, 'bad'),
    onSelection('guide_selected', 'g', bulk.guideline),
    onSelection('keep_selected', 'y', bulk.keep, 'good'),
    turn('previous_page', ['ArrowLeft', 'k'], offset - PAGE_ROWS),
    turn('next_page', ['ArrowRight', 'j'], offset + PAGE_ROWS),
  ]
  return {
    commands,
    tools: (
      <>
        <div class="buttons">
          {buttonsAt(commands, 'tools')}
          <Button press={() => openTab('review', {type: 'filter', filter})}>{say('button.review_these')}</Button>
        </div>
        <Progress counts={view.counts} />
      </>
    ),
    main: [<Cases view={view} commands={commands} />, list && <Gaps view={view} />],
    reasons: selection.length > 0 && [
      <strong>{say('web.selected', {count: selection.length})}</strong>,
      <Button class="chip" press={() => update({selection: []})}>
        {say('button.unselect')}
      </Button>,
    ],
  }
}

function Cases({view, commands}: {view: ReviewView; commands: Command[]}): VNode {
  const {list, listing, selection} = state
  const {filter, offset} = listing
  // A ticked row that is filtered out of view must not be decided with the rest.
  const setFilter = (it: ReviewFilter): void => update({listing: {filter: it, offset: 0}, selection: []})
  const [typed, setTyped] = useState(filter.search ?? '')
  useLayoutEffect(() => {
    if (typed === (filter.search ?? '')) return undefined
    const timer = setTimeout(() => setFilter({...filter, search: typed}), 150)
    return () => clearTimeout(timer)
  }, [typed, filter])

  const {result, error} = useAnswer({type: 'list', filter, offset, limit: PAGE_ROWS}, view)
  useLayoutEffect(() => {
    if (!result) return
    const isPastEnd = result.rows.length === 0 && offset > 0
    const now = new Map(result.rows.map((row) => [row.id, shownOf(row)]))
    const asShown = state.selection.map((it) => now.get(it.id) ?? it)
    // Not while the page is being drawn.
    queueMicrotask(() => update({list: result, selection: asShown, ...(isPastEnd && {listing: {filter, offset: 0}})}))
  }, [result])

  const {rows = [], total = 0} = list ?? {}
  const ticked = new Set(selection.map(({id}) => id))
  const tick = (some: CaseRow[], on: boolean): void => {
    const others = selection.filter(({id}) => !some.some((row) => row.id === id))
    update({selection: on ? [...others, ...some.map(shownOf)] : others})
  }
  const allTicked = rows.length > 0 && rows.every(({id}) => ticked.has(id))
  const [previous, next] = buttonsAt(commands, 'pager')
  const pager = list && total > 0 && (
    <div class="pager">
      {previous}
      <span>{say('web.rows', {first: list.offset + 1, last: list.offset + rows.length, total})}</span>
      {next}
    </div>
  )
  return (
    <article class="card cases">
      <div class="filters">
        <SearchField name="search" label={say('web.search_cases')} value={typed} set={setTyped} />
        <FilterFields {...{view, filter}} set={setFilter} />
      </div>
      {warnings(error ? [error.message] : [])}
      <div class="rows">
        <div class="line heading">
          <Tick label={say('web.select_page')} on={allTicked} press={() => tick(rows, !allTicked)} />
          <small>{say(list ? (total > 0 ? 'web.select_page' : 'end.empty') : 'web.loading')}</small>
          {pager}
        </div>
        {rows.map((row) => (
          <Row key={row.id} row={row} on={ticked.has(row.id)} press={() => tick([row], !ticked.has(row.id))} />
        ))}
        {total > PAGE_ROWS && <div class="line heading">{pager}</div>}
      </div>
    </article>
  )
}

function Row({row, on, press}: {row: CaseRow; on: boolean; press: () => void}): VNode {
  const {id, status, category, question, answer, flagged, conflict} = row
  return (
    <div class="line">
      <Tick label={question} {...{on, press}} />
      <Button class="case" press={() => openTab('review', {type: 'open', id})}>
        <span class="words">
          <strong>{question}</strong>
          <small>{answer}</small>
        </span>
        <span class="badges">
          {conflict && <span class="badge bad">{say('web.conflict')}</span>}
          {flagged && <span class="badge warn">{say('web.flagged')}</span>}
          <span class="badge">{category}</span>
          <span class={`badge ${status}`}>{say(`status.${status}`)}</span>
        </span>
      </Button>
    </div>
  )
}

function Gaps({view}: {view: ReviewView}): VNode {
  const {result, error} = useAnswer({type: 'gaps'}, view)
  const {categories = [], documents = []} = result ?? {}
  const showPending = (category: string): void =>
    update({listing: {filter: {status: ['pending'], category: [category]}, offset: 0}, selection: []})
  return (
    <aside class="card gaps">
      <h2>{say('web.gaps')}</h2>
      {warnings(error ? [error.message] : [])}
      {!error && categories.length + documents.length === 0 && (
        <small>{say(result ? 'web.no_gaps' : 'web.loading')}</small>
      )}
      <GapList
        title={say('web.gap_categories')}
        gaps={categories}
        add={(category) => openDialog(<AddCase {...{view, category}} />)}
        showPending={showPending}
      />
      <GapList
        title={say('web.gap_documents')}
        gaps={documents}
        add={(uri) => openDialog(<AddCase {...{view, uri}} />)}
      />
    </aside>
  )
}

interface GapListProps {
  title: string
  gaps: MenuOption[]
  add: (value: string) => void
  showPending?: (value: string) => void
}

function GapList({title, gaps, add, showPending}: GapListProps): VNode | null {
  const [most, setMost] = useState(GAPS_AT_FIRST)
  if (gaps.length === 0) return null
  return (
    <section>
      <h3>{title}</h3>
      {gaps.slice(0, most).map(({value, label, count = 0}) => (
        <div class="gap" key={value}>
          <span>{label}</span>
          {count > 0 && (
            <Button class="quiet" press={() => showPending?.(value)}>
              {say('count.pending', {count})}
            </Button>
          )}
          <Button aria-label={`${say('button.add')}: ${label}`} press={() => add(value)}>
            + {say('button.add_one')}
          </Button>
        </div>
      ))}
      {gaps.length > most && (
        <Button class="quiet" press={() => setMost(most + PAGE_ROWS)}>
          {say('button.more', {count: gaps.length - most})}
        </Button>
      )}
    </section>
  )
}
