import {unique} from '../../base/collections.js'
import type {Case} from '../../case/schema.js'
import type {CaseResult} from '../../dataset/runs/results.js'
import type {Drift} from '../../dataset/stale/examine.js'
import type {Corpus} from '../../sources/corpus.js'
import type {Document} from '../../sources/document.js'
import type {Tool} from '../../sources/tools/tool.js'
import type {Config} from '../../workspace/config-schema.js'
import type {Reply} from '../reply.js'
import {expectedTools} from '../scorers/expected.js'
import type {Paste, Quote} from './cause.js'
import type {Values, Wording} from './wording.js'

export interface Setting {
  config: Config
  /** All of the run, with what passed. */
  results: readonly CaseResult[]
  corpus: Corpus
  /** How each stale case differs from the sources, by its id. */
  drifts: ReadonlyMap<string, Drift[]>
  /** For explanations. */
  reader: Wording
  /** For text to paste, in the language of the cases. */
  writer: Wording
  /** What a suggested command needs, to work on this dataset. */
  datasetFlag: string
}

/** What a cause may consult besides the failure itself: the rest of the run, the sources, and the words to use. */
export class Scene {
  readonly replies: Reply[]
  readonly cases: Case[]
  readonly toolsCalled: ReadonlySet<string>
  /** Those that the sources describe or a case names. */
  readonly toolsKnown: ReadonlySet<string>

  constructor(readonly setting: Setting) {
    const {results, corpus} = setting
    this.cases = results.map((result) => result.case)
    this.replies = results.flatMap(({attempts}) => attempts.flatMap(({answer}) => answer?.reply ?? []))
    this.toolsCalled = new Set(this.replies.flatMap(({steps}) => steps ?? []).map(({tool}) => tool))
    this.toolsKnown = new Set([
      ...corpus.tools.map(({name}) => name),
      ...this.cases.flatMap((it) => [...(expectedTools(it) ?? []), ...(it.expectations.forbidden_tools ?? [])]),
    ])
  }

  say(key: string, values?: Values): string {
    return this.setting.reader.text(key, values)
  }

  write(key: string, values?: Values): string {
    return this.setting.writer.text(key, values)
  }

  quote(label: string, text: string, values?: Values): Quote {
    return {label: this.say(`quote.${label}`, values), text}
  }

  /** `place` is a key of the group `into`, and `name` says which tool, document or sub-agent. */
  paste(place: string, text: string, {name, example}: {name?: string; example?: string} = {}): Paste {
    return {into: this.say(`into.${place}`, {name}), text, ...(example && {example})}
  }

  instruction(key: string, values?: Values, example?: string): Paste {
    return this.paste('instructions', this.write(key, values), {example})
  }

  command(words: string): Paste {
    return this.paste('terminal', `casemill ${words}${this.setting.datasetFlag}`)
  }

  document(uri: string): Document | undefined {
    return this.setting.corpus.documents.find((document) => document.uri === uri)
  }

  tool(name: string): Tool | undefined {
    return this.setting.corpus.tools.find((tool) => tool.name === name)
  }

  /** What the documents are about: all of them, or those of one sub-agent. */
  topics(route?: string): string[] {
    const {documents} = this.setting.corpus
    return unique(documents.filter((it) => route === undefined || it.route === route).map(({title}) => title))
  }
}
