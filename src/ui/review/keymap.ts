import type {Case} from '../../case/schema.js'
import {bulkActions, chooseGuidelines, decide, settleConflict, undoLast} from './deciding.js'
import type {Desk, Surface} from './desk.js'
import type {Next} from './dialog.js'
import {addCase, editInEditor, editInline} from './editing.js'
import {chooseFilter, search} from './filtering.js'
import {helpPage, historyPage} from './reading.js'

/** One command. Input, the footer and the help page all come from the list of these. */
export interface Binding<D = Desk> {
  /** Its labels are `hint.NAME` and `help.NAME`. */
  name: string
  keys: string[]
  /** The keys as the help page writes them. The footer shows the first word. */
  cap: string
  /** Left out of the footer. */
  quiet?: boolean
  when?: (desk: D) => boolean
  run: (desk: D, key: string) => Next
}

function onCase(run: (desk: Desk, shown: Case) => Next): Pick<Binding, 'when' | 'run'> {
  return {when: ({session}) => Boolean(session.current), run: (desk) => run(desk, desk.session.current as Case)}
}

export const SCROLL: Binding<Surface> = {
  name: 'scroll',
  keys: ['pagedown', ' ', 'pageup'],
  cap: 'PgUp PgDn',
  quiet: true,
  run: (desk, key) => void (desk.page = Math.max(desk.page + (key === 'pageup' ? -1 : 1), 0)),
}

export const QUIT: Binding<Surface> = {
  name: 'quit',
  keys: ['q'],
  cap: 'q Ctrl-C',
  run: (desk) => void (desk.quit = true),
}

const BINDINGS: Binding[] = [
  {name: 'resolve', keys: ['c'], cap: 'c', when: ({session}) => session.conflicts.length > 0, run: settleConflict},
  {name: 'keep', keys: ['y'], cap: 'y', ...onCase((desk, shown) => decide(desk, shown, 'keep'))},
  {name: 'drop', keys: ['n'], cap: 'n', ...onCase((desk, shown) => decide(desk, shown, 'drop'))},
  {name: 'skip', keys: ['s'], cap: 's', ...onCase(({session}) => session.skip())},
  {name: 'edit', keys: ['e'], cap: 'e', ...onCase(editInline)},
  {name: 'editor', keys: ['E'], cap: 'E', ...onCase(editInEditor)},
  {name: 'guidelines', keys: ['g'], cap: 'g', ...onCase(chooseGuidelines)},
  {
    name: 'pending',
    keys: ['enter'],
    cap: 'Enter',
    when: ({session}) => !session.current && session.counts.pending > 0,
    run: ({session}) => session.goToPending(),
  },
  {name: 'add', keys: ['a'], cap: 'a', run: addCase},
  {name: 'undo', keys: ['u'], cap: 'u', when: ({session}) => Boolean(session.lastDeed), run: undoLast},
  {
    name: 'move',
    keys: ['j', 'down', 'right', 'k', 'up', 'left'],
    cap: 'j/k ↓↑ →←',
    run: ({session}, key) => session.move(['j', 'down', 'right'].includes(key) ? 1 : -1),
  },
  {name: 'filter', keys: ['f'], cap: 'f', run: chooseFilter},
  {name: 'search', keys: ['/'], cap: '/', run: search},
  {name: 'bulk', keys: ['b'], cap: 'b', when: ({session}) => session.position.length > 0, run: bulkActions},
  {name: 'history', keys: ['h'], cap: 'h', ...onCase(historyPage)},
  SCROLL,
  {name: 'passage', keys: ['p'], cap: 'p', quiet: true, run: (desk) => void (desk.wholePassage = !desk.wholePassage)},
  {
    name: 'cancel',
    keys: ['escape'],
    cap: 'Esc',
    when: ({session}) => Boolean(session.filter.search),
    run: ({session}) => session.setFilter({...session.filter, search: ''}),
  },
  {name: 'help', keys: ['?'], cap: '?', run: ({labels}) => helpPage(BINDINGS, labels)},
  QUIT,
]

export function activeBindings(desk: Desk): Binding[] {
  return BINDINGS.filter(({when}) => when?.(desk) ?? true)
}
