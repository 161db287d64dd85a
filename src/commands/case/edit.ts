import {Flags} from '@oclif/core'
import type {Case} from '../../case/schema.js'
import {categoryHint} from '../../dataset/changes.js'
import {editCases, parseTurns} from '../../review/bulk.js'
import {CaseCommand, idArgs} from '../../ui/cli/cases/command.js'
import {briefFlags, briefOfFlags, contentFlags, repeatable} from '../../ui/cli/cases/flags.js'
import {selectorFlags} from '../../ui/cli/flags.js'

export default class CaseEdit extends CaseCommand {
  static override summary = 'Change the wording, SQL, tool calls, simulated user, evidence, category or tags of cases.'
  static override description =
    'The facts and guidelines follow a new answer, and the command lists what else changed. --quote replaces the evidence. --category and --tag select, while --set-category and --set-tag change.'
  static override examples = [
    'casemill case edit c7k2m9x4qd --answer "You get 25 days." --fact "25 days"',
    'casemill case edit c7k2m9x4qd --sql "SELECT SUM(revenue) AS revenue FROM sales"',
    'casemill case edit c7k2m9x4qd --knows order_id=0513 --max-turns 12',
    'casemill case edit --category edge --set-tag priority=high',
  ]
  static override strict = false
  static override args = idArgs
  static override flags = {
    ...selectorFlags,
    question: Flags.string({summary: 'The new question, for one case.', helpValue: 'TEXT'}),
    ...contentFlags,
    ...briefFlags,
    'set-category': Flags.string({summary: 'Move the cases to this category.', helpValue: 'NAME'}),
    'set-tag': Flags.string({summary: 'Add or change a tag.', helpValue: 'NAME=VALUE', ...repeatable}),
    'remove-tag': Flags.string({summary: 'Take a tag away.', helpValue: 'NAME', ...repeatable}),
    'dry-run': Flags.boolean({summary: 'Show what would change, and save nothing.'}),
  }

  async run(): Promise<{cases: Case[]}> {
    const {argv, flags} = await this.parse(CaseEdit)
    const {question, answer, fact: facts, sql, behavior, 'set-category': category} = flags
    const set = this.datasetWithCases(flags.dataset)
    const selector = this.selector(flags, argv)
    const before = set.cases()
    const tags = {setTags: flags['set-tag'], removeTags: flags['remove-tag']}
    const toolCalls = flags['tool-call']?.join('\n')
    const outcome = await editCases(
      set,
      selector,
      {
        question,
        answer,
        facts,
        sql,
        toolCalls,
        brief: briefOfFlags(flags),
        setKnows: flags.knows,
        behavior,
        category,
        quotes: flags.quote,
        turns: flags.turn && parseTurns(flags.turn),
        ...tags,
      },
      flags['dry-run'],
    )

    this.sayOutcome(set, selector, flags['dry-run'] ? 'Would edit' : 'Edited', outcome)
    if (sql) this.sayAnswers(outcome.cases)
    const hint =
      category &&
      categoryHint(
        category,
        before.map((it) => it.category),
      )
    if (hint) this.note(hint)
    this.sayEffects(set, outcome.changed)
    return {cases: outcome.cases}
  }
}
