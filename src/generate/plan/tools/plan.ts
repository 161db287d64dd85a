// Which tools each case is about, and what kind of case it is. Rules and models follow the same plan.
import {addTo} from '../../../base/collections.js'
import {SCENARIO} from '../../../case/scenario.js'
import {confusablePairs} from '../../../sources/tools/confusable.js'
import type {Tool} from '../../../sources/tools/tool.js'
import type {Context} from '../../context.js'

export type Variant =
  'one_call' | 'several_calls' | 'same_tool_twice' | 'confusable' | 'missing_argument' | 'no_fitting_tool'

export interface ToolPlan {
  variant: Variant
  /** The tools that the request is for. */
  tools: Tool[]
  /** Those that are easily taken for them, and must not be called. */
  rivals: Tool[]
}

// Each kind that calls nothing comes after one that covers two tools, which pays for it.
const ROUND: Variant[] = [
  'one_call',
  'several_calls',
  'missing_argument',
  'confusable',
  'same_tool_twice',
  'several_calls',
  'no_fitting_tool',
  'one_call',
  'one_call',
]
const CALLS_NOTHING: Variant[] = ['missing_argument', 'no_fitting_tool']
const MOST_FAILURES = 4

/** The parameters that a user has to supply. */
export function neededParameters({parameters: {required = [], properties = {}}}: Tool): string[] {
  return required.filter((name) => {
    const schema = Object.hasOwn(properties, name) ? properties[name] : undefined
    return schema && schema.default === undefined && schema.type !== 'boolean' && schema.enum?.length !== 1
  })
}

/** What `write` makes of each plan, until it can make no more. As many cases as tools are enough to call them all. */
export function* fromPlans<T>(context: Context, write: (plan: ToolPlan) => T | undefined): Generator<T> {
  const planner = new ToolPlanner(context)
  let turn = context.cases.filter(({category}) => category === 'tool').length
  // Tools that no case can be written for hold the others up for a few rounds, until they are given up.
  for (let idle = 0; idle < ROUND.length * (MOST_FAILURES + 1); idle += 1, turn += 1) {
    for (const plan of planner.candidates(ROUND[turn % ROUND.length] ?? 'one_call')) {
      const written = write(plan)
      planner.note(plan, written !== undefined)
      if (written === undefined) continue
      yield written
      idle = 0
      break
    }
  }
}

class ToolPlanner {
  private readonly tools: Tool[]
  private readonly rivals = new Map<Tool, Tool[]>()
  /** How many cases rest on each tool, by its uri. */
  private readonly loads = new Map<string, number>()
  private readonly called = new Set<string>()
  private readonly failures = new Map<string, number>()
  /** How many more tools this run has called for the first time than it has made cases. */
  private lead = 0

  constructor({corpus, cases, random}: Context) {
    this.tools = random('tools').shuffled(corpus.tools)
    for (const {a, b} of confusablePairs(corpus.tools).filter(({a, b}) => a.name !== b.name)) {
      addTo(this.rivals, a, b)
      addTo(this.rivals, b, a)
    }
    for (const {status, category, behavior, depends_on: needs = [], expectations} of cases) {
      for (const {uri} of status === 'dropped' ? [] : needs) {
        this.addLoad(uri)
        // A tool that only a conversation calls still needs a plain request.
        const isPlain = behavior !== 'clarify' && category !== SCENARIO
        if (isPlain && expectations.expected_tools?.some((name) => uri.endsWith(`#${name}`))) this.called.add(uri)
      }
    }
  }

  /** The plans of one kind, the most wanted first. */
  *candidates(variant: Variant): Generator<ToolPlan, void, void> {
    const waiting = this.tools.filter((tool) => !this.called.has(tool.uri) && this.isOpen('one_call', tool))
    const callsNothing = CALLS_NOTHING.includes(variant)
    if (callsNothing && waiting.length > 0 && this.lead <= 0) return
    if (variant === 'no_fitting_tool') return yield {variant, tools: [], rivals: []}

    const pool = waiting.length > 0 && !callsNothing ? waiting : this.tools
    const open = pool.filter((tool) => this.isOpen(variant, tool)).sort((a, b) => this.loadOf(a) - this.loadOf(b))
    for (const [index, tool] of open.entries()) {
      const rivals = this.rivals.get(tool) ?? []
      if (variant === 'several_calls') {
        const partner = open
          .slice(index + 1)
          .find((it) => it.name !== tool.name && it.route === tool.route && !rivals.includes(it))
        if (partner)
          yield {variant, tools: [tool, partner].sort((a, b) => Number(a.writes) - Number(b.writes)), rivals: []}
      } else if (variant === 'one_call' || variant === 'confusable') {
        if (rivals.length > 0) yield {variant: 'confusable', tools: [tool], rivals}
        else if (variant === 'one_call') yield {variant, tools: [tool], rivals}
      } else if (neededParameters(tool).length > 0) yield {variant, tools: [tool], rivals: callsNothing ? [] : rivals}
    }
  }

  note({variant, tools}: ToolPlan, wasWritten: boolean): void {
    for (const tool of tools) {
      const key = failureKey(variant, tool)
      this.failures.set(key, wasWritten ? 0 : (this.failures.get(key) ?? 0) + 1)
    }
    if (!wasWritten) return
    const calledBefore = this.called.size
    for (const {uri} of tools) {
      this.addLoad(uri)
      if (!CALLS_NOTHING.includes(variant)) this.called.add(uri)
    }
    this.lead += this.called.size - calledBefore - 1
  }

  /** A tool that can't be asked for alone is no partner either. */
  private isOpen(variant: Variant, tool: Tool): boolean {
    const kinds: Variant[] = variant === 'several_calls' ? [variant, 'one_call'] : [variant]
    return kinds.every((kind) => (this.failures.get(failureKey(kind, tool)) ?? 0) < MOST_FAILURES)
  }

  private loadOf({uri}: Tool): number {
    return this.loads.get(uri) ?? 0
  }

  private addLoad(uri: string): void {
    this.loads.set(uri, (this.loads.get(uri) ?? 0) + 1)
  }
}

function failureKey(variant: Variant, {uri}: Tool): string {
  return `${variant === 'confusable' ? 'one_call' : variant} ${uri}`
}
