// Ragas's test set generator, with its defaults, against the same mock as casemill.
import {execFile} from 'node:child_process'
import {createHash} from 'node:crypto'
import path from 'node:path'
import {promisify} from 'node:util'
import cl100k from 'js-tiktoken/ranks/cl100k_base'
import o200k from 'js-tiktoken/ranks/o200k_base'
import {unique} from '../../src/base/collections.js'
import {pythonEnvironment} from '../interop/python.js'
import {folderWith} from '../support/folders.js'
import {secondsSince} from './measure.js'
import {startTimedModel} from './timed-model.js'

const sentences = (text) => text.match(/[A-Z][^.\n]{30,}\./g) ?? [text.slice(0, 100)]
const names = (text) => unique(text.match(/(?<=[a-z] )[A-Z][A-Za-z]{2,}(?: [A-Z][a-z]+)*/g) ?? [])
const words = (text) => unique(text.match(/[a-z]{8,}/g) ?? [])
let personas = 0

/** By the title of the schema in the prompt: the shortest replies that are drawn from the input and keep Ragas going. */
const REPLIES = {
  Headlines: ({text, max_num}) => ({headlines: (text.match(/(?<=^##+ ).+/gm) ?? []).slice(0, max_num)}),
  StringIO: ({text}) => ({text: sentences(text).slice(0, 2).join(' ')}),
  QuestionPotentialOutput: () => ({score: 5}),
  ThemesAndConcepts: ({text, max_num}) => ({output: words(text).slice(0, max_num)}),
  NEROutput: ({text, max_num}) => ({entities: names(text).slice(0, max_num)}),
  Persona: () => ({name: `Employee ${++personas}`, role_description: 'Asks about the rules at work.'}),
  PersonaThemesMapping: ({themes, personas}) => ({
    mapping: Object.fromEntries(personas.map(({name}) => [name, themes.slice(0, 2)])),
  }),
  ConceptCombinations: ({lists_of_concepts: lists}) => ({combinations: [lists.flatMap((list) => list.slice(0, 1))]}),
  GeneratedQueryAnswer: ({term, themes, context}) => ({
    query: `What is the rule on ${term ?? themes.join(' and ')}?`,
    answer: sentences([context].flat().join('\n'))[0],
  }),
}

function answerRagas({messages}) {
  const prompt = messages.at(-1).content
  const title = [...prompt.matchAll(/"title": "(\w+)", "type": "object"/g)].at(-1)[1]
  const input = prompt.slice(prompt.lastIndexOf('\ninput: ') + '\ninput: '.length, prompt.lastIndexOf('\nOutput:'))
  return JSON.stringify(REPLIES[title](JSON.parse(input)))
}

/** tiktoken would download these tables. Its cache names each by the hash of its address. */
function tiktokenCache() {
  const tables = Object.entries({cl100k_base: cl100k, o200k_base: o200k}).map(([name, {bpe_ranks}]) => {
    const address = `https://openaipublic.blob.core.windows.net/encodings/${name}.tiktoken`
    const lines = bpe_ranks
      .split('\n')
      .filter(Boolean)
      .flatMap((run) => {
        const [, first, ...tokens] = run.split(' ')
        return tokens.map((token, index) => `${token} ${Number(first) + index}\n`)
      })
    return [createHash('sha1').update(address).digest('hex'), lines.join('')]
  })
  return folderWith(Object.fromEntries(tables))
}

export async function measureRagas(folder, count) {
  const {python, env} = pythonEnvironment('peers')
  const options = {cwd: folder, env: {...env, TIKTOKEN_CACHE_DIR: tiktokenCache()}, maxBuffer: 2 ** 28}
  const run = (...args) => promisify(execFile)(python, args, options)
  // So that Ragas isn't timed while Python compiles it.
  await run('-c', 'import ragas.testset, langchain_openai')

  const server = await startTimedModel(answerRagas)
  const started = performance.now()
  const script = path.join(import.meta.dirname, 'ragas_generate.py')
  const {stdout} = await run(script, server.url, String(count)).finally(server.close)
  const {questions, ...usage} = JSON.parse(stdout.trim().split('\n').at(-1))
  const {prompt_characters: characters, ...totals} = server.totals
  return {
    questions,
    ...totals,
    prompt_characters_per_question: Math.round(characters / questions),
    most_at_once: server.peak,
    seconds: secondsSince(started),
    ...usage,
  }
}
