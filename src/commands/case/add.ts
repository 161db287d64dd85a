import {Flags} from '@oclif/core'
import type {Case} from '../../case/schema.js'
import {knowledgeWith} from '../../dataset/brief.js'
import {blankCase, typedIn} from '../../dataset/changes.js'
import {parseTags, parseTurns, quoteChoices, saveCases} from '../../review/bulk.js'
import {changedCase, faultsOfNewCase} from '../../review/change.js'
import {requireDraft} from '../../review/draft.js'
import {Library} from '../../review/library.js'
import {CaseCommand} from '../../ui/cli/cases/command.js'
import {briefFlags, briefOfFlags, contentFlags, repeatable} from '../../ui/cli/cases/flags.js'
import {languageFlag} from '../../ui/cli/flags.js'

const NOTES = {
  duplicate_case: (id: string) => `Case ${id} asks the same. To take the new one back, run: casemill case undo`,
  no_sql: (id: string) => `It is a SQL case with no SQL. To give it some, run: casemill case edit ${id} --sql SQL`,
  tests_nothing: (id: string) =>
    `It expects nothing, so it tests nothing. To give it an answer, run: casemill case edit ${id} --answer TEXT`,
}

export default class CaseAdd extends CaseCommand {
  static override summary = 'Add a case of your own. It is kept from the start.'
  static override examples = [
    'casemill case add --question "Can I carry leave over?" --answer "Yes, up to 5 days." --fact "up to 5 days"',
    'casemill case add --question "How long is a sabbatical?" --draft',
    'casemill case add --category out_of_scope --question "Which stocks should I buy?"',
    `casemill case add --question "Cancel my order." --goal "Cancel the order" --knows order_id=0512 --tool-call 'cancel_order {"order_id": "0512"}'`,
  ]
  static override flags = {
    question: Flags.string({summary: 'What the user asks.', helpValue: 'TEXT', required: true}),
    ...contentFlags,
    ...briefFlags,
    category: Flags.string({
      summary:
        'A built-in category, or your own. The default is factual, or sql, tool or scenario with --sql, --tool-call or --goal.',
      helpValue: 'NAME',
    }),
    draft: Flags.boolean({
      summary: 'Take the evidence and the answer from the sentences that best match the question.',
      exclusive: ['quote', 'sql', 'tool-call'],
    }),
    guideline: Flags.string({summary: 'What a good response does.', helpValue: 'TEXT', ...repeatable}),
    tag: Flags.string({summary: 'A tag for the case.', helpValue: 'NAME=VALUE', ...repeatable}),
    language: languageFlag({summary: "The default is the question's."}),
  }

  async run(): Promise<{cases: Case[]}> {
    const {flags} = await this.parse(CaseAdd)
    const set = this.dataset(flags.dataset)
    const {question, category} = flags
    const draft = flags.draft ? requireDraft(await Library.of(set), question, category) : undefined
    const edit = {
      ...flags,
      answer: flags.answer ?? draft?.answer,
      facts: flags.fact,
      toolCalls: flags['tool-call']?.join('\n'),
      brief: {...briefOfFlags(flags), knows: knowledgeWith(undefined, flags.knows ?? [])},
      turns: flags.turn && parseTurns(flags.turn),
      guidelines: flags.guideline,
      tags: parseTags(flags.tag),
    }
    const blank = blankCase(edit)
    const options = {quotes: draft?.evidence ?? quoteChoices(flags.quote ?? []), keepsBehavior: Boolean(flags.behavior)}
    const {testCase: added, doubts} = await changedCase(set, blank, typedIn(blank, edit), options)
    const faults = faultsOfNewCase(set, added)
    this.hintAtCategory(set, added.category)
    const {cases} = saveCases(set, 'add', [added])

    this.say(`Added case ${added.id} (${added.category}; a good agent should ${added.behavior}).`)
    if (flags.sql || draft) this.sayAnswers(cases)
    if (draft) this.say(...added.evidence.map(({doc_uri: uri, content}) => `Evidence: ${uri}: ${content}`))
    this.sayEffects(set, [{testCase: added, besides: [], doubts}])
    for (const {code, message} of faults) this.note(NOTES[code](code === 'duplicate_case' ? message : added.id))
    return {cases}
  }
}
