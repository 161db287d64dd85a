import {SCENARIO} from '../../case/scenario.js'
import {SCENARIO_CHECKS} from '../checks/scenario.js'
import {WORDING} from '../checks/wording.js'
import {askedParameters, scenarioMaterials} from '../plan/tools/scenario-plan.js'
import {scenarioForm} from '../writers/model/scenario-form.js'
import type {Category} from './category.js'

// A conversation costs several calls in each run, so there are fewer of them than of tool cases.
const WEIGHT_PER_TOOL = 2
const MOST_WEIGHT = 20

export const scenario: Category = {
  name: SCENARIO,
  weight: ({corpus: {tools, documents}}) =>
    Math.min(tools.filter((tool) => askedParameters(tool).length > 0).length * WEIGHT_PER_TOOL, MOST_WEIGHT) *
    (documents.length > 0 ? 0.6 : 3),
  quotesRules: true,
  checks: [...WORDING, ...SCENARIO_CHECKS],
  byModel: {form: scenarioForm, materials: scenarioMaterials, needsRoom: true},
}
