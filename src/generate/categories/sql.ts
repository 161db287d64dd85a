import type {Category} from '../category.js'
import {WORDING} from '../checks/wording.js'
import {asksInOwnWords, recordsItsDate} from '../sql/checks.js'
import {sqlForm} from '../sql/form.js'
import {sqlMaterials} from '../sql/materials.js'
import {sqlByRule} from '../sql/rules/index.js'

export const sql: Category = {
  name: 'sql',
  // With no documents, it takes the share that their categories would have had.
  weight: ({corpus: {tables, documents}}) => (tables.length === 0 ? 0 : documents.length > 0 ? 20 : 90),
  standsIn: true,
  // The answer is the data's own words, in whatever language those are.
  checks: [
    ...WORDING.map(
      (check): typeof check =>
        (draft, context) =>
          check({...draft, answer: 'result'}, context),
    ),
    asksInOwnWords,
    recordsItsDate,
  ],
  form: sqlForm,
  materials: sqlMaterials,
  byRule: sqlByRule,
}
