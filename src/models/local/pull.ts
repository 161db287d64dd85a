import fs from 'node:fs'
import {InputError} from '../../base/errors.js'
import {variable} from '../../remote/address.js'
import {download, type Download} from '../../remote/download.js'
import {hasRuntime, installRuntime} from './runtime.js'
import {isGguf, LOCAL, requireGguf, weightsOf, type Weights} from './weights.js'

export interface PullListener {
  onStep(step: string): void
  onProgress: Download['onProgress']
}

/** Whether `local` is ready to run. */
export function isPulled(): boolean {
  const weights = weightsOf(LOCAL)
  return weights !== undefined && hasRuntime() && isGguf(weights.file)
}

/** Gets whatever an embedded model still lacks, and returns the path of its weights. */
export async function pullModel(id: string, listener: PullListener): Promise<string> {
  const weights = weightsOf(id)
  if (!weights) {
    throw new InputError('bad_model', `"${id}" can't be pulled. Name hf:ORG/REPO/FILE.gguf, a .gguf file, or nothing.`)
  }
  if (weights.url && !isGguf(weights.file)) await fetchWeights({...weights, url: weights.url}, listener)
  requireGguf(weights.file)
  if (!hasRuntime()) {
    listener.onStep('Installing node-llama-cpp with npm (about 90 MB)')
    await installRuntime()
  }
  return weights.file
}

async function fetchWeights({url, file}: Required<Weights>, listener: PullListener): Promise<void> {
  const advice =
    'Check the name, set HF_TOKEN for a gated model or HF_ENDPOINT for a mirror, or name a .gguf file that you have.'
  const token = variable('HF_TOKEN')
  listener.onStep(`Downloading ${url.pathname.split('/').at(-1)} from ${url.host}`)
  try {
    await download({
      url,
      file,
      headers: token ? {authorization: `Bearer ${token}`} : {},
      onProgress: listener.onProgress,
    })
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, `${error.message} ${advice}`) : error
  }
  if (isGguf(file)) return
  fs.rmSync(file)
  throw new InputError(
    'bad_model',
    `${url.host} sent something other than a GGUF model, such as a login page. ${advice}`,
  )
}
