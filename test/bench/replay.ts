// npm run bench:replay -- SOURCE… OUT [--count 60]: runs `generate` on saved replies, and lists the requests that lack one.
import fs from 'node:fs'
import path from 'node:path'
import {parseArgs} from 'node:util'
import {groupBy, sum, tally, unique} from '../../src/base/collections.js'
import {openSet} from '../support/cases.js'
import {run} from '../support/cli.js'
import {scratchRoot} from '../support/folders.js'
import {startModelServer} from '../support/model-server.js'
import {readReplies, replayed, roleOf, ROLES} from '../support/saved-replies.js'
import {rounded} from './measure.js'

/** In characters. A role's requests are cut into files of about this size, which can be answered side by side. */
const FILE_SIZE = 60_000
const strings = {type: 'string'} as const
const {values: flags, positionals} = parseArgs({
  allowPositionals: true,
  options: {count: {...strings, default: '60'}, seed: {...strings, default: '1'}, mix: strings, agent: strings},
})
if (positionals.length < 2) throw new Error('Name a folder of sources or some files, and a folder for the results.')
const sources = positionals.slice(0, -1).map((it) => path.resolve(it))
const out = path.resolve(positionals.at(-1))
const workspace = path.join(out, 'workspace')

/** Each round is a new job on the same seed. The parsed documents stay cached. */
function prepare() {
  for (const source of fs.existsSync(workspace) ? [] : sources) {
    const name = fs.statSync(source).isDirectory() ? '' : path.basename(source)
    fs.cpSync(source, path.join(workspace, 'docs', name), {recursive: true, dereference: true})
  }
  const config = {sources: ['docs'], ...(flags.agent && {agent: {description: flags.agent}})}
  if (flags.agent || !fs.existsSync(path.join(workspace, 'casemill.yaml')))
    fs.writeFileSync(path.join(workspace, 'casemill.yaml'), JSON.stringify(config))
  for (const stale of ['workspace/evals', 'requests']) fs.rmSync(path.join(out, stale), {recursive: true, force: true})
  for (const folder of ['requests', 'replies']) fs.mkdirSync(path.join(out, folder), {recursive: true})
}

/** A request without a reply is refused for good, which stops its batch. All batches run at once, so the others go on. */
async function generate(replies) {
  const calls = []
  const server = await startModelServer((body) => {
    const characters =
      sum(body.messages.map(({content}) => content.length)) + JSON.stringify(body.response_format).length
    const call = {...replayed(body, replies), characters}
    calls.push(call)
    return call.reply ?? {status: 401, body: {error: {message: 'No reply is saved for this request.'}}}
  })
  const options = {
    model: 'openai:replay',
    'base-url': server.url,
    concurrency: 256,
    count: flags.count,
    seed: flags.seed,
    mix: flags.mix,
  }
  const args = Object.entries(options).flatMap(([name, value]) => (value ? [`--${name}`, String(value)] : []))
  const {stdout} = await run(workspace, ['generate', ...args, '--new', '--json'], {OPENAI_API_KEY: 'replay'})
  await server.close()
  return {calls, result: JSON.parse(stdout)}
}

/** What the calls show once for all their slots, with each tool and passage on a line of its own, and only once. */
function sharedBy(calls) {
  const entries = calls.flatMap(({shared}) => Object.entries(shared))
  return [...groupBy(entries, ([key]) => key)].flatMap(([key, own]) => [
    `${key}:`,
    ...unique(own.flatMap(([, value]) => [value].flat().map((it) => JSON.stringify(it)))),
  ])
}

/** The calls' instructions differ only in the categories that they explain, so a file gives each line once. */
function writeRequests(role, calls) {
  const files = []
  for (const same of groupBy(calls, ({task, system}) => `${task} ${system.slice(0, 3)}`).values()) {
    let size = Infinity
    for (const call of same) {
      if (size > FILE_SIZE) [files[files.length], size] = [[], 0]
      files.at(-1).push(call)
      size += JSON.stringify(call.open).length
    }
  }
  return files.map((own) => {
    const slots = [...new Map(own.flatMap(({open}) => open).map((slot) => [slot.slot, slot])).values()]
    const name = `${role}-${slots.map(({slot}) => slot.slice(2)).sort()[0]}`
    const [longest] = own.map(({system}) => system).sort((a, b) => b.length - a.length)
    const more = unique(own.flatMap(({system}) => system.split('\n'))).filter((line) => !longest.includes(line))
    const shared = sharedBy(own)
    const text = [
      `Answer every slot below as the instructions say. Instead of one {"items": […]} object, write one item a line, each with its "slot" as given, to ${path.join(out, 'replies', `${name}.jsonl`)}`,
      '# Instructions',
      [longest, ...more].join('\n'),
      ...(shared.length > 0 ? ['# For all slots', shared.join('\n')] : []),
      '# Slots',
      slots.map((slot) => JSON.stringify(slot)).join('\n'),
    ]
    const file = path.join(out, 'requests', `${name}.md`)
    fs.writeFileSync(file, `${text.join('\n\n')}\n`)
    return {file, slots: slots.length}
  })
}

/** It leaves out the flags, so that a labeller isn't led by what the checks thought. */
function writeSheet(cases) {
  const quotes = (evidence) => evidence?.map(({doc_uri, locator, content}) => ({doc_uri, locator, content}))
  const lines = cases.map(
    ({category, tags, behavior, messages, expectations, evidence, alternative_evidence}, index) => ({
      case: index + 1,
      category,
      variant: category === 'scenario' ? tags.variant : undefined,
      behavior,
      conversation: messages.map(({role, content}) => `${role}: ${content}`),
      ...expectations,
      evidence: quotes(evidence),
      alternative_evidence: quotes(alternative_evidence),
    }),
  )
  fs.writeFileSync(path.join(out, 'sheet.jsonl'), lines.map((line) => `${JSON.stringify(line)}\n`).join(''))
}

try {
  prepare()
  const replies = readReplies(path.join(out, 'replies'))
  const {calls, result} = await generate(replies)
  const answered = calls.filter(({reply}) => reply)
  const waiting = calls.filter(({reply}) => !reply)
  if (result.error && waiting.length === 0) console.error(result.error.message)
  const cases = openSet(workspace)
    .cases()
    .sort((a, b) => (JSON.stringify(a.messages) < JSON.stringify(b.messages) ? -1 : 1))
  writeSheet(cases)
  const drafted = answered.filter(({task}) => roleOf(task) === 'drafter').flatMap(({slots}) => slots)
  const blank = drafted.filter(({slot}) => !replies.get(slot).question)
  const perCase = (total) => (cases.length > 0 ? rounded(total / cases.length, 2) : null)
  const report = {
    finished: waiting.length === 0,
    to_answer: ROLES.flatMap((role) =>
      writeRequests(
        role,
        waiting.filter(({task}) => roleOf(task) === role),
      ),
    ),
    cases: cases.length,
    slots: drafted.length,
    blank_share: drafted.length > 0 ? rounded(blank.length / drafted.length, 2) : null,
    blank: tally(blank.map(({category}) => category)),
    rejected: result.rejected,
    flagged: cases.flatMap(({flags}, index) => flags?.map(({code}) => `${index + 1}: ${code}`) ?? []),
    with_alternatives: cases.filter((it) => it.alternative_evidence).length,
    contradictions: result.contradictions,
    calls: tally(answered.map(({task}) => roleOf(task))),
    calls_per_case: perCase(answered.length),
    prompt_characters_per_case: perCase(sum(answered.map(({characters}) => characters))),
  }
  fs.writeFileSync(path.join(out, 'report.json'), `${JSON.stringify(report, null, 2)}\n`)
  console.log(JSON.stringify(report, null, 1))
} finally {
  fs.rmSync(scratchRoot, {recursive: true, force: true})
}
