import {z} from 'zod'
import {configSchema, type Config, type Price} from '../workspace/config-schema.js'
import type {Templates} from '../workspace/templates.js'
import type {Spending} from './meter.js'
import type {Estimate, ModelRequest} from './model.js'

export const FREE: Price = {input: 0, output: 0}

/** What a chat template adds around the messages. */
const FRAMING_TOKENS = 32

export interface Usage {
  inputTokens: number
  outputTokens: number
  /** The part of `inputTokens` that the provider had cached. */
  cachedTokens?: number
}

export function priceOf(id: string, config: Config, templates: Templates): Price | undefined {
  return config.prices[id] ?? templates.yaml('prices.yaml', z.object({prices: configSchema.shape.prices})).prices[id]
}

export function spendingOf({inputTokens, outputTokens, cachedTokens = 0}: Usage, price: Price | undefined): Spending {
  if (!price) return {inputTokens, outputTokens, cost: undefined}
  const cached = Math.min(cachedTokens, inputTokens)
  const input = (inputTokens - cached) * price.input + cached * (price.cached_input ?? price.input)
  return {inputTokens, outputTokens, cost: (input + outputTokens * price.output) / 1e6}
}

/** A guess that needs no tokenizer: a token is about four bytes of English, or a little over one Korean syllable. */
export function guessTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4)
}

export function estimateOf(request: ModelRequest, price: Price | undefined): Estimate {
  const inputTokens = guessTokens(request.system + request.user + JSON.stringify(request.schema)) + FRAMING_TOKENS
  return {inputTokens, maxCost: spendingOf({inputTokens, outputTokens: request.maxOutputTokens}, price).cost}
}

/** The most that a call can cost, since no token is shorter than a byte. */
export function worstCost(sent: string, outputTokens: number, price: Price | undefined): number | undefined {
  return spendingOf({inputTokens: Buffer.byteLength(sent) + FRAMING_TOKENS, outputTokens}, price).cost
}
