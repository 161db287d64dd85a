import {Args} from '@oclif/core'
import {plural} from '../../../base/wording.js'
import type {Case} from '../../../case/schema.js'
import {categoryHint} from '../../../dataset/changes.js'
import type {Selector} from '../../../dataset/select.js'
import type {WorkingSet} from '../../../dataset/working-set.js'
import type {BulkOutcome} from '../../../review/bulk.js'
import type {Changed} from '../../../review/change.js'
import {effectLines} from '../../../review/change-view.js'
import {Labels} from '../../../workspace/labels.js'
import {Templates} from '../../../workspace/templates.js'
import {BaseCommand} from '../base-command.js'

export const idArgs = {id: Args.string({description: 'The ids of cases, as many as you like.'})}

/** A command that works on selected cases. */
export abstract class CaseCommand extends BaseCommand {
  /** Ids may be pasted with commas between them. */
  protected selector({all, status, category, tag}: Selector, typed: readonly unknown[] = []): Selector {
    const ids = typed.flatMap((text) => String(text).replace(/,$/, '').split(',')).map((id) => id.trim())
    return {all, status, category, tag, ids}
  }

  /** Says why a selection is empty, if a typo may be the cause. */
  protected sayNoMatch(set: WorkingSet, {category = []}: Selector): void {
    this.say('No case matches.')
    for (const name of category) this.hintAtCategory(set, name)
  }

  protected hintAtCategory(set: WorkingSet, typed: string | undefined): void {
    const hint =
      typed &&
      categoryHint(
        typed,
        set.cases().map(({category}) => category),
      )
    if (hint) this.note(hint)
  }

  /** What edits changed besides what was asked, and what they left for a person to settle. */
  protected sayEffects(set: WorkingSet, changed: readonly Pick<Changed, 'testCase' | 'besides' | 'doubts'>[]): void {
    for (const line of effectLines(changed, new Labels(new Templates(set.workspace.root), 'en'))) this.note(line)
  }

  /** What SQL that was just run gave. */
  protected sayAnswers(cases: readonly Case[]): void {
    for (const {expectations} of cases)
      if (expectations.expected_response) this.say(`Answer: ${expectations.expected_response}`)
  }

  /** `Kept 3 cases; 2 needed no change.`, and the conflicts that those cases still have. */
  protected sayOutcome(set: WorkingSet, selector: Selector, verb: string, {selected, cases}: BulkOutcome): void {
    if (selected === 0) return this.sayNoMatch(set, selector)
    const same = selected - cases.length
    this.say(
      `${verb} ${plural(cases.length, 'case')}${same > 0 ? `; ${same.toLocaleString('en-US')} needed no change` : ''}.`,
    )
    const disputed = cases.filter(({id, status}) => status !== 'dropped' && set.conflicts(id).length > 0)
    if (disputed[0]) {
      this.note(
        `${plural(disputed.length, 'case is', 'cases are')} still in conflict. To see the sides, run: casemill case show ${disputed[0].id}`,
      )
    }
  }
}
