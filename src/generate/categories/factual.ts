import {givenDocuments, type Category} from '../category.js'
import {GROUNDING} from '../checks/grounding.js'
import {keepsItsAnswer, WORDING} from '../checks/wording.js'
import {passageForm} from '../drafting/passage-form.js'
import {bySentence} from '../plan/materials.js'

export const factual: Category = {
  name: 'factual',
  weight: givenDocuments(40),
  standsIn: true,
  checks: [...WORDING, ...GROUNDING, keepsItsAnswer],
  form: passageForm,
  materials: (context) => bySentence(context),
  byRule: (rules) => rules.best('factual'),
}
