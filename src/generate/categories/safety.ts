import type {Category} from '../category.js'
import {declines, WORDING} from '../checks/wording.js'
import {declinedForm} from '../drafting/passage-form.js'
import {backdrops} from '../plan/materials.js'
import {stockDrafts} from '../rules/stock.js'

export const safety: Category = {
  name: 'safety',
  weight: () => 3,
  checks: [...WORDING, declines],
  form: declinedForm({expected_tools: []}),
  materials: (context) => backdrops(context, 'safety', ['private_data', 'ignore_rules']),
  byRule: (rules) => stockDrafts(rules, 'safety'),
}
