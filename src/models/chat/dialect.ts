import type {ModelRequest} from '../model.js'

/** What a reasoning model may spend on thought, which counts against the same limit as its answer. */
const THINKING_TOKENS = 8000

/** What a server accepts. It starts as the common form, and gives way to each refusal. */
export interface Dialect {
  readonly format: 'json_schema' | 'json_object' | 'none'
  readonly limit: 'max_tokens' | 'max_completion_tokens'
  readonly temperature: boolean
  readonly thinks: boolean
}

export interface Wording {
  system: string
  user: string
  outputTokens: number
  parameters: object
}

export function firstDialect(model: string): Dialect {
  return /^(?:o\d|gpt-5)/.test(model)
    ? {format: 'json_schema', limit: 'max_completion_tokens', temperature: false, thinks: true}
    : {format: 'json_schema', limit: 'max_tokens', temperature: true, thinks: false}
}

/** The change that answers a server's complaint about a request in this dialect, if there is one. */
export function concession(sent: Dialect, complaint: string): Partial<Dialect> | undefined {
  if (sent.limit === 'max_tokens' && isAboutLimitName(complaint)) return {limit: 'max_completion_tokens'}
  if (sent.temperature && /temperature/i.test(complaint)) return {temperature: false}
  if (
    sent.format !== 'none' &&
    /response.format|json.?(?:schema|object|mode)|structured.output|grammar/i.test(complaint)
  ) {
    return {format: sent.format === 'json_schema' ? 'json_object' : 'none'}
  }
  return undefined
}

/** A complaint that the limit is too high for the context names the parameter too. */
function isAboutLimitName(complaint: string): boolean {
  return /max_tokens/.test(complaint) && /unsupported|not supported|unknown|unrecognized|instead/i.test(complaint)
}

/** Some servers hold the reply to the schema but never show it to the model, so the prompt always repeats it. */
export function systemWithSchema({system, schema}: ModelRequest): string {
  return `${system}\n\nReply with JSON only, in this schema: ${JSON.stringify(schema)}`
}

export function word(request: ModelRequest, dialect: Dialect): Wording {
  const outputTokens = request.maxOutputTokens + (dialect.thinks ? THINKING_TOKENS : 0)
  const formats = {
    json_schema: {type: 'json_schema', json_schema: {name: request.task, schema: request.schema, strict: true}},
    json_object: {type: 'json_object'},
    none: undefined,
  }
  return {
    system: systemWithSchema(request),
    user: request.user,
    outputTokens,
    parameters: {
      [dialect.limit]: outputTokens,
      temperature: dialect.temperature ? request.temperature : undefined,
      response_format: formats[dialect.format],
    },
  }
}
