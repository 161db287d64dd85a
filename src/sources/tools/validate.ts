import {createRequire} from 'node:module'
import type {Ajv, ErrorObject, ValidateFunction} from 'ajv'
import {isObject} from '../../base/json.js'
import {didYouMean} from '../../base/wording.js'
import type {Schema} from './schema.js'
import type {Tool} from './tool.js'

const validators = new WeakMap<Schema, ValidateFunction>()
const lenientSchemas = new WeakMap<Schema, Schema>()
let ajv: Ajv | undefined

/** The first thing wrong with a call's arguments, such as `flights.0.date must match format "date"`. */
export function argumentProblem(
  {name, parameters}: Pick<Tool, 'name' | 'parameters'>,
  args: unknown,
): string | undefined {
  if (!isObject(args)) return 'the arguments must be a JSON object'
  // JSON Schema lets unlisted names pass, but in an expected call they are slips.
  const known = [parameters, ...(parameters.anyOf ?? [])].flatMap((it) => [
    ...Object.keys(it.properties ?? {}),
    ...(it.required ?? []),
  ])
  const unknown = parameters.additionalProperties ? undefined : Object.keys(args).find((key) => !known.includes(key))
  if (unknown !== undefined)
    return `${name} has no parameter "${unknown}".${didYouMean(unknown, known)}`.replace(/\.$/, '')
  return valueProblem(parameters, args)
}

/** Like `argumentProblem`, for a call that leaves some arguments to the agent: none is required, at any depth. */
export function partialArgumentProblem(
  {name, parameters}: Pick<Tool, 'name' | 'parameters'>,
  args: unknown,
): string | undefined {
  const lenient = lenientSchemas.get(parameters) ?? withNothingRequired(parameters)
  lenientSchemas.set(parameters, lenient)
  return argumentProblem({name, parameters: lenient}, args)
}

function withNothingRequired({required = [], properties, items, anyOf, ...rest}: Schema): Schema {
  const fields = [...required.map((key): [string, Schema] => [key, {}]), ...Object.entries(properties ?? {})]
  return {
    ...rest,
    ...(fields.length > 0 && {
      properties: Object.fromEntries(fields.map(([key, it]) => [key, withNothingRequired(it)])),
    }),
    ...(items && {items: withNothingRequired(items)}),
    ...(anyOf && {anyOf: anyOf.map(withNothingRequired)}),
  }
}

export function valueProblem(schema: Schema, value: unknown): string | undefined {
  const validate = validators.get(schema) ?? validator().compile(forAjv(schema))
  validators.set(schema, validate)
  const error = validate(value) ? undefined : validate.errors?.at(-1)
  return error && describe(error)
}

/** Loaded at first use, and without `import()`, so that checking stays synchronous. */
function validator(): Ajv {
  if (ajv) return ajv
  const require = createRequire(import.meta.url)
  const library = require('ajv') as typeof import('ajv')
  const addFormats = require('ajv-formats') as (ajv: Ajv) => Ajv
  // A pattern written for Python or Java may not compile here. It then tests nothing.
  const regExp = Object.assign((pattern: string) => compiled(pattern, 'u') ?? compiled(pattern, '') ?? /(?:)/, {
    code: 'new RegExp',
  })
  ajv = addFormats(
    new library.Ajv({
      strict: false,
      validateSchema: false,
      logger: false,
      ownProperties: true,
      multipleOfPrecision: 8,
      code: {regExp},
    }),
  )
  return ajv
}

function compiled(pattern: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(pattern, flags)
  } catch {
    return undefined
  }
}

/** Ajv takes `nullable` only beside a type, and not for an enum. */
function forAjv({nullable, properties, items, anyOf, additionalProperties: extra, ...rest}: Schema): object {
  const schema = {
    ...rest,
    properties: properties && Object.fromEntries(Object.entries(properties).map(([name, it]) => [name, forAjv(it)])),
    items: items && forAjv(items),
    anyOf: anyOf?.map(forAjv),
    additionalProperties: typeof extra === 'object' ? forAjv(extra) : extra,
  }
  return nullable ? {if: {type: 'null'}, else: schema} : schema
}

function describe({instancePath, keyword, params, message}: ErrorObject): string {
  const path = instancePath.split('/').slice(1)
  if (keyword === 'required') return `${[...path, params.missingProperty].join('.')} is required`
  if (keyword === 'additionalProperties') return `${[...path, params.additionalProperty].join('.')} is not a parameter`
  const choices =
    keyword === 'enum' ? `: ${(params.allowedValues as unknown[]).slice(0, 20).map(String).join(', ')}` : ''
  return `${path.join('.') || 'the arguments'} ${message}${choices}`
}
