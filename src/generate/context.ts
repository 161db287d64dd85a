import type {Random} from '../base/random.js'
import type {Corpus} from '../sources/corpus.js'
import type {Config} from '../workspace/config-schema.js'
import type {Templates} from '../workspace/templates.js'
import type {Lessons} from './lessons.js'
import type {Library} from './plan/library.js'
import type {Spread} from './plan/spread.js'

/** What a job knows, and hands to each category. */
export interface Context {
  config: Config
  templates: Templates
  corpus: Corpus
  library: Library
  spread: Spread
  lessons: Lessons
  /** The language that was asked for. Without one, each question follows its source. */
  language: string | undefined
  /** A seeded sequence of its own for each use. */
  random: (use: string) => Random
}
