import {plural} from '../../base/wording.js'
import type {Case} from '../../case/schema.js'
import {undoLatest, type Undone} from '../../dataset/history.js'
import {localTime} from '../../review/change-view.js'
import {BaseCommand} from '../../ui/cli/base-command.js'

export default class CaseUndo extends BaseCommand {
  static override summary = 'Take back your latest change. Run it again to go further back.'
  static override description = 'What someone else has changed since stays as they left it. A purge is final.'

  async run(): Promise<{undone: Undone['undone']; cases: Case[]; removed: string[]}> {
    const {flags} = await this.parse(CaseUndo)
    const set = this.datasetWithCases(flags.dataset)
    const {undone, cases, removed, guidelines} = undoLatest(set)
    const effects = [
      cases.length > 0 && `restored ${plural(cases.length, 'case')}`,
      removed.length > 0 && `removed ${plural(removed.length, 'case')}`,
      guidelines > 0 && `changed ${plural(guidelines, 'shared guideline')}`,
    ]
    this.say(`Undid "${undone.action}" of ${localTime(undone.at)}: ${effects.filter(Boolean).join(', ')}.`)
    return {undone, cases, removed}
  }
}
