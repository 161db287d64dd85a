import {azure} from './azure.js'
import {databricks} from './databricks.js'
import {ollama} from './ollama.js'
import {openai} from './openai.js'
import type {Provider} from './provider.js'

/** By the prefix of a model's id. */
export const PROVIDERS = new Map<string, Provider>([
  ['openai', openai],
  ['azure', azure],
  ['databricks', databricks],
  ['ollama', ollama],
])
