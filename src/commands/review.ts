import {Flags} from '@oclif/core'
import {InputError} from '../base/errors.js'
import {plural} from '../base/wording.js'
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
  static override examples = [
    'casemill review',
    'casemill review --status kept --category factual --language ko',
    'casemill review --sheet review.xlsx',
  ]
  static override flags = {
    ...selectorFlags,
    language: languageFlag({
      summary: "The language of the labels: en or ko. By default the config's, else the cases'.",
    }),
    sheet: Flags.string({summary: 'Write the cases as a workbook, for review in Excel.', helpValue: 'FILE.xlsx'}),
  }

  async run(): Promise<object> {
    const {flags} = await this.parse(Review)
    if (flags.sheet === undefined && !isInteractive()) {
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
    if (flags.sheet !== undefined) return this.writeSheet(session, labels, flags.sheet)

    const {reviewInTerminal} = await import('../ui/review/terminal.js')
    await reviewInTerminal(session, labels)
    this.say(...farewell(session, labels))
    return {changed: session.summary(), counts: session.counts}
  }

  private async writeSheet({set, filter}: ReviewSession, labels: Labels, file: string): Promise<object> {
    const {writeReviewSheet} = await import('../review/sheet/write.js')
    const written = await writeReviewSheet(set, filter, labels, file)
    this.say(
      `Wrote ${plural(written.rows, 'case')} to ${file}.`,
      `When it comes back, run: casemill import ${file}${this.datasetFlag(set)}`,
    )
    return written
  }
}
