import {unique} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {didYouMean, snakeCase} from '../../base/wording.js'
import {Templates} from '../../workspace/templates.js'
import type {Workspace} from '../../workspace/workspace.js'
import {judgeScorer} from '../judges/judge.js'
import {EXPLAINING_JUDGES, JUDGES} from '../judges/registry.js'
import type {Scorer} from '../scorer.js'
import {allowedCalls} from './allowed-calls.js'
import {behaviorMatch} from './behavior-match.js'
import {citation} from './citation.js'
import {responseContains, sqlContains} from './contains.js'
import {conversationScorer} from './conversation.js'
import {loadCustomScorer} from './custom.js'
import {factMatch} from './fact-match.js'
import {retrievalRecall} from './retrieval-recall.js'
import {route} from './route.js'
import {sqlResult} from './sql-result.js'
import {toolArguments} from './tool-arguments.js'
import {stepEfficiency, toolOrder, toolPrecision, toolSelection} from './tool-steps.js'

/** The languages whose templates count in a scorer's version. */
export function promptLanguages({config}: Workspace): string[] {
  return unique(['en', 'ko', config.language ?? 'en'])
}

function builtInScorers(workspace: Workspace): Scorer[] {
  const templates = new Templates(workspace.root)
  const languages = promptLanguages(workspace)
  return [
    ...JUDGES.map((judge) => judgeScorer(judge, templates, languages)),
    factMatch,
    behaviorMatch(templates, languages),
    responseContains,
    retrievalRecall,
    citation,
    allowedCalls,
    conversationScorer(templates, languages),
    toolSelection,
    toolPrecision,
    toolArguments(templates, languages),
    toolOrder,
    route,
    stepEfficiency,
    sqlContains,
    sqlResult(templates, languages),
  ]
}

export interface ScorerChoice {
  workspace: Workspace
  hasJudge: boolean
}

/**
 * The scorers that are named, or else those of the config, or else all but the explaining judges that have no threshold.
 * Judges that weren't asked for by name are left out when there is no model: `judgesLeftOut` names them.
 */
export async function chooseScorers(names: readonly string[] | undefined, choice: ScorerChoice): Promise<Scorer[]> {
  const {workspace, hasJudge} = choice
  const known = await knownScorers(workspace)
  const wanted = (names ?? workspace.config.scorers).map((name) => name.trim()).filter(Boolean)
  if (wanted.length > 0) return unique(wanted.map((name) => scorerNamed(name, known)))
  const gated = metricsWithThresholds(workspace)
  return known
    .filter(({needsJudge}) => hasJudge || !needsJudge)
    .filter(({name}) => !EXPLAINING_JUDGES.includes(name) || gated.includes(name))
}

function metricsWithThresholds({config}: Workspace): string[] {
  const tables = [
    config.thresholds ?? {},
    ...Object.values(config.category_thresholds),
    ...Object.values(config.route_thresholds),
  ]
  return tables.flatMap((table) => Object.keys(table)).map(snakeCase)
}

/** What a run with these scorers could have scored too, had it a judge. */
export function judgesLeftOut(scorers: readonly Pick<Scorer, 'name'>[]): string[] {
  const others = [...EXPLAINING_JUDGES, ...scorers.map(({name}) => name)]
  return JUDGES.map(({name}) => name).filter((name) => !others.includes(name))
}

/** The built-in scorers, then the user's own. */
export async function knownScorers(workspace: Workspace): Promise<Scorer[]> {
  const scorers = builtInScorers(workspace)
  for (const file of unique(workspace.config.custom_scorers)) {
    const scorer = await loadCustomScorer(workspace, file)
    if (scorers.some(({name}) => name === scorer.name)) {
      throw new InputError('bad_scorer', `The scorer ${file} is named "${scorer.name}", as another is. Rename it.`)
    }
    scorers.push(scorer)
  }
  return scorers
}

function scorerNamed(typed: string, known: readonly Scorer[]): Scorer {
  const scorer = known.find(({name}) => name === typed) ?? known.find(({name}) => snakeCase(name) === snakeCase(typed))
  if (scorer) return scorer
  const names = known.map(({name}) => name)
  throw new InputError(
    'unknown_scorer',
    `There is no scorer "${typed}".${didYouMean(typed, names)} The scorers are: ${names.join(', ')}.`,
  )
}
