import path from 'node:path'
import fc from 'fast-check'
import {aCase, setWith} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {anyCase, awkwardCases} from '../versions/samples.js'

/** Exports the awkward cases, `random` others and `more` through the CLI. `copy` writes that version in another format. */
export async function exportedSample(random = 0, more = []) {
  const others = fc.sample(anyCase, random).map((it, index) => aCase({...it, id: `r${String(index).padStart(5, '0')}`}))
  const set = setWith([...awkwardCases(), ...others, ...more])
  set.commit('guideline', {addGuidelines: [{text: '출처를 밝힌다', scope: 'category:factual'}]})
  const {root} = set.workspace
  const {path: parquet, digest, rows} = await runJson(root, ['export', '--include-pending'])
  const copy = async (format) => (await runJson(root, ['export', '--format', format, '--out', `copy.${format}`])).path
  return {set, digest, rows, parquet, jsonl: path.join(path.dirname(parquet), 'cases.jsonl'), copy}
}
