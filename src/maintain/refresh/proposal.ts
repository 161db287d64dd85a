import {unique} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {inScope} from '../../case/case.js'
import {withAlternatives} from '../../case/evidence.js'
import {isScenario} from '../../case/scenario.js'
import type {Case, Flag, SharedGuideline} from '../../case/schema.js'
import {
  alternativesNow,
  evidenceNow,
  SOURCE_CHANGED,
  SOURCE_GONE,
  type Drift,
  type Examined,
} from '../../dataset/stale/examine.js'
import {withRerunSql} from '../../sql/answer/rerun.js'
import type {Database} from '../../sql/database.js'
import {oneLine} from '../../text/printable.js'
import {Labels} from '../../workspace/labels.js'
import {Templates} from '../../workspace/templates.js'
import type {Workspace} from '../../workspace/workspace.js'
import {patchCase, patchOf, verdictMayTurn, type Unsettled} from './by-rule.js'
import {textChanges} from './changes.js'
import {Patch} from '../../text/patch.js'

const MOST_EDITS = 4
const LONGEST_EDIT = 60

/** A stale case, and what it should become: the same id and question, pending, with flags that say why. */
export interface Proposal {
  before: Case
  after: Case
  drifts: Drift[]
  /** Where a document changed. */
  patch?: Patch
  unsettled: Unsettled[]
}

export class Proposer {
  private readonly labels = new Map<string, Labels>()

  constructor(
    private readonly workspace: Workspace,
    private readonly database: Database,
    private readonly shared: readonly SharedGuideline[],
  ) {}

  async propose(examined: Examined): Promise<Proposal> {
    const {testCase: before, drifts, fates, turns} = examined
    const evidence = evidenceNow(examined)
    const patch = fates.some(({state}) => state === 'changed') ? patchOf(before.evidence, evidence) : undefined
    const {unsettled, expectations, messages} = patch ? patchCase(before, patch) : {...before, unsettled: []}
    const updated = messages.map((message, at) => {
      const turn = turns.find(({index, old}) => index === at && old === message.content)
      return turn ? {...message, content: turn.new} : message
    })
    const {expected_readings: readings, ...others} = expectations
    const current =
      readings && patch
        ? {...others, expected_readings: readings.map((it) => patch.carryFigures(it).text)}
        : expectations
    const after = withAlternatives(
      {...before, status: 'pending', evidence, expectations: current, messages: updated},
      alternativesNow(examined),
    )
    const hasNewResult = drifts.some((drift) => drift.kind === 'sql' && drift.new !== null)
    const open = unsettled.filter(
      ({field, text}) => field !== 'earlier_turns' || updated.some((it) => it.content === text),
    )
    // A shared guideline may be right for the other cases that it reaches, so it is only pointed out.
    for (const {text, scope} of this.shared) {
      if (patch && inScope(scope, before) && patch.carryFigures(text).text !== text)
        open.push({field: 'guidelines', text})
    }
    return {before, after: hasNewResult ? await this.withNewResult(after) : after, drifts, patch, unsettled: open}
  }

  /** The case as it is to be saved. Its flags tell the reviewer what changed, and what is left to decide. */
  flagged({before, after, drifts, patch, unsettled}: Proposal): Case {
    const labels = this.labelsIn(before.language)
    const changes = textChanges(before, after).flatMap(({field, old, new: now}) =>
      // The first flag sends the reviewer to the answer and its facts.
      field === 'expected_response' || field === 'expected_facts'
        ? []
        : labels.text('refresh.also_changed', {
            field: labels.name('field', field),
            edits: editsBetween(old ?? '', now ?? ''),
          }),
    )
    const mayTurn =
      patch && !isScenario(before) && verdictMayTurn(before, patch) ? [labels.text('refresh.verdict_may_turn')] : []
    const doubts = unsettled.flatMap(({field, text, replaced}) =>
      replaced && field === 'expected_facts' && unsettled.some((it) => it.field === 'expected_response' && it.replaced)
        ? []
        : labels.text(replaced ? 'refresh.replaced' : 'refresh.unsettled', {
            field: labels.name('field', field),
            text: short(text),
          }),
    )
    const notes = unique([...mayTurn, ...doubts, ...changes]).map((message) => ({code: SOURCE_CHANGED, message}))
    // What an earlier refresh left open is still open until someone has reviewed the case.
    const stays = ({code}: Flag): boolean =>
      code !== SOURCE_GONE && (code !== SOURCE_CHANGED || before.status === 'pending')
    const flags = [
      ...drifts.map((drift) => flagFor(drift, before, labels)),
      ...notes,
      ...(after.flags?.filter(stays) ?? []),
    ]
    return {...after, flags: [...new Map(flags.map((flag) => [flag.message, flag])).values()]}
  }

  /** A result that makes no case, such as an empty one, is left for the reviewer. */
  private async withNewResult(testCase: Case): Promise<Case> {
    try {
      return await withRerunSql(testCase.expectations, testCase, this.database, this.workspace.config.sql_tool)
    } catch (error) {
      if (error instanceof InputError) return testCase
      throw error
    }
  }

  private labelsIn(language: string): Labels {
    const labels = this.labels.get(language) ?? new Labels(new Templates(this.workspace.root), language)
    this.labels.set(language, labels)
    return labels
  }
}

function flagFor({kind, old, new: now, message: detail}: Drift, testCase: Case, labels: Labels): Flag {
  if (now === null) return {code: SOURCE_GONE, message: labels.text(`refresh.${kind}_gone`, {old, detail}), old}
  const edits = kind === 'evidence' ? editsBetween(old, now) : ''
  const what = kind === 'evidence' && isScenario(testCase) ? 'rule' : kind
  return {code: SOURCE_CHANGED, message: labels.text(`refresh.${what}_changed`, {old, detail, edits})}
}

/** `10 days → 20 days`. The whole old quote would push the question off a small screen. */
function editsBetween(old: string, now: string): string {
  const edits = new Patch(old, now).edits.map(([from, to]) =>
    from && to ? `${short(from)} → ${short(to)}` : `${from ? '−' : '+'} ${short(from || to)}`,
  )
  return [...edits.slice(0, MOST_EDITS), ...(edits.length > MOST_EDITS ? ['…'] : [])].join('; ')
}

function short(text: string): string {
  return oneLine(text).replace(new RegExp(`(?<=^.{${LONGEST_EDIT}}).+`, 'u'), '…')
}
