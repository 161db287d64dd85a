// 100 questions from many documents of 10 KB, which are dealt from the paragraphs of real ones.
import {sum} from '../../src/base/collections.js'
import {Random} from '../../src/base/random.js'
import {draftingModel} from '../support/drafting-model.js'
import {folderWith} from '../support/folders.js'
import {measured} from './measure.js'
import {policyFiles} from './policy-files.js'
import {startTimedModel} from './timed-model.js'

const DOCUMENT_CHARACTERS = 10_000

function documents(count) {
  const random = new Random('documents')
  const paragraphs = Object.values(policyFiles())
    .flatMap((bytes) => bytes.toString().split(/\n\n+/))
    .filter((text) => /^[A-Z].{80}/.test(text) && text.length < 1000)
  return Object.fromEntries(
    Array.from({length: count}, (_, number) => {
      let text = `# Policy ${number}\n`
      for (let section = 1; text.length < DOCUMENT_CHARACTERS; section++) {
        text += `\n## Part ${section}\n\n${random.pick(paragraphs)}\n\n${random.pick(paragraphs)}\n`
      }
      return [`docs/${number % 50}/${number}.md`, text]
    }),
  )
}

export async function manyDocuments(count) {
  const files = documents(count)
  const folder = folderWith(files)
  const generation = async () => {
    const server = await startTimedModel(draftingModel())
    const command = `generate docs --model openai:mock --base-url ${server.url} --count 100 --concurrency 16 --seed 1`
    const {result, figures} = await measured(folder, command.split(' ')).finally(server.close)
    return {questions: result.added, rejected: sum(Object.values(result.rejected)), calls: result.calls, ...figures}
  }
  const megabytes = Math.round(sum(Object.values(files).map(({length}) => length)) / 1e6)
  return {documents: count, megabytes, first: await generation(), second: await generation()}
}
