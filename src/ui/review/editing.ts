// Changing a case's words: inline, in the user's editor, or by writing a new one.
import {unique} from '../../base/collections.js'
import {CasemillError, InputError} from '../../base/errors.js'
import type {Case} from '../../case/schema.js'
import {CATEGORY_BEHAVIORS} from '../../case/vocabulary.js'
import {fromForm, toForm} from '../../review/case-form.js'
import {edited, newCase} from '../../review/changes.js'
import {needsVerifying, verified} from '../../review/verify.js'
import {wordingOf, type Wording} from '../../review/wording.js'
import {oneLine} from '../../text/printable.js'
import type {Desk} from './desk.js'
import type {Dialog, Next} from './dialog.js'
import {Form} from './form.js'
import {span} from './lines.js'
import {Menu, type Choice} from './menu.js'
import {TextField} from './text-field.js'

const COMPLAINT = /^# ! .*\r?\n/
const FIELDS = {
  question: 'messages',
  answer: 'expected_response',
  sql: 'expected_sql',
  toolCalls: 'expected_tool_calls',
} as const

export function editInline(desk: Desk, shown: Case): Dialog {
  return wordingForm(desk, desk.labels.text('title.edit'), wordingOf(shown), (after) =>
    whenVerified(desk, shown, edited(shown, after), (testCase) => {
      saveEdit(desk, testCase)
      const lostFacts = after.facts.length > 0 && !testCase.expectations.expected_facts
      if (lostFacts) desk.notice = span(desk.labels.text('done.facts_removed'), 'warn')
    }),
  )
}

export function addCase(desk: Desk): Dialog {
  const {session, labels} = desk
  const choice = (category: string): Choice => ({
    label: labels.name('category', category),
    note: category,
    pick: () => {
      const title = labels.text('title.add', {category: labels.name('category', category)})
      const form = wordingForm(desk, title, wordingOf({category, messages: [], expectations: {}}), (wording) =>
        whenVerified(desk, undefined, newCase({...wording, category}), (testCase) => {
          session.put('add', testCase)
          desk.notice = span(labels.text('done.add'), 'good')
        }),
      )
      return Object.assign(form, {besideSource: false, tall: true})
    },
  })
  const categories = unique([...CATEGORY_BEHAVIORS.keys(), ...session.census.of('category').keys()])
  return new Menu(labels.text('title.category'), categories.map(choice), (typed) => ({
    ...choice(typed),
    note: labels.text('choice.new_category'),
  }))
}

/** A faulty form reopens with the fault on top. Closed unchanged, it waits as a draft for the next try. */
export function editInEditor(desk: Desk, shown: Case): void {
  const {labels, drafts} = desk
  const given = drafts.get(shown.id) ?? `# ${labels.text('editor.header', {id: shown.id})}\n${toForm(shown)}`
  const text = desk.edit(given)
  drafts.delete(shown.id)
  const reopen = (error: unknown): void => {
    if (!(error instanceof CasemillError) || desk.quit) throw error
    const complaint = labels.text('editor.fault', {problem: oneLine(error.message)})
    drafts.set(shown.id, `# ! ${complaint}\n${text.replace(COMPLAINT, '')}`)
    if (text === given) throw new InputError(error.code, `${complaint} ${labels.text('editor.draft')}`)
    editInEditor(desk, shown)
  }
  try {
    whenVerified(
      desk,
      shown,
      text.trim() ? fromForm(text, shown) : shown,
      (testCase) => saveEdit(desk, testCase),
      reopen,
    )
  } catch (error) {
    reopen(error)
  }
}

/** Saves at once, unless SQL has to run or tool calls be checked first. The dialog stays open until they have passed. */
function whenVerified(
  desk: Desk,
  before: Case | undefined,
  typed: Case,
  save: (testCase: Case) => void,
  onFault?: (error: unknown) => void,
): Next {
  if (!needsVerifying(before, typed)) return save(typed)
  desk.notice = span(desk.labels.text('done.verifying'), 'faint')
  const verifyAndSave = async (): Promise<void> => {
    const testCase = await verified(desk.session.set.workspace, before, typed)
    if (!desk.quit) save(testCase)
    desk.dialog = undefined
  }
  desk.task = () => verifyAndSave().catch(onFault)
  return desk.dialog
}

function saveEdit(desk: Desk, testCase: Case): void {
  const changed = desk.session.put('edit', testCase)
  if (changed) desk.drafts.delete(testCase.id)
  desk.notice = span(desk.labels.text(changed ? 'done.edit' : 'done.nothing'), changed ? 'good' : 'faint')
}

function wordingForm({labels}: Desk, title: string, initial: Wording, save: (wording: Wording) => Next): Form {
  const factsLabel = labels.name('field', 'expected_facts')
  const keys = (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).filter((key) => initial[key] !== undefined)
  const fields = [
    ...keys.map((key) => new TextField(labels.name('field', FIELDS[key]), initial[key])),
    ...initial.facts.map((fact) => new TextField(factsLabel, fact)),
  ]
  const submit = (texts: string[]): Next => {
    const facts = texts.slice(keys.length).filter((fact) => fact.trim())
    const wording = {...initial, ...Object.fromEntries(keys.map((key, index) => [key, texts[index]])), facts}
    if (!wording.question.trim()) throw new InputError('bad_case', labels.text('done.no_question'))
    return save(wording)
  }
  return new Form(title, fields, submit, factsLabel)
}
