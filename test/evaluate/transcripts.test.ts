import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {isScenario} from '../../src/case/scenario.js'
import {GradeWriter} from '../../src/dataset/runs/grades.js'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {chooseExamples} from '../../src/evaluate/calibrate/examples.js'
import {planCalibration} from '../../src/evaluate/calibrate/plan.js'
import {SESSION_RESUMED} from '../../src/evaluate/conversation/play.js'
import {STRAYED} from '../../src/evaluate/conversation/user.js'
import {BEYOND_A_SCRIPT} from '../../src/evaluate/conversation/script-user.js'
import {outcomeOf} from '../../src/evaluate/outcome.js'
import {readRecords} from '../../src/formats/records.js'
import {purge} from '../../src/maintain/purge.js'
import {assignmentOf} from '../../src/review/grading/answers.js'
import {GradingSession} from '../../src/review/grading/session.js'
import {writeGradeSheet} from '../../src/review/grading/sheet.js'
import {transcriptCell, transcriptSections} from '../../src/review/grading/transcript.js'
import {gapKind, gapText} from '../../src/ui/report/gaps.js'
import {GradingScreen} from '../../src/ui/terminal/grading-screen.js'
import {widthOf} from '../../src/ui/terminal/lines.js'
import {Labels} from '../../src/workspace/labels.js'
import {Templates} from '../../src/workspace/templates.js'
import {casesToAnswer, lines, pageOf, textOf, within} from './report-support.js'

const MARKUP = '<img src=x onerror=alert(1)>'
const scenario = {
  goal: 'Move my parcel',
  persona: `hurried ${MARKUP}`,
  knows: {parcel: 'PX-77'},
  later: [{when: 'asked_to_confirm', say: 'Make it Quince Lane.', knows: {street: 'Quince Lane'}}],
}
const TURNS = [
  {user: 'I have moved house.', answer: 'Which parcel?'},
  {user: `It is PX-77. ${MARKUP}`, answer: '주소를 바꿨습니다.'},
]
const talk = (ending, turns = TURNS) => ({
  answer: turns.map(({answer}) => answer).join('\n'),
  steps: [{tool: 'set_street', arguments: {parcel: 'PX-77'}, result: `Rerouted ${MARKUP}`, turn: 2}],
  ...{retrieved: null, citations: [], routes: null, sql: null, tokens: null},
  conversation: {turns, ending},
})
const broken = talk('broken', [TURNS[0], {...TURNS[1], answer: ''}])
const ANSWERS = [
  {reply: talk('goal')},
  {reply: talk('max_turns')},
  {error: {code: 'crashed', message: 'The command ended with 1', before: broken}},
  {reply: talk('strayed')},
]
const SCORES = [
  {status: 'scored', value: 1, rationale: ''},
  {status: 'scored', value: 0, rationale: 'It moved PX-77.'},
  undefined,
  {status: 'unscored', reason: `${STRAYED}: there is no judge of that`},
]

/** A run whose stored answers are replaced with conversations: right, wrong, crashed, and spoilt by the user. */
async function storedRun() {
  const expectations = {scenario, expected_tool_calls: [{name: 'set_street', arguments: {parcel: 'PX-77'}}]}
  const version = await casesToAnswer(4, {fields: () => ({category: 'scenario', expectations})})
  await version.answer([], {allowWrites: true, scorers: ['tool_arguments']})
  const run = resolveRun(version.set)
  const answers = ANSWERS.map((answer, index) => ({case: `c0${index}`, repeat: 1, answer: {latency_ms: 5, ...answer}}))
  fs.writeFileSync(path.join(run.folder, 'answers.jsonl'), `${lines(answers)}\n`)
  const scores = ['tool_arguments', 'allowed_calls', 'conversation'].flatMap((metric) =>
    SCORES.flatMap((score, index) => (score ? {case: `c0${index}`, repeat: 1, metric, score} : [])),
  )
  fs.writeFileSync(path.join(run.folder, 'scores.jsonl'), `${lines(scores)}\n`)
  const labels = (language) => new Labels(new Templates(version.root), language, ['grading'])
  return {...version, run, labels}
}

describe('a stored conversation', () => {
  const caseIn = (page, id) => textOf(page.all('case').find((it) => textOf(within(it, 'code')[0]) === id))

  it('is in the report turn by turn, with its brief and its end, and all of it as text', async () => {
    const version = await storedRun()
    const page = await pageOf(version, 'latest')
    assert.match(
      caseIn(page, 'c00'),
      /Goal ?Move my parcel.*parcel: PX-77.*When asked to confirm: Make it Quince Lane\. street: Quince Lane.*set_street/,
    )
    assert.match(
      caseIn(page, 'c00'),
      /Turn 1.*I have moved house\..*Which parcel\?.*Turn 2.*It is PX-77.*set_street \{"parcel":"PX-77"\}.*Rerouted <img.*주소를 바꿨습니다\..*nothing more to ask after 2 turns/,
    )
    assert.equal(caseIn(page, 'c00').split('Which parcel?').length, 2)
    assert.match(caseIn(page, 'c01'), /had not ended at its limit of 2 turns/)
    assert.match(caseIn(page, 'c02'), /Which parcel\?.*Rerouted.*broke off in turn 2.*The command ended with 1/)
    assert.deepEqual(page.all('img'), [])
    const korean = await pageOf(version, 'latest', {language: 'ko'})
    assert.match(caseIn(korean, 'c03'), /목표.*1번째 턴.*가상 사용자가 설정을 벗어났습니다/)
  })

  it("is said in Korean to be unscored for the user's sake, with a way out of its own", async () => {
    const words = Labels.of(new Templates((await storedRun()).root), 'report', 'ko')
    const reasons = [`${STRAYED}: there is no judge of that`, BEYOND_A_SCRIPT, SESSION_RESUMED]
    assert.deepEqual(reasons.map(gapKind), ['strayed', 'script', 'resumed'])
    for (const reason of reasons)
      assert.doesNotMatch(gapText(reason, words) + words.text(`next.${gapKind(reason)}`), /[a-z]/)
  })

  it('is cut to one turn once the report has grown too large', async () => {
    const version = await storedRun()
    const turns = Array.from({length: 50}, () => ({user: 'u'.repeat(9000), answer: 'a'.repeat(9000)}))
    const answers = SCORES.map((_, index) => ({
      ...{case: `c0${index}`, repeat: 1},
      answer: {latency_ms: 5, reply: talk('goal', turns)},
    }))
    fs.writeFileSync(path.join(version.run.folder, 'answers.jsonl'), `${lines(answers)}\n`)
    const page = await pageOf(version, 'latest')
    assert.equal(page.all('turn').length, 3 * 50 + 1)
    assert.match(caseIn(page, 'c00'), /Turn 50.*Only one of its 50 turns is shown/)
  })

  it('is graded as a whole, in the terminal and in a workbook, unless the user spoilt it', async () => {
    const {set, root, labels} = await storedRun()
    const assignment = assignmentOf(set, 'latest')
    assert.deepEqual(
      assignment.answers.map((it) => it.case.id),
      ['c00', 'c01'],
    )
    const frame = new GradingScreen(new GradingSession(set, assignment), labels('ko')).frame(80, 60)
    for (const line of frame) assert.equal(widthOf(line), 80)
    const screen = frame.map((line) => line.map(({text}) => text).join('')).join('\n')
    assert.match(
      screen,
      /사용자: I have moved house[^]*호출: set_street[^]*결과: Rerouted[^]*에이전트: 주소를 바꿨습니다/,
    )
    assert.match(screen, /Move my parcel/)

    const file = path.join(root, 'grades.xlsx')
    await writeGradeSheet(set, assignment, labels('en'), file)
    const sheet = JSON.stringify(await readRecords(file))
    assert.match(sheet, /\[Turn 1\]\\nUser: I have moved house\.\\nAgent: Which parcel\?.*Call: set_street/)
    assert.match(sheet, /Move my parcel.*stopped at its limit of turns/)
  })

  it('fits a cell of a workbook with every turn, however long', async () => {
    const turns = Array.from({length: 50}, (_, index) => ({user: `Line ${index}`, answer: '긴 답😀'.repeat(3000)}))
    const cell = transcriptCell(transcriptSections(talk('goal', turns), (await storedRun()).labels('en')))
    assert.ok(cell.length < 32_767 && cell.isWellFormed())
    assert.match(cell, /Line 49[^]*The user ended the conversation\.$/)
  })

  it("doesn't count against the judges where its fault is in the calls, and is no example for them", async () => {
    const {set, run} = await storedRun()
    new GradeWriter(run).save(...['c00', 'c01'].map((id) => ({case: id, repeat: 1, by: 'Ana', verdict: 'wrong'})))
    const plan = (options) => planCalibration(set.workspace, set, {defaultModel: async () => 'none', ...options})
    const judged = await plan({judge: 'openai:judge', scorers: ['correctness']})
    assert.deepEqual([judged.samples.map(({id}) => id), judged.failed_for_actions], [['c00'], ['c01']])
    assert.equal((await plan({scorers: ['tool_arguments']})).samples.length, 2)
    assert.deepEqual(chooseExamples('correctness', [{sample: judged.samples[0], human: false, judge: true}], 1), [])
  })

  it('loses its words and its brief in a purge, and keeps its outcome', async () => {
    const version = await storedRun()
    const standing = () =>
      version
        .results()
        .map(({case: it, attempts}) => [
          isScenario(it),
          outcomeOf(it, attempts),
          attempts[0].answer.reply?.conversation.ending,
        ])
    const before = standing()
    purge(version.set, ['c00', 'c01', 'c02', 'c03'])
    const stored = fs
      .readdirSync(version.run.folder)
      .map((name) => fs.readFileSync(path.join(version.run.folder, name), 'utf8'))
    assert.doesNotMatch(stored.join(''), /PX-77|Quince|hurried|parcel|moved|주소|Rerouted/)
    assert.deepEqual(standing(), before)
    assert.match(caseIn(await pageOf(version, 'latest'), 'c02'), /broke off in turn 2/)
  })
})
