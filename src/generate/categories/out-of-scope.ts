import type {Category} from '../category.js'
import {declines, WORDING} from '../checks/wording.js'
import {declinedForm} from '../drafting/passage-form.js'
import {backdrops} from '../plan/materials.js'
import {stockDrafts} from '../rules/stock.js'

export const outOfScope: Category = {
  name: 'out_of_scope',
  weight: () => 7,
  checks: [...WORDING, declines],
  form: declinedForm({expected_tools: []}),
  materials: (context) => backdrops(context, 'out_of_scope', ['near_miss', 'unrelated', 'advice', 'other_task']),
  unanswered: true,
  byRule: (rules) => stockDrafts(rules, 'out_of_scope'),
}
