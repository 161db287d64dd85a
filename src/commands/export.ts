import path from 'node:path'
import {Flags} from '@oclif/core'
import {plural} from '../base/wording.js'
import {freeze} from '../dataset/versions/freeze.js'
import {tablePath} from '../dataset/versions/store.js'
import {BaseCommand} from '../ui/base-command.js'

export default class Export extends BaseCommand {
  static override summary = 'Freeze the kept cases as the next version.'
  static override examples = ['casemill export -m "First reviewed set"']
  static override flags = {
    message: Flags.string({char: 'm', summary: 'What changed in this version.', helpValue: 'TEXT'}),
    'include-pending': Flags.boolean({summary: 'Include the pending cases, marked as unreviewed.'}),
  }

  async run(): Promise<object> {
    const {flags} = await this.parse(Export)
    const options = {message: flags.message, includePending: flags['include-pending']}
    const {version, created, pendingLeftOut} = await freeze(this.datasetWithCases(flags.dataset), options)
    const {digest, counts} = version.manifest
    const cases =
      plural(counts.rows, 'case') + (counts.unreviewed > 0 ? `, ${counts.unreviewed} of them unreviewed` : '')
    this.say(
      created
        ? `Exported ${version.name}: ${cases}.`
        : `No change since ${version.name} (${cases}), so no new version.`,
      `Table: ${path.relative('.', tablePath(version))}`,
    )
    if (pendingLeftOut > 0)
      this.say(`${plural(pendingLeftOut, 'pending case')} stayed out. To review, run: casemill review`)
    return {
      version: version.name,
      created,
      digest,
      rows: counts.rows,
      path: tablePath(version),
      unreviewed: counts.unreviewed,
      pending_left_out: pendingLeftOut,
    }
  }
}
