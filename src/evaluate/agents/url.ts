import {unescape} from 'node:querystring'
import {parseAddress} from '../../remote/address.js'
import type {AgentKind} from './agent.js'
import {Caller, postTo} from './caller.js'
import {chosenRequest, PROTOCOLS} from './request.js'
import {publicAddress, Secrets} from './secrets.js'

export const urlAgent: AgentKind = {
  kind: 'url',
  form: 'a URL',
  matches: (target) => /^(?:https?:\/\/|\$\{\w+\})/i.test(target),

  open(target, settings) {
    const secrets = new Secrets()
    const url = parseAddress(secrets.expand(target, "The agent's address"), "The agent's address")
    secrets.add(unescape(url.password))
    for (const [name, value] of url.searchParams) secrets.addNamed(name, value)
    const headers = Object.fromEntries(
      Object.entries(settings.workspace.config.agent.headers ?? {}).map(([name, template]) => {
        const value = secrets.expand(template, `agent.headers.${name} in casemill.yaml`)
        secrets.addNamed(name, value)
        return [name, value]
      }),
    )

    const guess = /\/responses\/?$/.test(url.pathname) ? 'responses' : 'chat'
    const {write, protocol} = chosenRequest(settings) ?? {write: PROTOCOLS[guess], protocol: guess}
    const caller = new Caller({
      secrets,
      post: (request) => postTo(url, headers, request),
      advice: {
        login: 'Check agent.headers in casemill.yaml, such as Authorization: Bearer ${AGENT_TOKEN}',
        name: 'Check its path, which is often /invocations.',
        request: protocol
          ? `It was asked in the ${protocol} protocol; --protocol chooses another.`
          : 'Check agent.request in casemill.yaml.',
      },
    })
    return {
      name: publicAddress(target),
      protocol,
      ask: async (question, asking) =>
        settings.reader.read(await caller.call(write(question), asking), question.messages),
    }
  },
}
