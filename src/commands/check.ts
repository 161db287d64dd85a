import {CheckFailed} from '../base/errors.js'
import {BaseCommand} from '../ui/base-command.js'
import {checkLines, verdictText} from '../ui/findings.js'
import {check} from '../upkeep/check/check.js'

export default class Check extends BaseCommand {
  static override summary = 'Find stale, duplicate and contradictory cases, and personal data.'
  static override description = 'It calls no model and changes nothing. It exits 1 if it finds a fault.'
  static override examples = ['casemill check', 'casemill check --json']

  async run(): Promise<object> {
    const {flags} = await this.parse(Check)
    const set = this.datasetWithCases(flags.dataset)
    const checked = await check(set)
    for (const line of checkLines(set, checked)) this.say(line)
    if (checked.findings.length > 0) throw new CheckFailed('check_failed', verdictText(checked), checked)
    this.say(verdictText(checked))
    return checked
  }
}
