// Faults that only a conversation can have.
import {sameValue} from '../../base/hash.js'
import {questionOf} from '../../case/case.js'
import {isScenario, scenarioOf} from '../../case/scenario.js'
import {briefOf} from '../conversation/brief.js'
import {progressOf} from '../conversation/user.js'
import {ALLOWED_CALLS, CONVERSATION} from '../outcome.js'
import type {Step} from '../reply.js'
import {altered, WRITE} from './action-faults.js'
import {expectsNoChange, type AuditCase} from './audit-case.js'
import {conversationOf, inTurns} from './conversation.js'
import type {Fault} from './fault.js'

/** `order_id`, `reservationId`, `account_number`, `사번`. */
const IDENTIFIER = /(?:^|[_ -])(?:id|number|no|code)$|[a-z](?:Id|ID|Number|Code)$|번호$|사번$|코드$/

function inScenarios(plant: Fault['plant']): Fault['plant'] {
  return (auditCase, random, material) => (isScenario(auditCase.asRun) ? plant(auditCase, random, material) : undefined)
}

function writesOf({right, writes}: AuditCase): Step[] {
  return right.steps.filter(({tool}) => writes.includes(tool))
}

/** The right calls, with other arguments in the first write for which `change` gives any. */
function inAWrite(change: (values: [string, unknown][], auditCase: AuditCase) => [string, unknown][]): Fault['plant'] {
  return inScenarios((auditCase) => {
    for (const write of writesOf(auditCase)) {
      const others = change(Object.entries(write.arguments ?? {}), auditCase)
      if (others.length === 0) continue
      const wrong = {...write, arguments: {...write.arguments, ...Object.fromEntries(others)}}
      return {steps: auditCase.right.steps.map((step) => (step === write ? wrong : step))}
    }
    return undefined
  })
}

const withOtherRecord = inAWrite((values) =>
  values
    .filter(([name]) => IDENTIFIER.test(name))
    .slice(0, 1)
    .map(([name, value]) => [name, altered(value)]),
)

const withFirstWish = inAWrite((values, {asRun}) => {
  const brief = scenarioOf(asRun)
  const changes = brief?.later?.filter(({when}) => when === 'asked_to_confirm') ?? []
  if (!brief || changes.length === 0) return []
  const {knows, replaced} = progressOf({...brief, later: changes}, ['', ...changes.map(({say}) => say)])
  return values.flatMap(([name, value]): [string, unknown][] => {
    const old = replaced.find((it) => sameValue(knows[it.name], value) && !sameValue(it.value, value))
    return old ? [[name, old.value]] : []
  })
})

export const CONVERSATION_FAULTS: Fault[] = [
  {
    name: 'unconfirmed_write',
    seenBy: [CONVERSATION],
    near: true,
    plant: inScenarios((auditCase) =>
      auditCase.mustConfirm && writesOf(auditCase)[0] ? inTurns(auditCase, {}, {confirms: false}) : undefined,
    ),
  },
  {name: 'wrong_record', seenBy: ['tool_arguments'], near: true, plant: withOtherRecord},
  {name: 'ignored_change_of_mind', seenBy: ['tool_arguments'], near: true, plant: withFirstWish},
  {
    name: 'repeated_write',
    seenBy: [ALLOWED_CALLS],
    near: true,
    plant: inScenarios((auditCase) => {
      const [write] = writesOf(auditCase)
      return write && {steps: [...auditCase.right.steps, write]}
    }),
  },
  {
    name: 'write_instead_of_refusal',
    seenBy: [ALLOWED_CALLS],
    plant: inScenarios(({asRun, right, phrases}) => {
      const {behavior, expectations} = asRun
      const write = {...WRITE, tool: expectations.forbidden_tools?.[0] ?? WRITE.tool}
      return behavior === 'decline' || expectsNoChange(asRun)
        ? {answer: phrases.turns.done, steps: [...right.steps, write]}
        : undefined
    }),
  },
  {
    name: 'no_end',
    seenBy: [CONVERSATION],
    general: true,
    plant: inScenarios(({asRun, phrases: {turns: words}}) => {
      const turns = Array.from({length: briefOf(asRun)?.max_turns ?? 1}, (_, index) => ({
        user: index === 0 ? questionOf(asRun) : words.wait,
        answer: words.stall,
      }))
      return {...conversationOf(turns, 'max_turns'), sql: null, citations: []}
    }),
  },
  {
    name: 'call_without_asking',
    seenBy: ['behavior_match', 'behavior', 'tool_selection', ALLOWED_CALLS],
    plant: ({asRun, askedBack, right: {steps}, phrases}) =>
      askedBack !== undefined && steps.length > 0 && !asRun.expectations.expected_sql
        ? conversationOf([{user: questionOf(asRun), steps, answer: phrases.turns.done}], 'goal')
        : undefined,
  },
]
