import fs from 'node:fs'
import path from 'node:path'
import {generate} from '../../src/generate/generate.js'
import {Meter} from '../../src/models/meter.js'
import {openSet} from '../support/cases.js'
import {draftingModel, readRequest} from '../support/drafting-model.js'
import {folderWith, projectRoot} from '../support/folders.js'

export function exampleFolder(language = 'en') {
  const folder = folderWith()
  fs.cpSync(path.join(projectRoot, 'templates/examples', language), folder, {recursive: true})
  return folder
}

/** A model without a server. `requests` holds what it was asked. */
export function modelOf(handler = draftingModel(), id = 'openai:mock') {
  const requests = []
  const ask = async ({task, system, user}) => {
    const body = {messages: [{content: system}, {content: user}], response_format: {json_schema: {name: task}}}
    requests.push({...readRequest(body), characters: system.length + user.length})
    const reply = await handler(body)
    return typeof reply === 'string' ? {text: reply, truncated: false} : reply
  }
  return {
    id,
    location: 'this machine',
    concurrency: 4,
    requests,
    ask,
    estimate: () => ({inputTokens: 1, maxCost: 0}),
    close() {},
  }
}

export async function generateIn(folder, {model, checker = model, abandon, signal, ...options} = {}) {
  const set = openSet(folder)
  const all = {
    sources: [{path: 'docs'}],
    count: 10,
    fill: false,
    seed: 1,
    model: model?.id ?? 'rules',
    checker: checker?.id,
    ...options,
  }
  const outcome = await generate(set, all, {
    drafter: model,
    checker: checker || undefined,
    meter: new Meter(),
    abandon,
    signal,
  })
  return {...outcome, set, cases: outcome.ids.map((id) => set.require(id))}
}

const THINGS = 'badge locker bicycle monitor printer parking library kitchen shuttle uniform headset keyboard'.split(
  ' ',
)
const ACTS = 'borrow reserve replace return repair'.split(' ')

/** Sixty different two-line FAQ files. */
export function faqFiles(count = 60) {
  return Object.fromEntries(
    Array.from({length: count}, (_, index) => {
      const [thing, act] = [THINGS[index % THINGS.length], ACTS[Math.floor(index / THINGS.length)]]
      return [
        `docs/faq-${index}.md`,
        `Q: How long does it take to ${act} a ${thing}?\nA: It takes ${index + 2} working days to ${act} a ${thing} through the facilities desk.\n`,
      ]
    }),
  )
}
