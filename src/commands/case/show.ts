import type {Case} from '../../case/schema.js'
import {chooseCases} from '../../review/bulk.js'
import {backgroundOf, type CaseBackground} from '../../review/change-view.js'
import {CaseCommand, idArgs} from '../../ui/cli/cases/command.js'
import {caseDetails} from '../../ui/cli/cases/details.js'
import {selectorFlags} from '../../ui/cli/flags.js'
import {Labels} from '../../workspace/labels.js'
import {Templates} from '../../workspace/templates.js'

export default class CaseShow extends CaseCommand {
  static override summary = 'Show cases with their evidence, history, original wording and conflicts.'
  static override examples = ['casemill case show c7k2m9x4qd', 'casemill case show --status dropped']
  static override strict = false
  static override args = idArgs
  static override flags = selectorFlags

  async run(): Promise<{cases: Case[]; details: CaseBackground[]}> {
    const {argv, flags} = await this.parse(CaseShow)
    const set = this.datasetWithCases(flags.dataset)
    const selector = this.selector(flags, argv)
    const cases = chooseCases(set, selector)
    if (cases.length === 0) this.sayNoMatch(set, selector)
    const labels = new Labels(new Templates(set.workspace.root), 'en')
    const details = cases.map((testCase, index) => {
      if (index > 0) this.say('')
      this.say(...caseDetails(set, testCase, labels))
      return backgroundOf(set, testCase)
    })
    return {cases, details}
  }
}
