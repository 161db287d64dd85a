import {unique} from '../base/collections.js'
import {Templates} from '../workspace/templates.js'
import type {Workspace} from '../workspace/workspace.js'
import {Labels} from './labels.js'

/** A word as it is compared: `Expected_Answer` and `expected answer` are one. */
export function folded(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '')
}

/** Reads labels back, whichever language a person typed them in. */
export class Vocabulary {
  private readonly languages: Labels[]

  constructor(workspace: Workspace, language?: string, extras?: readonly string[]) {
    const templates = new Templates(workspace.root)
    const codes = unique(['en', 'ko', language ?? workspace.config.language ?? 'en'])
    this.languages = codes.map((code) => new Labels(templates, code, extras))
  }

  /** A function from a typed word to the one of `names` that it is, or is the label of in one of the `groups`. */
  reader<T extends string>(names: Iterable<T>, ...groups: string[]): (typed: string) => T | undefined {
    const byWord = new Map<string, T>()
    for (const name of names) {
      const labels = groups.flatMap((group) => this.languages.map((language) => language.name(group, name)))
      for (const word of [name, ...labels]) byWord.set(folded(word), name)
    }
    return (typed) => byWord.get(folded(typed))
  }
}
