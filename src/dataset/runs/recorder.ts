import path from 'node:path'
import {toLine} from '../../base/append-log.js'
import {writeWhole} from '../../base/files.js'
import {randomId} from '../../base/hash.js'
import {writeGitRules} from '../../workspace/git.js'
import type {DatasetPlace} from '../versions/store.js'
import {LineWriter} from './lines.js'
import {ANSWERS_FILE, CASES_FILE, MANIFEST_FILE, RUN_FORMAT, SCORES_FILE, type RunManifest} from './manifest.js'
import type {Answer} from './reply.js'
import type {CaseResult, HalfPlayed, PlannedCase} from './results.js'
import type {Score} from './score.js'
import {runFolder, type Run} from './store.js'

export type RunPlan = Omit<RunManifest, 'format' | 'dataset' | 'state' | 'created_at' | 'finished_at'>

/** Writes a new, unfinished run. It starts with the answers in `answered`, and with no scores. */
export function createRun(
  dataset: DatasetPlace,
  plan: RunPlan,
  cases: readonly PlannedCase[],
  answered: readonly CaseResult[] = [],
): Run {
  const created_at = new Date().toISOString()
  const [day = '', time = ''] = created_at.replace(/[-:]/g, '').split(/[T.]/)
  const id = `${day}-${time}-${randomId(4)}`
  const folder = runFolder(dataset, id)
  const answers = answered.flatMap((result) =>
    result.attempts.flatMap(({repeat, answer}) => (answer ? [{case: result.case.id, repeat, answer}] : [])),
  )
  writeGitRules(path.dirname(dataset.folder))
  writeWhole(path.join(folder, CASES_FILE), joinLines(cases))
  writeWhole(path.join(folder, ANSWERS_FILE), joinLines(answers))
  writeWhole(path.join(folder, SCORES_FILE), '')
  const manifest: RunManifest = {
    format: RUN_FORMAT,
    dataset: dataset.name,
    ...plan,
    state: 'unfinished',
    created_at,
    finished_at: null,
  }
  return saveManifest({id, folder, manifest})
}

export function finishRun(run: Run): Run {
  return saveManifest({...run, manifest: {...run.manifest, state: 'finished', finished_at: new Date().toISOString()}})
}

function joinLines(values: readonly object[]): Buffer {
  return Buffer.concat(values.map((value) => Buffer.from(toLine(value))))
}

function saveManifest(run: Run): Run {
  writeWhole(path.join(run.folder, MANIFEST_FILE), `${JSON.stringify(run.manifest, null, 2)}\n`)
  return run
}

/** Adds answers and scores to a run. Close it before `finishRun`. */
export class RunRecorder {
  private readonly answers: LineWriter
  private readonly scores: LineWriter

  constructor({folder}: Run) {
    this.answers = new LineWriter(path.join(folder, ANSWERS_FILE))
    this.scores = new LineWriter(path.join(folder, SCORES_FILE))
  }

  answer(caseId: string, repeat: number, answer: Answer): void {
    this.answers.append({case: caseId, repeat, answer})
  }

  halfPlayed(caseId: string, repeat: number, {answer, ...half_played}: HalfPlayed): void {
    this.answers.append({case: caseId, repeat, answer, half_played})
  }

  score(caseId: string, repeat: number, metric: string, score: Score): void {
    this.scores.append({case: caseId, repeat, metric, score})
  }

  async close(): Promise<void> {
    await Promise.all([this.answers.close(), this.scores.close()])
  }
}
