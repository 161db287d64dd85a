// The review page in a real browser. SCREENSHOTS=FOLDER keeps pictures of it.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {chromium} from 'playwright-core'
import {questionOf} from '../../src/case/case.js'
import {historyOf} from '../../src/dataset/history.js'
import {loadGrades} from '../../src/dataset/runs/grades.js'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {numberedCases} from '../evaluate/run-support.js'
import {openSet} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {JUDGE_SAYS, serve, setWithRun, startJudge} from '../web/support.js'

const MARKUP = '<img src=x onerror="window.ran=1"><b>Bold</b> & {{name}}?'
const REWORDED = '연차는 며칠이나 쓸 수 있나요?'
const DESKTOP = {viewport: {width: 1280, height: 800}}
const PHONE = {viewport: {width: 360, height: 740}, isMobile: true, hasTouch: true}

function chromiumOnPath() {
  const places = process.env.PATH.split(path.delimiter)
  const names = ['chromium', 'chromium-browser', 'google-chrome']
  const found = names.flatMap((name) => places.map((place) => path.join(place, name))).find(fs.existsSync)
  return found ?? assert.fail('These tests need chromium on the PATH.')
}

describe('the review page in Chromium', () => {
  let browser, set, root, server, ana, minji, faults
  const saved = () => openSet(root)
  const sees = (page, where, text) => page.locator(where, {hasText: text}).first().waitFor()
  const settled = (page) => page.locator('body[aria-busy=false]').waitFor()
  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => settled(page))
  }
  const tap = (page, name) =>
    page
      .getByRole('button', {name, exact: true})
      .tap()
      .then(() => settled(page))
  const picture = (page, name) =>
    process.env.SCREENSHOTS && page.screenshot({path: path.join(process.env.SCREENSHOTS, `${name}.png`)})
  const visit = async (link, device) => {
    const page = await browser.newPage(device)
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()))
    page.on('request', (sent) => new URL(sent.url()).port !== String(server.port) && faults.push(sent.url()))
    await page.goto(link)
    await page.locator('main .card').first().waitFor()
    return page
  }
  const restart = async () => (server = await serve(root, '--run', 'latest', '--port', String(server.port)))

  before(async () => (browser = await chromium.launch({executablePath: chromiumOnPath()})))
  after(() => browser?.close())

  beforeEach(async () => {
    const judge = await startJudge(() => false)
    const cases = numberedCases(6, (index) => (index === 0 ? {question: MARKUP} : {}))
    set = await setWithRun(cases, () => `Ten days. ${MARKUP} ${'w'.repeat(90)}`, judge).finally(judge.close)
    root = set.workspace.root
    faults = []
    server = await serve(root, '--run', 'latest', '--invite', 'Ana', '--invite', '김민지')
    ana = await visit(server.invites[0].url, DESKTOP)
    minji = await visit(server.invites[1].url, PHONE)
    await minji.getByRole('button', {name: '한국어'}).tap()
    await sees(minji, '#decide', '정답')
    await settled(minji)
  })
  afterEach(async () => {
    await Promise.all([server.stop(), ...browser.contexts().map((context) => context.close())])
    assert.deepEqual(faults, [])
  })
  const toCases = async () => {
    await ana.getByRole('button', {name: 'Cases'}).click()
    await sees(ana, '#decide', 'Keep')
    await minji.getByRole('button', {name: '케이스', exact: true}).tap()
    await sees(minji, '#decide', '채택')
  }

  it('lets two reviewers work at once, by keyboard and on a phone, and exports their work under their names', async () => {
    assert.doesNotMatch(await ana.content(), /correctness/)
    await press(ana, 'n', 'c')
    await ana.keyboard.type('Says how many days.')
    await press(ana, 'Enter', 'g')
    await sees(ana, '.marks', JUDGE_SAYS)
    await tap(minji, '정답')
    await picture(ana, 'grading')
    await toCases()

    const byKeyboard = async () => {
      await press(ana, 'g', '1', 'y')
      const id = await ana.locator('.badges code').textContent()
      await press(ana, 'n', '5')
      return id
    }
    const byTouch = async () => {
      await tap(minji, '수정')
      await minji.getByLabel('질문').clear()
      // Enter while a syllable is being composed must not save.
      const ime = await minji.context().newCDPSession(minji)
      await ime.send('Input.imeSetComposition', {text: '연', selectionStart: 1, selectionEnd: 1})
      await ime.send('Input.dispatchKeyEvent', {type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229})
      await minji.keyboard.insertText(REWORDED)
      await tap(minji, '저장')
      await tap(minji, '가이드라인')
      await tap(minji, '직접 입력')
      await minji.keyboard.insertText('휴가 이름을 밝힌다')
      await tap(minji, '저장')
      await picture(minji, 'phone')
      await tap(minji, '채택')
    }
    const [droppedId] = await Promise.all([byKeyboard(), byTouch()])
    assert.equal(saved().get(droppedId).drop_reason, 'unclear')

    await runJson(root, ['export'])
    const read = (name) => fs.readFileSync(path.join(set.folder, 'versions/v2', name), 'utf8')
    const rows = read('cases.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    assert.deepEqual(
      rows.map(({inputs, expectations}) => [questionOf(inputs), expectations.guidelines.toSorted()]),
      [
        [MARKUP, ['Says how many days.', 'The response names the policy or rule that it relies on.']],
        [REWORDED, ['휴가 이름을 밝힌다']],
      ],
    )
    const {Ana, 김민지} = JSON.parse(read('manifest.json')).reviewers
    assert.deepEqual(
      [Ana, 김민지],
      [
        {guidelines: 1, kept: 1},
        {edited: 1, guidelines: 1, kept: 1},
      ],
    )
    assert.equal(historyOf(saved(), droppedId).at(-1).by, 'Ana')
    assert.deepEqual(
      loadGrades(resolveRun(set)).map(({case: id, by, verdict}) => [id, by, verdict]),
      [
        ['c00', 'Ana', 'wrong'],
        ['c01', '김민지', 'right'],
      ],
    )
  })

  it('shows markup as text, and fits a phone', async () => {
    assert.equal(await ana.locator('.question p').textContent(), MARKUP)
    assert.equal(await minji.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width)
    await toCases()
    await press(ana, 'y')
    await sees(ana, '#notice', MARKUP)
    await press(ana, 'k', 'k', 'h')
    await sees(ana, 'dialog', MARKUP)
    assert.deepEqual([await ana.locator('b, img[onerror]').count(), await ana.evaluate('window.ran')], [0, undefined])
  })

  it('shows a conflict with both sides, and settles it with a tap', async () => {
    await toCases()
    await tap(minji, '이전')
    await sees(minji, '.warning', 'Ana')
    for (const [page, text] of [
      [ana, 'How long is leave?'],
      [minji, REWORDED],
    ]) {
      await press(page, 'e')
      await page.locator('[name=question]').fill(text)
      await press(page, 'Enter')
    }
    await sees(minji, '.conflict', 'How long is leave?')
    await picture(minji, 'conflict')
    await minji.locator('.conflict button', {hasText: 'Ana'}).tap()
    await sees(minji, '#notice', 'Ana 님의 내용')
    assert.deepEqual([questionOf(saved().get('c00')), saved().conflicts()], ['How long is leave?', []])
  })

  it('decides one case for a double click or a held key, and reads keys on a Korean layout', async () => {
    await toCases()
    await ana.getByRole('button', {name: 'Keep'}).dblclick({delay: 100})
    await settled(ana)
    const keys = await ana.context().newCDPSession(ana)
    for (const autoRepeat of [false, true, true]) {
      await keys.send('Input.dispatchKeyEvent', {type: 'keyDown', key: 'ㅜ', code: 'KeyN', autoRepeat})
      await settled(ana)
    }
    assert.deepEqual(
      saved()
        .cases()
        .map(({status}) => status)
        .slice(0, 4),
      ['kept', 'pending', 'dropped', 'pending'],
    )
  })

  it('adds, searches, filters and changes in bulk', async () => {
    await toCases()
    await press(ana, 'a', 't')
    await ana.keyboard.type('payroll')
    await press(ana, 'Enter')
    await ana.locator('[name=question]').fill('When is payday?')
    await press(ana, 'Enter', '/')
    await ana.keyboard.type('Question')
    await press(ana, 'Enter', 'b', 'n', '3', 'y')
    await sees(ana, '#notice', 'Cases changed: 5')
    await picture(ana, 'end')
    await press(ana, 'Escape', 'f')
    await ana.getByLabel('Status').selectOption('kept')
    await press(ana, 'Enter')
    await sees(ana, '.question', 'When is payday?')
    const states = saved()
      .cases()
      .map(({status, drop_reason, category}) => drop_reason ?? `${status} ${category}`)
    assert.deepEqual(states, ['pending factual', ...Array(5).fill('duplicate'), 'kept payroll'])
  })

  it('answers 401 to a missing, wrong or revoked token, and clears the page', async () => {
    const refusal = (page) => page.waitForResponse((response) => response.status() === 401)
    const [base] = server.url.split('#')
    for (const link of [base, `${base}#token=${'A'.repeat(43)}`]) {
      const page = await browser.newPage()
      await Promise.all([refusal(page), page.goto(link)])
      await sees(page, 'main', 'You need a link')
    }
    assert.equal(ana.url(), base)
    await Promise.all([refusal(ana), runJson(root, ['review', '--revoke', 'Ana'])])
    await sees(ana, 'main', 'was revoked')
    assert.doesNotMatch(await ana.content(), /Ten days/)
  })

  it('says when a decision was not saved, keeps typed text, and loses nothing to a restart', async () => {
    await toCases()
    await press(ana, 'y')
    await server.stop()
    await press(ana, 'n')
    await sees(ana, '#alarm', 'Not saved.')
    await sees(ana, '.question', 'Question 2?')
    await picture(ana, 'not-saved')
    await tap(minji, '수정')
    await minji.getByLabel('질문').fill(REWORDED)
    await tap(minji, '저장')
    await sees(minji, '.fault', '저장하지 못했습니다')
    await picture(minji, 'not-saved-phone')

    await restart()
    await ana.getByRole('button', {name: 'Try again'}).click()
    await sees(ana, '#notice', 'Dropped: Question 2?')
    await tap(minji, '저장')
    await sees(minji, '.question', REWORDED)
    const states = saved()
      .cases()
      .map((it) => `${it.status} ${questionOf(it)}`)
    assert.deepEqual(states.slice(0, 3), [`kept ${MARKUP}`, `pending ${REWORDED}`, 'dropped Question 2?'])
  })
})
