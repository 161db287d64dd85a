import {isBlank} from '../../formats/records/cells.js'
import {badRow, isRecord, type Values} from '../../formats/records/rows.js'
import {recordOf, textOf} from '../values.js'
import type {ImportDialect, Surroundings} from './dialect.js'
import {assertionOf, columnsOf} from './promptfoo-assertions.js'

const VARIABLE = /\{\{\s*(\w+)\s*\}\}/g
const IN_FILE = 'file://'

/** The `tests` of a config, a list of tests, or a CSV of them. No file that they refer to is opened, and no code is run. */
export const promptfoo: ImportDialect = {
  name: 'promptfoo',
  recognises: (has, {columns}) => has('vars') || has('assert') || columns.some((name) => name.startsWith('__expected')),
  // A variable called "language" is as often the one to translate into, and a "goal" is for the prompt.
  uses: {language: 'tag', goal: 'tag'},
  reshaper: (surroundings) => (record) =>
    flatTest('vars' in record || 'assert' in record ? record : testOfRow(record), surroundings),
}

function testOfRow(row: Values): Values {
  const cells = Object.entries(row).filter(([, value]) => !isBlank(value))
  const isAssertion = ([name]: [string, unknown]): boolean => name.startsWith('__expected')
  const settings = cells.filter((cell) => cell[0].startsWith('__') && !isAssertion(cell))
  return {
    vars: Object.fromEntries(Object.entries(row).filter(([name]) => !name.startsWith('__'))),
    assert: cells.filter(isAssertion).map(([, text]) => assertionOf(textOf(text))),
    metadata: Object.fromEntries(
      settings.map(([name, value]) => [name.replace(/^__(?:metadata:)?|\[\]$/g, ''), value]),
    ),
  }
}

function flatTest({vars, assert, options, ...others}: Values, {outer, columns}: Surroundings): Values {
  if (typeof vars === 'string') throw badRow(`its variables are in ${vars}, which is not read`)
  const defaults = recordOf(outer.defaultTest) ?? {}
  const variables = {...recordOf(defaults.vars), ...recordOf(vars)}
  const transform = recordOf(options)?.transform ?? recordOf(defaults.options)?.transform
  const assertions = [defaults.assert, assert]
    .flat()
    .filter(isRecord)
    .map((it) => ({transform, ...it, value: typeof it.value === 'string' ? filled(it.value, variables) : it.value}))

  const isAsked = Object.keys(variables).some((name) => columns.claimOf(name)?.use === 'question')
  const prompt = isAsked ? undefined : [outer.prompts].flat().find(isInlinePrompt)
  const inline = Object.entries(variables).map(([name, value]) =>
    textOf(value).startsWith(IN_FILE) ? [`${name}_file`, textOf(value).slice(IN_FILE.length)] : [name, value],
  )
  return {
    ...(prompt && {prompt: filled(prompt, variables)}),
    ...others,
    ...(Object.fromEntries(inline) as Values),
    ...columnsOf(assertions),
  }
}

function isInlinePrompt(prompt: unknown): prompt is string {
  return typeof prompt === 'string' && prompt.includes('{{') && !prompt.startsWith(IN_FILE)
}

function filled(template: string, variables: Values): string {
  return template.replace(VARIABLE, (whole, name: string) =>
    Object.hasOwn(variables, name) ? textOf(variables[name]) : whole,
  )
}
