// Changing a case's words: inline, in the user's editor, or by writing a new one.
import {unique} from '../../base/collections.js'
import {CasemillError, InputError} from '../../base/errors.js'
import {questionOf} from '../../case/case.js'
import type {Case} from '../../case/schema.js'
import {CATEGORY_BEHAVIORS} from '../../case/vocabulary.js'
import {fromForm, toForm} from '../../review/case-form.js'
import {edited, newCase} from '../../review/changes.js'
import {oneLine} from '../../text/printable.js'
import type {Desk} from './desk.js'
import type {Dialog} from './dialog.js'
import {Form} from './form.js'
import {span} from './lines.js'
import {Menu, type Choice} from './menu.js'
import {TextField} from './text-field.js'

interface Wording {
  question: string
  answer: string
  facts: string[]
}

const COMPLAINT = /^# ! .*\r?\n/

export function editInline(desk: Desk, shown: Case): Dialog {
  const {expected_response: answer = '', expected_facts: facts = []} = shown.expectations
  const before = {question: questionOf(shown), answer, facts}
  return wordingForm(desk, desk.labels.text('title.edit'), before, (after) => {
    const testCase = edited(shown, after)
    saveEdit(desk, testCase)
    const lostFacts = after.facts.length > 0 && !testCase.expectations.expected_facts
    if (lostFacts) desk.notice = span(desk.labels.text('done.facts_removed'), 'warn')
  })
}

export function addCase(desk: Desk): Dialog {
  const {session, labels} = desk
  const choice = (category: string): Choice => ({
    label: labels.name('category', category),
    note: category,
    pick: () => {
      const title = labels.text('title.add', {category: labels.name('category', category)})
      const form = wordingForm(desk, title, {question: '', answer: '', facts: []}, (wording) => {
        session.put('add', newCase({...wording, category}))
        desk.notice = span(labels.text('done.add'), 'good')
      })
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
  let given = drafts.get(shown.id) ?? `# ${labels.text('editor.header', {id: shown.id})}\n${toForm(shown)}`
  for (;;) {
    const text = desk.edit(given)
    drafts.delete(shown.id)
    try {
      return saveEdit(desk, text.trim() ? fromForm(text, shown) : shown)
    } catch (error) {
      if (!(error instanceof CasemillError)) throw error
      const complaint = labels.text('editor.fault', {problem: oneLine(error.message)})
      const draft = `# ! ${complaint}\n${text.replace(COMPLAINT, '')}`
      drafts.set(shown.id, draft)
      if (text === given) throw new InputError(error.code, `${complaint} ${labels.text('editor.draft')}`)
      given = draft
    }
  }
}

function saveEdit(desk: Desk, testCase: Case): void {
  const changed = desk.session.put('edit', testCase)
  if (changed) desk.drafts.delete(testCase.id)
  desk.notice = span(desk.labels.text(changed ? 'done.edit' : 'done.nothing'), changed ? 'good' : 'faint')
}

function wordingForm({labels}: Desk, title: string, initial: Wording, save: (wording: Wording) => void): Form {
  const factsLabel = labels.name('field', 'expected_facts')
  const fields = [
    new TextField(labels.name('field', 'messages'), initial.question),
    new TextField(labels.name('field', 'expected_response'), initial.answer),
    ...initial.facts.map((fact) => new TextField(factsLabel, fact)),
  ]
  const submit = ([question = '', answer = '', ...facts]: string[]): void => {
    if (!question.trim()) throw new InputError('bad_case', labels.text('done.no_question'))
    save({question, answer, facts: facts.filter((fact) => fact.trim())})
  }
  return new Form(title, fields, submit, factsLabel)
}
