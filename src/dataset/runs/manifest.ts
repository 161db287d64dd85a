import {z} from 'zod'

export const RUN_FORMAT = 1
export const MANIFEST_FILE = 'manifest.json'
export const CASES_FILE = 'cases.jsonl'
export const ANSWERS_FILE = 'answers.jsonl'
export const SCORES_FILE = 'scores.jsonl'

export const runManifestSchema = z.object({
  format: z.literal(RUN_FORMAT),
  dataset: z.string(),
  version: z.string(),
  digest: z.string(),
  /** `name` is fit to print: it holds no key, password or query string. */
  agent: z.object({
    kind: z.string(),
    name: z.string(),
    protocol: z.string().optional(),
    /** The server that answered, where the name doesn't say: a model's, or a Databricks workspace. */
    address: z.string().optional(),
  }),
  /** The judge model's id. */
  judge: z.string().nullable(),
  /** The judge's server, without secrets. Absent for a model without one, and in runs that didn't record it. */
  judge_address: z.string().optional(),
  /** The `reasoning_effort` that the config gave the judge, if it gave one. */
  judge_effort: z.string().optional(),
  /** Who played the user, where a case has one: a model's id, or `script`. */
  user: z.string().optional(),
  user_address: z.string().optional(),
  /** Scores of one name can be compared only when their `version` is equal. */
  scorers: z.array(z.object({name: z.string(), needs_judge: z.boolean(), version: z.string()})),
  repeat: z.int().min(1),
  /** A run that was killed, or whose judge failed on some case, stays `unfinished`. */
  state: z.enum(['unfinished', 'finished']),
  created_at: z.iso.datetime(),
  finished_at: z.iso.datetime().nullable(),
  /** The local day, as `2026-03-01`, on which the agent was asked. Judging again keeps it. */
  date: z.iso.date(),
  /** Cases of the version that were left out of the run, such as those that write. */
  skipped: z.array(z.object({case: z.string(), reason: z.string()})),
  /** The filters, as typed, of a run that tested only a part of its version. */
  selection: z.string().optional(),
  /** The run whose answers these are, when they were judged again. */
  rescored_from: z.string().optional(),
})

export type RunManifest = z.infer<typeof runManifestSchema>

type Judged = Pick<RunManifest, 'judge' | 'judge_address'>

/** One name on one server. Where either side didn't record the server, the name has to do. */
export function sameJudge(a: Judged, b: Judged): boolean {
  return a.judge === b.judge && (!a.judge_address || !b.judge_address || a.judge_address === b.judge_address)
}
