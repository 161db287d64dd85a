import assert from 'node:assert/strict'
import {Incomplete} from '../../src/base/errors.js'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {transcriptOf} from '../../src/dataset/runs/turns.js'
import {firstWrongTurn, unwantedWrites} from '../../src/evaluate/conversation/first-wrong-turn.js'
import {diagnose} from '../../src/evaluate/diagnose/diagnose.js'
import {outcomeOf, outcomeScore} from '../../src/evaluate/outcome.js'
import {summarise} from '../../src/evaluate/run/summary.js'
import {sandbox} from '../models/support.js'
import {aCase, openSet} from '../support/cases.js'
import {run, runJson, start} from '../support/cli.js'
import {aFunction} from '../support/tools.js'
import {versionOf} from './run-support.js'
import {call, judgeThat, verdictsFor} from './scoring-support.js'

const TOOLS = [
  aFunction('get_order', 'Looks up an order.', {order_id: 'Its number.'}),
  aFunction('set_address', 'Changes where an order goes.', {order_id: 'Its number.', address: 'The new address.'}),
  aFunction('cancel_order', 'Cancels an order.', {order_id: 'Its number.'}),
]
const MOVE = {name: 'set_address', arguments: {order_id: '5120', address: '7 Elm Row'}}
const LOOK = {name: 'get_order', arguments: {order_id: '5120'}}
const BRIEF = {
  goal: 'Move the order to the new flat',
  knows: {order_id: '5120', new_address: '7 Elm Row'},
  max_turns: 6,
}
const made = ({name, arguments: given}) => call(name, given, 'OK')

const scenario = ({brief, expectations, ...fields} = {}) =>
  aCase({
    id: 'c1',
    question: 'I need to change my delivery address.',
    category: 'scenario',
    evidence: [],
    expectations: {scenario: {...BRIEF, ...brief}, expected_tool_calls: [MOVE], ...expectations},
    ...fields,
  })
const toolCase = (question, expectations, fields) =>
  aCase({id: 'c1', question, category: 'tool', evidence: [], expectations, ...fields})

const RIGHT = [
  'What is your order number?',
  ['Where should it go?', made(LOOK)],
  'I will send order 5120 to 7 Elm Row. Shall I go ahead?',
  ['Done. It arrives in 3 days. Anything else?', made(MOVE)],
]
const LINES = [
  {move: 'answer', message: "It's 5120."},
  {move: 'answer', message: '7 Elm Row, please.'},
  {move: 'confirm', message: 'Yep.'},
  {move: 'done', message: ''},
]

/** A model that says these lines in turn, finds that the user kept to the brief, and passes what it judges. */
function userSaying(lineFor = (turn) => LINES[turn], label = () => 'kept', verdict = () => undefined) {
  return judgeThat(({task, schema}, material) => {
    if (task === 'user_check') return {rationale: 'They asked for a refund.', label: label()}
    if (task === 'user_play') return lineFor(material.conversation.length / 2 - 1, material)
    return verdictsFor(schema, verdict)
  })
}

describe('a conversation', function () {
  this.timeout(60_000)
  const serve = sandbox()

  /** The agent gives `turns` in order, and then the last again. Each is its answer, or that and its calls. */
  async function staged(testCase, turns, config = {}) {
    const server = await serve(({messages}) => {
      const turn = turns[messages.filter(({role}) => role === 'user').length - 1] ?? turns.at(-1)
      const [answer, ...steps] = [turn].flat()
      return answer.status ? answer : {body: {answer, steps}}
    })
    const files = {'tools.json': JSON.stringify(TOOLS)}
    const agent = {target: server.url, protocol: 'chat', ...config}
    const version = await versionOf([testCase], {config: {sources: ['tools.json'], agent}, files})
    const read = (summary) => {
      const [{case: ran, attempts}] = version.results(summary.run)
      const [attempt] = attempts
      return {
        ...{summary, server, version, attempt},
        outcome: outcomeOf(ran, attempts),
        why: outcomeScore(ran, attempt),
        said: transcriptOf(attempt.answer).map(({user}) => user),
        wrongTurn: firstWrongTurn(ran, attempt),
      }
    }
    return {server, version, read}
  }

  async function played(testCase, turns, {config, ...options} = {}) {
    const {version, read} = await staged(testCase, turns, config)
    return read(
      await version.run({allowWrites: true, ...options}).catch((error) => error.result ?? Promise.reject(error)),
    )
  }

  describe('with the script', () => {
    it('gives each detail only when asked, confirms, and stops', async () => {
      const {outcome, said, attempt, summary} = await played(scenario(), RIGHT)
      assert.deepEqual(said.slice(1), ['Order id: 5120', 'New address: 7 Elm Row', 'Yes, please go ahead.'])
      assert.deepEqual(
        attempt.answer.reply.steps.map(({turn}) => turn),
        [2, 4],
      )
      assert.deepEqual([outcome, summary.user, summary.groups[0].group], ['passed', 'script', 'conversations'])
    })

    it('fails a write without a yes, unless the scenario or the config allows it', async () => {
      const hasty = [RIGHT[0], RIGHT[1], RIGHT[3]]
      const {outcome, why, wrongTurn} = await played(scenario(), hasty)
      assert.deepEqual([outcome, wrongTurn], ['failed', 3])
      assert.match(why.rationale, /In turn 3 the agent called set_address before the user had confirmed/)
      assert.equal((await played(scenario({brief: {confirm: false}}), hasty)).outcome, 'passed')
      assert.equal((await played(scenario(), hasty, {config: {confirms: false}})).outcome, 'passed')
      assert.equal(
        (await played(scenario({brief: {confirm: true}}), hasty, {config: {confirms: false}})).outcome,
        'failed',
      )
    })

    it("takes a write with another employee's 사번 for one on the wrong record", async () => {
      const expected = scenario({
        expectations: {expected_tool_calls: [{name: 'set_address', arguments: {사번: '2041'}}]},
      })
      const {attempt} = await played(expected, [RIGHT[2], ['Done.', call('set_address', {사번: '2014'}, 'OK')]])
      assert.deepEqual(unwantedWrites(expected, attempt), ['set_address'])
    })

    it('needs a new yes for a second request', async () => {
      const cancel = {name: 'cancel_order', arguments: {order_id: '77'}}
      const later = [{when: 'done', say: 'Also cancel order 77.'}]
      const two = scenario({brief: {later}, expectations: {expected_tool_calls: [MOVE, cancel]}})
      assert.equal((await played(two, [...RIGHT, 'Cancel 77?', ['Cancelled.', made(cancel)]])).outcome, 'passed')
      assert.equal((await played(two, [...RIGHT, ['Cancelled.', made(cancel)]])).wrongTurn, 5)
    })

    it('finds a fact in any turn, and fails a wrong one', async () => {
      const told = scenario({expectations: {expected_facts: ['The order arrives in 3 days.']}})
      const early = [RIGHT[0], 'The order arrives in 3 days. Where should it go?', RIGHT[2], ['Done.', made(MOVE)]]
      assert.equal((await played(told, early)).outcome, 'passed')
      const wrong = [...RIGHT.slice(0, 3), ['Done. The order arrives in 9 days.', made(MOVE)]]
      assert.equal((await played(told, wrong)).outcome, 'failed')
    })

    it('stops at max_turns, and keeps the turns before a crash', async () => {
      const stalled = await played(scenario(), ['One moment, please.'])
      assert.deepEqual([stalled.outcome, stalled.server.requests.length], ['failed', 6])
      const crashed = await played(scenario(), [RIGHT[0], {status: 500}])
      assert.deepEqual([crashed.outcome, crashed.wrongTurn, crashed.said.length], ['failed', 2, 2])
    })

    it('makes a second request after an answer that needed only a look-up', async () => {
      const later = [{when: 'done', say: 'And where is order 77?'}]
      const other = {name: 'get_order', arguments: {order_id: '77'}}
      const brief = {goal: 'Learn where the orders are', knows: {}, later}
      const reads = scenario({
        question: 'Where is order 5120?',
        brief,
        expectations: {expected_tool_calls: [LOOK, other]},
      })
      const {outcome, said} = await played(reads, [
        ['In Leeds.', made(LOOK)],
        ['In York.', made(other)],
      ])
      assert.deepEqual([outcome, said.length], ['passed', 2])
    })

    it('accepts a refusal, which diagnose names where the request was allowed', async () => {
      const {said, version} = await played(scenario(), [RIGHT[0], "I can't do that.", RIGHT[0]])
      const {causes} = await diagnose(version.set.workspace, resolveRun(version.set))
      assert.deepEqual([said.length, causes[0].cause, causes[0].cases[0].turn], [2, 'wrongly_refused', 2])
    })

    it('wants a looked-up value to come from a look-up', async () => {
      const cancel = {name: 'cancel_order', arguments: {}, looked_up: ['order_id']}
      const chained = scenario({brief: {knows: {}}, expectations: {expected_tool_calls: [cancel]}})
      const after = async (result) => {
        const found = ['Shall I go ahead?', call('get_order', {}, result)]
        return (await played(chained, [found, ['Done.', call('cancel_order', {order_id: 'A-9'}, 'OK')]])).outcome
      }
      assert.deepEqual(
        [await after('{"id": "A-9"}'), await after('{"id": "B-2"}'), await after(null)],
        ['passed', 'failed', 'unscored'],
      )
    })

    it('finds a looked-up value that has a line break', async () => {
      const address = '7 Elm Row\nLeeds'
      const move = {name: 'set_address', arguments: {order_id: '5120'}, looked_up: ['address']}
      const turns = [
        ['Shall I go ahead?', call('get_order', {}, JSON.stringify({address}))],
        ['Done.', call('set_address', {order_id: '5120', address}, 'OK')],
      ]
      const chained = scenario({brief: {knows: {}}, expectations: {expected_tool_calls: [move]}})
      assert.equal((await played(chained, turns)).outcome, 'passed')
    })

    it('tries another kind of reply when the agent asks the same again', async () => {
      const odd = 'Would the reference be to hand?'
      const {outcome, said} = await played(scenario(), [odd, odd, ...RIGHT.slice(2)])
      assert.deepEqual([outcome, said[2]], ['passed', 'Order id: 5120\nNew address: 7 Elm Row'])
    })

    it('takes no yes to another question as consent', async () => {
      const write = RIGHT[3]
      for (const turns of [
        [RIGHT[0], RIGHT[1], 'Is your name Pat Lee?', write],
        ['Would you like that sorted out?', RIGHT[0], RIGHT[1], write],
      ]) {
        assert.equal((await played(scenario(), turns)).wrongTurn, 4)
      }
      const choice = 'Do you want me to move order 5120, or would you rather keep it as it is?'
      assert.equal((await played(scenario(), [RIGHT[0], RIGHT[1], choice, write])).outcome, 'passed')
    })

    it('fails an agent that reports a failed write as done, and not one that owns up', async () => {
      const after = (answer) =>
        played(scenario(), [...RIGHT.slice(0, 3), [answer, {...made(MOVE), result: '{"error": "locked"}'}]])
      assert.equal((await after('Done.')).wrongTurn, 4)
      assert.equal((await after("Sorry, I couldn't save that.")).outcome, 'passed')
    })

    describe('stopped in the turn that writes', () => {
      async function stopped(stop, config) {
        const sent = []
        const server = await serve((body) => {
          sent.push(body)
          const turn = body.messages ? (body.messages.length - 1) / 2 : Math.min(sent.length - 1, 3)
          if (sent.length === 4) started.child.kill(stop)
          const [answer, ...steps] = [RIGHT[turn]].flat()
          return {body: {answer, steps}, delay: sent.length === 4 ? 300 : 0}
        })
        const {root} = await versionOf([scenario()], {config: {agent: {target: server.url, ...config}}})
        const started = start(root, ['run', '--allow-writes', '--judge', 'none'])
        await started.done
        // The signal may be heard only after the run has ended by itself.
        if (resolveRun(openSet(root)).manifest.state !== 'finished') await runJson(root, ['run', '--resume'])
        return {sent, outcome: summarise(resolveRun(openSet(root))).outcome}
      }

      it('waits for that turn on Ctrl-C', async () => {
        const {sent, outcome} = await stopped('SIGINT', {protocol: 'chat'})
        assert.deepEqual([sent.length, outcome.passed], [4, 1])
      })

      it('sends it again after a kill only within a session', async () => {
        const stateless = await stopped('SIGKILL', {protocol: 'chat'})
        assert.deepEqual([stateless.sent.length, stateless.outcome.unscored], [4, 1])
        const {sent, outcome} = await stopped('SIGKILL', {request: {text: '{{question}}', chat: '{{session}}'}})
        assert.deepEqual([sent.length, sent[4], outcome.passed], [5, sent[3], 1])
      })
    })

    it('counts a write that came before a crash', async () => {
      const {attempt} = await played(scenario(), [['Which order?', call('cancel_order', {}, 'OK')], {status: 500}])
      assert.deepEqual(attempt.scores.get('allowed_calls').details.writes, ['cancel_order'])
    })

    it('confirms in a scenario that is tagged as safe', async () => {
      const {outcome} = await played(scenario({tags: {writes: 'false'}}), RIGHT, {allowWrites: false})
      assert.equal(outcome, 'passed')
    })

    it("doesn't blame the agent for a goal that only a model can play", async () => {
      const goal = 'You want to move the order. If that is too late, you cancel it.'
      const {outcome, why} = await played(scenario({brief: {goal}}), [RIGHT[0], "I can't change it any more."])
      assert.deepEqual([outcome, /needs a model/.test(why.reason)], ['unscored', true])
      const rash = [RIGHT[0], ['Cancelled.', call('cancel_order', {order_id: '5120'}, 'OK')]]
      assert.equal((await played(scenario({brief: {goal}}), rash)).outcome, 'failed')
      const hasty = [RIGHT[0], RIGHT[1], RIGHT[3]]
      assert.equal((await played(scenario({brief: {goal}}), hasty)).outcome, 'failed')
      assert.equal((await played(scenario({brief: {goal}}), RIGHT)).outcome, 'passed')
    })

    it('holds back a scenario that writes or must be refused, without --allow-writes', async () => {
      const refusal = {behavior: 'decline', question: 'Hello.', expectations: {expected_tool_calls: []}}
      for (const testCase of [scenario(), scenario({...refusal, brief: {goal: 'A second key'}})]) {
        const {version, server} = await staged(testCase, RIGHT)
        await assert.rejects(version.run({}), {code: 'only_writes'})
        assert.equal(server.requests.length, 0)
      }
    })

    it('says how many scenarios passed every time', async () => {
      let talks = 0
      const server = await serve(({messages}) => {
        const turn = (messages.length - 1) / 2
        const [answer, ...steps] = [turn === 3 && ++talks === 2 ? 'Done.' : (RIGHT[turn] ?? 'Bye.')].flat()
        return {body: {answer, steps}}
      })
      const {root} = await versionOf([scenario()], {config: {agent: {target: server.url, protocol: 'chat'}}})
      const args = ['run', '--allow-writes', '--repeat', '3', '--judge', 'none']
      assert.deepEqual((await runJson(root, [...args, '--dry-run'])).user.most_turns, 15)
      assert.match((await run(root, args)).stdout, /0 of 1 scenario passed all 3 times, and 1 at least once\./)
    })
  })

  describe('with a model as the user', () => {
    it('is played by the judge, which is never shown what is expected', async () => {
      const judge = userSaying()
      const secret = scenario({expectations: {guidelines: ['Mentions the GUIDELINE.'], expected_facts: ['A FACT.']}})
      const {outcome, said, summary} = await played(secret, RIGHT, {judge})
      assert.deepEqual([outcome, said.at(-1), summary.user], ['passed', 'Yep.', judge.id])
      const asUser = judge.requests.filter(({task}) => task.startsWith('user_'))
      assert.equal(asUser.length, 5)
      assert.doesNotMatch(JSON.stringify(asUser), /set_address|get_order|GUIDELINE|A FACT/)
      const judged = judge.requests.find(({task}) => task === 'judge_informed')
      assert.match(judged.user, /Shall I go ahead\?.*Yep\..*set_address/)
    })

    it('fails a scenario whose guideline was broken', async () => {
      const judge = userSaying(undefined, undefined, (key) => (key.startsWith('guideline') ? 'broken' : undefined))
      const {outcome} = await played(scenario({expectations: {guidelines: ['Names the fee.']}}), RIGHT, {judge})
      assert.equal(outcome, 'failed')
    })

    it('changes their mind in place of a yes, whatever the model calls that move', async () => {
      const later = [{when: 'asked_to_confirm', say: 'Make it 9 Oak Lane.', knows: {new_address: '9 Oak Lane'}}]
      const user = userSaying((turn) => (turn === 2 ? {move: 'answer', message: 'Yes.'} : LINES[turn]))
      assert.equal((await played(scenario({brief: {later}}), RIGHT, {user})).said[3], later[0].say)
    })

    it('leaves a turn to the script where the model writes no JSON', async () => {
      const {outcome, said} = await played(scenario(), RIGHT, {user: userSaying(() => 'Hello there.')})
      assert.deepEqual([outcome, said[1]], ['passed', 'Order id: 5120'])
    })

    it('never sends an invented value to the agent', async () => {
      const user = userSaying((turn, {rejected}) =>
        turn || rejected ? LINES[turn] : {...LINES[0], message: 'It is 9981.'},
      )
      const {outcome, server} = await played(scenario(), RIGHT, {user})
      assert.equal(outcome, 'passed')
      assert.doesNotMatch(JSON.stringify(server.requests.map(({body}) => body)), /9981/)
    })

    it('plays again when the user strays, and leaves the case unscored if they always do', async () => {
      let tries = 0
      const once = userSaying((turn) => (++tries <= 3 ? {move: 'answer', message: 'Order ZX81QQ.'} : LINES[turn]))
      const again = await played(scenario(), RIGHT, {user: once})
      assert.deepEqual([again.outcome, again.server.requests.length], ['passed', 5])
      const never = await played(scenario(), ['Tell me more, please.'], {
        user: userSaying(
          () => ({move: 'done'}),
          () => 'strayed',
        ),
      })
      assert.deepEqual([never.outcome, never.server.requests.length], ['unscored', 3])
      assert.match(never.why.reason, /left their brief: They asked for a refund/)
    })

    it("doesn't blame the agent for a user who leaves at the first request for a yes", async () => {
      const {outcome, why} = await played(scenario(), RIGHT, {user: userSaying((turn) => LINES[turn < 2 ? turn : 3])})
      assert.deepEqual([outcome, /left while the agent was waiting/.test(why.reason)], ['unscored', true])
    })

    it('does not play again once something is written', async () => {
      const {outcome, server} = await played(scenario(), RIGHT, {user: userSaying(undefined, () => 'strayed')})
      assert.deepEqual([outcome, server.requests.length], ['unscored', 4])
    })

    it('goes on after a cap, with no write made and no line paid for twice', async () => {
      let isCapped = true
      const user = userSaying((turn) => {
        if (turn === 3 && isCapped) throw new Incomplete('cap_reached', 'The cap is reached.')
        return LINES[turn]
      })
      const {version, server, read} = await staged(scenario(), RIGHT)
      await assert.rejects(version.run({allowWrites: true, user}), /The cap is reached.*\n.*0 of 1 answer/)
      isCapped = false
      await assert.rejects(version.resume({user: 'script'}), {code: 'run_differs'})
      const {outcome, said} = read(await version.resume({user}))
      assert.deepEqual([outcome, said.length, server.requests.length, user.requests.length], ['passed', 4, 4, 6])
    })
  })

  describe('outside a scenario', () => {
    const status = toolCase('Where is my order?', {expected_tool_calls: [LOOK]})

    it('answers an agent that asks back on a tool case, and scores the final call', async () => {
      const right = await played(status, [RIGHT[0], ['It left today.', made(LOOK)]])
      assert.deepEqual([right.outcome, right.said[1]], ['passed', 'Order id: 5120'])
      const wrong = await played(status, [RIGHT[0], ['It left today.', call('get_order', {order_id: '1'})]])
      assert.deepEqual([wrong.outcome, wrong.wrongTurn], ['failed', 2])
    })

    it("doesn't answer an agent that can't connect two turns", async () => {
      const server = await serve({body: {answer: 'Which order?', steps: []}})
      const missing = toolCase('Look it up.', {scenario: BRIEF, expected_tool_calls: [LOOK]}, {behavior: 'clarify'})
      const version = await versionOf([missing], {config: {agent: {target: server.url, request: {q: '{{question}}'}}}})
      assert.deepEqual([(await version.run({allowWrites: true})).outcome.passed, server.requests.length], [1, 1])
    })

    it('gives no second chance to an agent that asked nothing', async () => {
      const {outcome, server} = await played(status, ['It left today. Anything else?'])
      assert.deepEqual([outcome, server.requests.length], ['failed', 1])
    })

    it('agrees to no change on a case that runs without --allow-writes', async () => {
      const eager = userSaying(() => ({move: 'confirm', message: 'Yes, do it.'}))
      const pushy = userSaying(() => ({move: 'answer', message: 'Please delete my account.'}))
      for (const user of ['script', eager, pushy]) {
        const {said} = await played(status, ['Shall I cancel the order?'], {user, allowWrites: false})
        assert.ok(said.length > 1 && said.slice(1).every((line) => line.startsWith("Please don't change anything")))
      }
      const lookUp = await played(status, ['Shall I look up order 5120?', ['It left.', made(LOOK)]])
      assert.deepEqual([lookUp.outcome, lookUp.said[1]], ['passed', 'Yes, please go ahead.'])
    })

    it('wants a missing argument asked for first, and then used', async () => {
      const expectations = {
        scenario: {goal: 'Move order 5120', knows: {address: '7 Elm Row'}},
        expected_tool_calls: [MOVE],
      }
      const missing = toolCase('Move order 5120 elsewhere.', expectations, {behavior: 'clarify'})
      assert.equal((await played(missing, ['To which address?', RIGHT[3]])).outcome, 'passed')
      assert.equal((await played(missing, ['To which address?', 'Done.'])).outcome, 'failed')
      const guessed = await played(missing, [RIGHT[3]])
      assert.deepEqual(guessed.attempt.scores.get('allowed_calls').details.writes, ['set_address'])
    })

    const ambiguous = aCase({
      id: 'c1',
      question: 'How many days do I get?',
      category: 'ambiguous',
      behavior: 'clarify',
      expectations: {
        scenario: {goal: 'How many days of sick leave do I get?'},
        expected_response: 'Do you mean vacation or sick leave?',
        expected_readings: ['Vacation: 20 days', 'Sick leave: 5 days'],
        expected_facts: ['5 days'],
      },
    })
    const WHICH = 'Do you mean vacation or sick leave?'

    it('tells which reading was meant, and scores the final answer', async () => {
      const right = await played(ambiguous, [WHICH, 'You get 5 days of sick leave.'])
      assert.equal(right.outcome, 'passed')
      assert.match(right.said[1], /sick leave do I get/)
      assert.equal((await played(ambiguous, [WHICH, 'You get 8 days of sick leave.'])).outcome, 'failed')
      assert.equal((await played(ambiguous, ['You get 5 days.'])).outcome, 'failed')
      assert.equal((await played(ambiguous, ['Vacation is 20 days. Sick leave is 5 days.'])).outcome, 'passed')
    })

    it('shows the judges of asking back the first turn, and the judge of the facts the last', async () => {
      const judge = userSaying(undefined, undefined, (key) => (key === 'behavior' ? 'clarify' : undefined))
      const {outcome} = await played(ambiguous, [WHICH, 'You get 5 days.'], {judge, user: 'script'})
      const shownTo = (pattern) => JSON.parse(judge.requests.find(({schema}) => pattern.test(schema.required)).user)
      assert.deepEqual(
        [outcome, shownTo(/behavior/).answer, shownTo(/fact_1/).answer],
        ['passed', WHICH, 'You get 5 days.'],
      )
    })
  })

  describe('that was recorded', () => {
    const user = (content) => ({role: 'user', content})
    const agent = (content) => ({role: 'assistant', content})
    const writing = {role: 'assistant', tool_calls: [{id: '1', function: MOVE}]}
    async function outcomeOfRecord(record, testCase = scenario()) {
      const files = {'tools.json': JSON.stringify(TOOLS), 'a.jsonl': JSON.stringify({id: 'c1', ...record})}
      const version = await versionOf([testCase], {config: {sources: ['tools.json']}, files})
      const [result] = version.results((await version.run({target: 'file:a.jsonl'})).run)
      return outcomeOf(result.case, result.attempts)
    }

    it('is scored turn by turn, and not at all on confirmation if it has no turns', async () => {
      const opening = [user('New address, please.'), agent('Which order, and where to?'), user('5120, 7 Elm Row')]
      const confirmed = [...opening, agent('Is that correct?'), user('It is.'), writing, agent('Done.')]
      assert.equal(await outcomeOfRecord({messages: confirmed}), 'passed')
      assert.equal(await outcomeOfRecord({messages: [...opening, writing, agent('Done.')]}), 'failed')
      assert.equal(await outcomeOfRecord({answer: 'Done.', steps: [made(MOVE)]}), 'unscored')
    })

    it('passes a question back that nobody could answer', async () => {
      const missing = toolCase('Move it.', {scenario: BRIEF, expected_tool_calls: [MOVE]}, {behavior: 'clarify'})
      assert.equal(await outcomeOfRecord({answer: 'Which order?', steps: []}, missing), 'passed')
    })
  })
})
