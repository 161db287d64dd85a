import {InputError} from '../base/errors.js'
import {selects} from '../dataset/select.js'
import {Labels} from '../review/labels.js'
import {ReviewSession} from '../review/session.js'
import {BaseCommand} from '../ui/base-command.js'
import {languageFlag, selectorFlags} from '../ui/flags.js'
import {isInteractive} from '../ui/output.js'
import {farewell} from '../ui/review/farewell.js'
import {Templates} from '../workspace/templates.js'

export default class Review extends BaseCommand {
  static override summary = 'Keep, drop and reword cases, each beside its source.'
  static override description =
    'Opens on the pending cases. Each decision is saved as it is made. Press ? for the keys.'
  static override examples = ['casemill review', 'casemill review --status kept --category factual --language ko']
  static override flags = {
    ...selectorFlags,
    language: languageFlag({
      summary: "The language of the labels: en or ko. By default the config's, else the cases'.",
    }),
  }

  async run(): Promise<object> {
    const {flags} = await this.parse(Review)
    if (!isInteractive()) {
      throw new InputError(
        'no_terminal',
        'The review screen needs a terminal. From a script, use casemill case list|show|add|edit|keep|drop and casemill guideline add|remove|list.',
      )
    }
    const set = this.datasetWithCases(flags.dataset)
    const {all, status, category, tag} = flags
    const session = new ReviewSession(set, {status: selects({all, status}) ? status : ['pending'], category, tag})
    const language = flags.language ?? set.workspace.config.language ?? session.mainLanguage
    const labels = new Labels(new Templates(set.workspace.root), language)

    const {reviewInTerminal} = await import('../ui/review/terminal.js')
    await reviewInTerminal(session, labels)
    this.say(...farewell(session, labels))
    return {changed: session.summary(), counts: session.counts}
  }
}
