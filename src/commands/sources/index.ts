import {Args} from '@oclif/core'
import {sum} from '../../base/collections.js'
import {plural} from '../../base/wording.js'
import {requireCorpus} from '../../sources/corpus.js'
import {BaseCommand} from '../../ui/base-command.js'
import {columns} from '../../ui/columns.js'
import {encodingFlag} from '../../ui/flags.js'

export default class Sources extends BaseCommand {
  static override summary = 'Show what was read, what was skipped, and why.'
  static override examples = ['casemill sources', 'casemill sources handbook "policies/**/*.md"']
  static override strict = false
  static override args = {source: Args.string({description: "Files, folders or globs. With none, the config's."})}
  static override flags = {encoding: encodingFlag}

  async run(): Promise<object> {
    const {argv, flags} = await this.parse(Sources)
    const workspace = this.workspace()
    const named = workspace.sourcesFor(argv as string[], process.cwd(), flags.encoding)
    const {documents, skipped} = await requireCorpus(workspace, named)
    const sources = documents.map(({uri, format, encoding, language, title, passages}) => ({
      uri,
      kind: 'document',
      format,
      encoding,
      language,
      title,
      passages: passages.filter(({sentences}) => sentences.length > 0).length,
      sentences: sum(passages.map(({sentences}) => sentences.length)),
    }))

    const rows = sources.map((it) => [it.format, it.encoding ?? '', it.language, it.passages, it.uri])
    this.say(...columns([['Format', 'Encoding', 'Language', 'Passages', 'Document'], ...rows]), '')
    for (const {uri, reason} of skipped) this.say(`Skipped ${uri}: ${reason}.`)
    const passages = plural(sum(sources.map((it) => it.passages)), 'passage')
    this.say(`Read ${plural(sources.length, 'document')} with ${passages} to ask about; skipped ${skipped.length}.`)
    return {sources, skipped}
  }
}
