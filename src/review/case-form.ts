// A case as YAML for a person to edit, and back.
import {Document, isScalar, parseDocument, Scalar, visit, type Node} from 'yaml'
import {z} from 'zod'
import {InputError, messageOf} from '../base/errors.js'
import {sameValue} from '../base/hash.js'
import {didYouMean} from '../base/wording.js'
import {questionOf, withQuestion} from '../case/case.js'
import {isScenario, SCENARIO, scenarioOf} from '../case/scenario.js'
import {BEHAVIORS, caseProblem, expectationsSchema, messageSchema, type Case} from '../case/schema.js'
import {BRIEF_PARTS} from '../dataset/brief-text.js'
import {looksLikeBrief, readBrief} from '../dataset/brief.js'
import {categoryName} from '../dataset/changes.js'
import {isRecord} from '../formats/records/rows.js'
import {normalized} from '../text/printable.js'

const EXPECTATIONS = Object.keys(expectationsSchema.shape)
const TYPED = ['expected_tool_calls', 'expected_result', 'max_steps', 'scenario']
const TEXT_EXPECTATIONS = EXPECTATIONS.filter((key) => !TYPED.includes(key))
const LISTS = TEXT_EXPECTATIONS.filter((key) => !['expected_response', 'expected_sql', 'as_of'].includes(key))
const BLOCKS = [['expected_response'], ['expected_sql'], ['scenario', 'goal'], ['scenario', 'persona']]

const formSchema = z.strictObject({
  earlier_turns: z.array(messageSchema).nullish(),
  question: z.string().regex(/\S/, 'must not be empty'),
  category: z.string(),
  behavior: z.enum(BEHAVIORS),
  tags: z.record(z.string(), z.string()).nullish(),
  expectations: z.record(z.string(), z.unknown()).nullish(),
})

export function toForm(testCase: Case): string {
  const {messages, category, behavior, tags, expectations} = testCase
  const blank = (): Scalar => Object.assign(new Scalar(null), {source: ''})
  const earlier = messages.slice(0, questionIndex(testCase))
  const brief = scenarioOf(testCase)
  const blanks = (keys: readonly string[]): object => Object.fromEntries(keys.map((key) => [key, blank()]))
  const showsBrief = brief ?? (category === SCENARIO && expectations.scenario === undefined)
  const form = new Document({
    earlier_turns: earlier.length > 0 ? earlier : undefined,
    question: questionOf(testCase),
    category,
    behavior,
    tags: Object.keys(tags).length > 0 ? tags : blank(),
    expectations: {
      // The brief comes first, since the rest follows from it.
      ...(showsBrief && {scenario: null}),
      ...blanks(EXPECTATIONS),
      ...expectations,
      ...(showsBrief && {scenario: {...blanks(BRIEF_PARTS), ...brief}}),
    },
  })
  // In a block, a person can type colons, quotes and # without knowing YAML.
  for (const path of [['question'], ...BLOCKS.map((it) => ['expectations', ...it])]) {
    const node = form.getIn(path, true)
    if (isScalar(node) && typeof node.value === 'string' && node.value.trim()) node.type = 'BLOCK_LITERAL'
  }
  return form.toString({lineWidth: 0})
}

/** The case as the edited form has it. Throws, naming the fault, if that is not a sound case. */
export function fromForm(text: string, testCase: Case): Case {
  const parsed = formSchema.safeParse(readYaml(text))
  const issue = parsed.error?.issues[0]
  if (!parsed.data) throw invalid(`${issue?.path.join('.') || 'form'}: ${issue?.message}`)
  const {earlier_turns: earlier, question, category, behavior, tags, expectations} = parsed.data

  const filled = Object.entries({...expectations, scenario: briefIn(expectations?.scenario, testCase)}).filter(
    ([, value]) => value !== null,
  )
  const unknown = filled.find(([key]) => !EXPECTATIONS.includes(key) && !Object.hasOwn(testCase.expectations, key))
  if (unknown) throw invalid(`unknown expectation "${unknown[0]}".${didYouMean(unknown[0], EXPECTATIONS)}`)
  const edited: Case = {
    ...testCase,
    messages: [...(earlier ?? []), ...withQuestion(testCase.messages, question).slice(questionIndex(testCase))],
    category: category === testCase.category ? category : categoryName(category),
    behavior,
    tags: tags ?? {},
    expectations: Object.fromEntries(filled.map(([key, value]) => [key, LISTS.includes(key) ? [value].flat() : value])),
  }
  const problem = caseProblem(edited)
  if (problem) throw invalid(problem)
  if (edited.category === SCENARIO && isScenario(testCase) && !isScenario(edited))
    throw invalid('scenario.goal: a scenario needs one')
  return edited
}

/** Null where the form has none. A stored value that is no brief is the user's own, and may stay so. */
function briefIn(typed: unknown, testCase: Case): unknown {
  const stored = testCase.expectations.scenario
  const given = isRecord(typed) ? Object.fromEntries(Object.entries(typed).filter(([, it]) => it !== null)) : typed
  if (sameValue(typed, stored) || sameValue(given, stored)) return stored ?? null
  if (given === undefined || given === null || sameValue(given, {})) return null
  if (stored !== undefined && !scenarioOf(testCase) && !looksLikeBrief(given)) return typed
  try {
    return readBrief(given, scenarioOf(testCase))
  } catch (error) {
    throw error instanceof InputError ? invalid(error.message) : error
  }
}

function questionIndex({messages}: Case): number {
  return messages.findLastIndex(({role}) => role === 'user')
}

function readYaml(text: string): unknown {
  const form = parseDocument(normalized(text))
  if (form.errors[0]) throw invalid(form.errors[0].message.replace(/:?\n[^]*/, ''))
  const texts = [['question'], ['category'], ['tags'], ...TEXT_EXPECTATIONS.map((key) => ['expectations', key])]
  const mixed = [
    ['expectations', 'scenario'],
    ['expectations', 'expected_tool_calls'],
  ]
  for (const path of [...texts, ...mixed]) {
    visit((form.getIn(path, true) as Node | undefined) ?? null, {
      Scalar(_key, node) {
        if (node.type !== 'PLAIN' || node.value === null) return
        if (node.comment) throw invalid(`${path.join('.')}: "#${node.comment}" would be lost. Put the text in quotes`)
        // Where text is due, 1.50 is those four characters. Where a number may stand, 0512 still isn't 512.
        const losesDigits = typeof node.value === 'number' && /^[+0]\d|^\d{16}/.test(node.source ?? '')
        if (texts.includes(path) || losesDigits) node.value = node.source
      },
    })
  }
  try {
    return form.toJS()
  } catch (error) {
    throw invalid(messageOf(error))
  }
}

function invalid(problem: string): InputError {
  return new InputError('bad_form', problem)
}
