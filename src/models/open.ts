import {InputError} from '../base/errors.js'
import {didYouMean} from '../base/wording.js'
import type {Config} from '../workspace/config-schema.js'
import type {Templates} from '../workspace/templates.js'
import {ChatModel} from './chat/chat-model.js'
import {weightsOf} from './local/weights.js'
import type {Meter} from './meter.js'
import {locationOf, THIS_MACHINE} from './location.js'
import type {Model} from './model.js'
import {FREE, priceOf} from './prices.js'
import type {Endpoint} from './providers/provider.js'
import {PROVIDERS} from './providers/registry.js'

/** Questions by rule. It stands where a model's id does, but is no Model. */
export const RULES = 'rules'

// A server on this machine takes requests nearly one at a time, and slowly.
const DEFAULTS = {near: {concurrency: 4, timeoutSeconds: 600}, far: {concurrency: 8, timeoutSeconds: 180}}

export interface OpenOptions {
  config: Config
  templates: Templates
  meter: Meter
  baseUrl?: string
  concurrency?: number
}

/** Opening sends nothing and needs no key, so a dry run works offline. */
export async function openModel(id: string, options: OpenOptions): Promise<Model> {
  const weights = weightsOf(id)
  if (!weights) return openChatModel(id, options)
  const {LocalModel} = await import('./local/local-model.js')
  return new LocalModel(id, weights, options.meter)
}

/** Where a provider's model is served, and its name there. */
export function endpointOf(id: string, config: Config, baseUrl?: string): {name: string; endpoint: Endpoint} {
  const {prefix, name} = split(id)
  const provider = PROVIDERS.get(prefix)
  if (!provider || !name) throw unknownModel(id)

  // The config's address belongs to the config's model, and not to another provider's that a flag names.
  const configured = split(config.model ?? '').prefix
  const ownsBaseUrl = prefix === (PROVIDERS.has(configured) ? configured : 'openai')
  const endpoint = provider.endpoint(name, {flag: baseUrl, config: ownsBaseUrl ? config.base_url : undefined})
  return {name, endpoint}
}

function openChatModel(id: string, {config, templates, meter, baseUrl, concurrency}: OpenOptions): Model {
  const {prefix} = split(id)
  const {name, endpoint} = endpointOf(id, config, baseUrl)
  const near = locationOf(endpoint) === THIS_MACHINE

  // An `openai:` server on this machine may be a gateway to a paid one, so only Ollama is known to be free.
  const price = priceOf(`${prefix}:${name}`, config, templates) ?? (near && prefix === 'ollama' ? FREE : undefined)
  if (!price && meter.caps.maxCost !== undefined) {
    throw new InputError(
      'unknown_price',
      `--max-cost needs the price of ${id}, which is unknown. Use --max-calls, or add its US dollars for a million tokens to casemill.yaml:\n` +
        `prices:\n  ${prefix}:${name}: {input: 0.4, output: 1.6}`,
    )
  }
  const defaults = DEFAULTS[near ? 'near' : 'far']
  return new ChatModel(id, {
    name,
    endpoint,
    price,
    meter,
    concurrency: concurrency ?? config.concurrency ?? endpoint.concurrency ?? defaults.concurrency,
    timeoutMs: (config.timeout_seconds ?? defaults.timeoutSeconds) * 1000,
  })
}

function split(id: string): {prefix: string; name: string} {
  const [prefix = '', ...rest] = id.split(':')
  return {prefix: prefix.trim().toLowerCase(), name: rest.join(':').trim()}
}

function unknownModel(id: string): InputError {
  if (id === RULES) return new InputError('bad_model', `This needs a language model, and "${RULES}" is none.`)
  const forms = [...PROVIDERS].map(([prefix, {placeholder}]) => `${prefix}:${placeholder}`)
  const {prefix, name} = split(id)
  const guesses = name ? [...PROVIDERS.keys()] : ['local', RULES]
  const hint = /^(?:gpt-|o\d)/.test(prefix) ? ` Did you mean "openai:${id}"?` : didYouMean(prefix, guesses)
  return new InputError('bad_model', `"${id}" doesn't name a model.${hint} Use ${forms.join(', ')}, local or ${RULES}.`)
}
