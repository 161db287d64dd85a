// The fields in which a case is worded.
import {SCENARIO} from '../../case/scenario.js'
import {BRIEF_PARTS} from '../../dataset/brief-text.js'
import type {CaseWording} from '../../review/protocol.js'
import type {Labels} from '../../workspace/labels.js'
import {FormDialog, type Next} from './dialogs.js'
import {TextInput} from './text-input.js'

/** Has a field for each part that `initial` gives. A scenario has no one answer, so it isn't asked for one. */
export function wordingForm(
  labels: Labels,
  title: string,
  category: string,
  initial: CaseWording,
  save: (wording: CaseWording, form: FormDialog) => Next,
): FormDialog {
  const {turns = [], brief} = initial
  const isScenario = category === SCENARIO
  const name = (field: string): string => labels.name('field', field)
  const input = (field: string, text: string | undefined): TextInput | undefined =>
    text === undefined ? undefined : new TextInput(name(field), text)
  const earlier = turns.map(({role}) => new TextInput(`${name('earlier_turns')} · ${labels.name('role', role)}`))
  const question = new TextInput(name(isScenario ? 'opening_line' : 'messages'), initial.question)
  const answer = input('expected_response', isScenario ? initial.answer || undefined : initial.answer)
  const parts = brief ? BRIEF_PARTS.map((part) => new TextInput(labels.text(`brief_form.${part}`), brief[part])) : []
  const [sql, calls] = [input('expected_sql', initial.sql), input('expected_tool_calls', initial.toolCalls)]
  const fixed = [...earlier, question, answer, ...parts, sql, calls].filter((field) => field !== undefined)

  const submit = (texts: string[]): Next => {
    const wording: CaseWording = {
      ...initial,
      question: question.text,
      answer: answer?.text ?? '',
      sql: sql?.text,
      toolCalls: calls?.text,
      brief: brief && {...brief, ...Object.fromEntries(BRIEF_PARTS.map((part, at) => [part, parts[at]?.text]))},
      ...(initial.turns && {turns: turns.map(({role}, at) => ({role, content: texts[at] ?? ''}))}),
      facts: texts.slice(fixed.length).filter((fact) => fact.trim()),
    }
    return save(wording, form)
  }
  const facts = initial.facts.map((fact) => new TextInput(name('expected_facts'), fact))
  const form = new FormDialog(title, [...fixed, ...facts], submit, name('expected_facts'))
  return form
}
