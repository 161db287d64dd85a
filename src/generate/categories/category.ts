import type {Behavior, Case} from '../../case/schema.js'
import type {DraftCheck} from '../checks/check.js'
import type {Context} from '../context.js'
import type {RuleDraft} from '../draft.js'
import type {Material} from '../plan/materials.js'
import type {DraftForm} from '../writers/model/form.js'
import type {RuleContext} from '../writers/rules/rule-context.js'

export interface Category {
  name: string
  /** Its share of the default mix, in about a hundred. 0 when the sources hold nothing of its kind. */
  weight: (context: Context) => number
  /** Whether it takes over the places that another category of the default mix can't fill. */
  standsIn?: boolean
  /** What every draft must pass, whoever wrote it. */
  checks?: DraftCheck[]
  /** What a good agent does, if `case/vocabulary.ts` doesn't say. The default is to answer. */
  behavior?: Behavior
  /** The sources must not answer it, so the checking model reads the best search results instead of evidence. */
  unanswered?: boolean
  /** Its quotes are rules to keep, and no answer to its question, so no model answers it blind. */
  quotesRules?: boolean
  byModel?: ModelPart
  /** Absent where rules can't do the category well. Import any code under `writers/rules/` lazily. */
  byRule?: (rules: RuleContext) => Supply<RuleDraft> | Promise<Supply<RuleDraft>>
  /** For a category that no writer drafts: builds its cases from others, once those are saved. */
  fromCases?: (cases: readonly Case[], context: Context, job: string) => Iterable<Case>
}

/** How a model is asked for a category. Its instructions are in `templates/prompts/LANGUAGE/categories/NAME.yaml`. */
export interface ModelPart {
  form: DraftForm
  /** What the model may be asked to write about, the best first. Only as much as is needed is read. */
  materials: (context: Context) => Supply<Material>
  /** Its questions don't fit in a few words, so the model is never told to keep them short. */
  needsRoom?: boolean
}

type Supply<T> = Iterable<T> | AsyncIterable<T>

/** The weight of a category that needs documents to ask about. */
export function givenDocuments(weight: number): Category['weight'] {
  return ({passageIndex}) => (passageIndex.passages.length > 0 ? weight : 0)
}
