import http from 'node:http'
import {stringify} from 'yaml'
import {freeze} from '../../src/dataset/versions/freeze.js'
import {setWith} from '../support/cases.js'
import {runJson, start} from '../support/cli.js'
import {folderWith} from '../support/folders.js'
import {startModelServer} from '../support/model-server.js'

export const JUDGE_SAYS = 'The judge has spoken.'

/** A mock correctness judge. `passes` is given the prompt's JSON. */
export function startJudge(passes) {
  return startModelServer((body) => {
    const shown = JSON.parse(body.messages.at(-1).content)
    const passed = passes(shown)
    if (typeof passed !== 'boolean') return passed
    const labels = shown.expected_facts ? ['missing', 'stated'] : ['irrelevant', 'relevant']
    return JSON.stringify({rationale: JUDGE_SAYS, label: labels[Number(passed)]})
  })
}

/** A workspace with these cases pending, and a run in which the agent gave `answerTo(index)`. */
export async function setWithRun(cases, answerTo, judge?, scorers = 'correctness') {
  const answers = cases.map(({id}, index) => JSON.stringify({request_id: id, answer: answerTo(index)})).join('\n')
  const config = judge ? {model: 'openai:judge', base_url: judge.url} : {model: 'rules'}
  const set = setWith(cases, folderWith({'casemill.yaml': stringify(config), 'answers.jsonl': answers}))
  await freeze(set, {includePending: true})
  const flags = ['--agent', 'file:answers.jsonl', '--scorers', judge ? scorers : 'fact_match']
  await runJson(set.workspace.root, ['run', ...flags])
  return set
}

/** Starts `review --web`, and gives what it prints once it listens. */
export async function serve(root, ...flags) {
  const port = flags.includes('--port') ? [] : ['--port', '0']
  const {child, output, done} = start(root, ['review', '--web', '--json', ...port, ...flags])
  const printed = await new Promise<object>((resolve, reject) => {
    child.stdout.on('data', () => output.stdout.endsWith('\n}\n') && resolve(JSON.parse(output.stdout)))
    done.then(({stderr}) => reject(new Error(stderr)))
  })
  return {...printed, stop: (signal = 'SIGKILL') => (child.kill(signal), done)}
}

export const tokenOf = (link) => new URL(link).hash.replace('#token=', '')

/** One request, with any headers: `fetch` won't send a Host of our choice. */
export function request(port, path, {token, body, headers = {}, method = body === undefined ? 'GET' : 'POST'} = {}) {
  const all = {'content-type': 'application/json', ...(token && {authorization: `Bearer ${token}`}), ...headers}
  return new Promise((resolve, reject) => {
    const sent = http.request({host: '127.0.0.1', port, path, method, headers: all, agent: false}, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString()
      const json = response.headers['content-type'].includes('json') ? JSON.parse(text) : {}
      resolve({status: response.statusCode, headers: response.headers, text, ...json})
    })
    sent.on('error', reject).end(typeof body === 'object' ? JSON.stringify(body) : body)
  })
}

/** Does what one tab of the page does: it sends each action with what it last showed. */
export async function openTab(server, link, tab = 'review') {
  const page = {
    view: undefined,
    async act(type, fields = {}) {
      const {case: shown, filter, run, answer} = page.view ?? {}
      const context = run ? {shown: {run, key: answer?.key}} : {filter, shown: shown ?? undefined}
      const body = {action: {type, ...fields}, ...context}
      const reply = await request(server.port, `/api/${tab}`, {token: tokenOf(link), body})
      page.view = reply.view ?? page.view
      return reply
    },
  }
  await page.act('show')
  return page
}
