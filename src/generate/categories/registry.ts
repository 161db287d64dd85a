import {ambiguous} from './ambiguous.js'
import type {Category, ModelPart} from './category.js'
import {comparison} from './comparison.js'
import {edge} from './edge.js'
import {factual} from './factual.js'
import {falsePremise} from './false-premise.js'
import {multiHop} from './multi-hop.js'
import {multiRoute} from './multi-route.js'
import {multiTurn} from './multi-turn.js'
import {outOfScope} from './out-of-scope.js'
import {procedure} from './procedure.js'
import {safety} from './safety.js'
import {scenario} from './scenario.js'
import {sql} from './sql.js'
import {tool} from './tool.js'
import {unanswerable} from './unanswerable.js'

/** In the order in which they are planned. Those that need no evidence come last. */
export const CATEGORIES: readonly Category[] = [
  factual,
  procedure,
  comparison,
  multiHop,
  multiTurn,
  sql,
  ambiguous,
  falsePremise,
  edge,
  tool,
  scenario,
  unanswerable,
  outOfScope,
  safety,
  multiRoute,
]

export function categoryNamed(name: string): Category {
  const category = CATEGORIES.find((it) => it.name === name)
  if (!category) throw new Error(`no category is named ${name}`)
  return category
}

export function modelPartOf(name: string): ModelPart {
  const {byModel} = categoryNamed(name)
  if (!byModel) throw new Error(`no model writes ${name}`)
  return byModel
}

/** The categories that are built from other cases. Their places are set aside until the writer has finished. */
export const DERIVED = CATEGORIES.filter(({fromCases}) => fromCases).map(({name}) => name)
