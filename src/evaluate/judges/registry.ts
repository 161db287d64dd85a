import {behavior} from './behavior.js'
import {chunkRelevance} from './chunk-relevance.js'
import {correctness} from './correctness.js'
import {groundedness} from './groundedness.js'
import {guidelines} from './guidelines.js'
import type {Judge} from './judge.js'
import {relevance} from './relevance.js'
import {safety} from './safety.js'
import {trajectory} from './trajectory.js'

export const JUDGES: readonly Judge[] = [
  correctness,
  groundedness,
  relevance,
  safety,
  behavior,
  guidelines,
  chunkRelevance,
  trajectory,
]
