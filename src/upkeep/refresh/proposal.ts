import {InputError} from '../../base/errors.js'
import type {Case, Flag} from '../../case/schema.js'
import {evidenceNow, SOURCE_CHANGED, SOURCE_GONE, type Drift, type Examined} from '../../dataset/stale/examine.js'
import {Labels} from '../../review/labels.js'
import {withRerunSql} from '../../review/rerun-sql.js'
import type {Database} from '../../sql/database.js'
import {oneLine} from '../../text/printable.js'
import {Templates} from '../../workspace/templates.js'
import type {Workspace} from '../../workspace/workspace.js'
import {patchedExpectations, patchOf, verdictMayTurn} from './by-rule.js'
import {Patch} from './patch.js'

const MOST_EDITS = 4
const LONGEST_EDIT = 60

/** A stale case, and what it should become: the same id and question, pending, with a flag that says why. */
export interface Proposal {
  before: Case
  after: Case
  drifts: Drift[]
  /** Where a document changed. */
  patch?: Patch
}

export class Proposer {
  private readonly labels = new Map<string, Labels>()

  constructor(
    private readonly workspace: Workspace,
    private readonly database: Database,
  ) {}

  async propose(examined: Examined): Promise<Proposal> {
    const {testCase: before, drifts, fates} = examined
    const evidence = evidenceNow(examined)
    const patch = fates.some(({state}) => state === 'changed') ? patchOf(before.evidence, evidence) : undefined
    const expectations = patch ? patchedExpectations(before, patch) : {...before.expectations}
    const earlier = before.flags?.filter(({code}) => code !== SOURCE_CHANGED && code !== SOURCE_GONE) ?? []
    const labels = this.labelsIn(before.language)
    const mayTurn = patch && verdictMayTurn(before, patch)
    const doubt = mayTurn ? [{code: SOURCE_CHANGED, message: labels.text('refresh.verdict_may_turn')}] : []
    const flags = [...drifts.map((drift) => flagFor(drift, labels)), ...doubt, ...earlier]
    const after: Case = {...before, status: 'pending', evidence, expectations, flags}
    const hasNewResult = drifts.some((drift) => drift.kind === 'sql' && drift.new !== null)
    return {before, after: hasNewResult ? await this.withNewResult(after) : after, drifts, patch}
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

function flagFor({kind, old, new: now, message: detail}: Drift, labels: Labels): Flag {
  if (now === null) return {code: SOURCE_GONE, message: labels.text(`refresh.${kind}_gone`, {old, detail}), old}
  const edits = kind === 'evidence' ? editsBetween(old, now) : ''
  return {code: SOURCE_CHANGED, message: labels.text(`refresh.${kind}_changed`, {old, detail, edits})}
}

/** `10 days → 20 days`. The whole old quote would push the question off a small screen. */
function editsBetween(old: string, now: string): string {
  const short = (text: string): string => oneLine(text).replace(new RegExp(`(?<=^.{${LONGEST_EDIT}}).+`, 'u'), '…')
  const edits = new Patch(old, now).edits.map(([from, to]) =>
    from && to ? `${short(from)} → ${short(to)}` : `${from ? '−' : '+'} ${short(from || to)}`,
  )
  return [...edits.slice(0, MOST_EDITS), ...(edits.length > MOST_EDITS ? ['…'] : [])].join('; ')
}
