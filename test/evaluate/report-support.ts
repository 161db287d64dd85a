import {DomUtils, parseDocument} from 'htmlparser2'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {writeReport} from '../../src/ui/report/write.js'
import {writeFiles} from '../support/folders.js'
import {numberedCases, versionOf} from './run-support.js'

export const target = 'file:answers.jsonl'
export const lines = (records) => records.map((record) => JSON.stringify(record)).join('\n')
export const textOf = (element) => DomUtils.textContent(element).replace(/\s+/g, ' ')
export const within = (element, name) => DomUtils.getElementsByTagName(name, element)

export async function pageOf({set}, run, options) {
  const {html, path, findings} = await writeReport(set.workspace, set, resolveRun(set, run), options)
  const elements = DomUtils.findAll(() => true, parseDocument(html).children)
  const all = (name) => elements.filter((it) => it.name === name || it.attribs.class?.split(' ').includes(name))
  const one = (name) => elements.find((it) => it.attribs.id === name) ?? all(name)[0]
  /** The ids of the cases that a link shows. */
  const casesOf = (link) =>
    all(link.attribs.href.slice(1))
      .filter(({name}) => name === 'details')
      .map((it) => textOf(within(it, 'code')[0]))
  return {html, path, findings, elements, all, one, casesOf, text: (name) => textOf(one(name))}
}

/** `answer` runs an agent that gives a wrong figure on the cases with these numbers, or the replies of a function. */
export async function casesToAnswer(count, {fields, config, files} = {}) {
  const cases = numberedCases(count, fields)
  const version = await versionOf(cases, {config: {min_cases: 1, ...config}, files})
  const answer = (wrong = [], options) => {
    const replyTo = Array.isArray(wrong) ? (index) => ({answer: wrong.includes(index) ? '5 days' : '20 days'}) : wrong
    writeFiles(version.root, {'answers.jsonl': lines(cases.map(({id}, index) => ({id, ...replyTo(index)})))})
    return version.run({target, ...options})
  }
  return {...version, answer}
}
