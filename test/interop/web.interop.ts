// The review page in a real browser. SCREENSHOTS=FOLDER keeps pictures of it.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import {questionOf} from '../../src/case/case.js'
import {historyOf} from '../../src/dataset/history.js'
import {loadGrades} from '../../src/dataset/runs/grades.js'
import {resolveRun} from '../../src/dataset/runs/store.js'
import {numberedCases} from '../evaluate/run-support.js'
import {openSet} from '../support/cases.js'
import {runJson} from '../support/cli.js'
import {folderWith} from '../support/folders.js'
import {DESKTOP, doubleTap, launch, openPage, pause, PHONE, picture, press, sees, settled, tap} from '../web/browser.js'
import {JUDGE_SAYS, serve, setWithRun, startJudge} from '../web/support.js'

const MARKUP = '<img src=x onerror="window.ran=1"><b>Bold</b> & {{name}}?'
const REWORDED = '연차는 며칠이나 쓸 수 있나요?'

describe('the review page in Chromium', () => {
  let browser, set, root, server, ana, minji, faults
  const saved = () => openSet(root)
  const visit = (link, device) => openPage(browser, link, device, faults)
  const restart = async () => (server = await serve(root, '--run', 'latest', '--port', String(server.port)))

  before(async () => (browser = await launch()))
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
    await ana.getByRole('button', {name: 'Cases', exact: true}).click()
    await sees(ana, '#decide', 'Keep')
    await minji.getByRole('button', {name: '케이스', exact: true}).tap()
    await sees(minji, '#decide', '채택')
  }

  it("edits a scenario's brief, keeps what was typed through a fault, and adds a scenario", async () => {
    await toCases()
    const typeIn = async (page, fields) => {
      for (const [name, text] of Object.entries(fields)) await page.locator(`dialog [name=${name}]`).fill(text)
    }
    const submit = () => pause(ana).then(() => ana.locator('dialog button[type=submit]').click())
    await press(ana, 'a')
    await ana.locator('dialog [name=category]').selectOption('scenario')
    const toolCalls = 'cancel_order {"order_id": "0512"}'
    await typeIn(ana, {question: 'Please cancel.', goal: 'Cancel it', knows: 'order_id 0512', toolCalls})
    await submit()
    await sees(ana, 'dialog', 'as NAME: VALUE')
    await picture(ana, 'scenario-fault')
    await typeIn(ana, {knows: 'order_id: 0512', later: 'when that is done: Thanks!'})
    await submit()
    await sees(ana, 'main .of-knows', 'order_id: 0512')
    await picture(ana, 'scenario')

    await ana.getByRole('button', {name: '한국어'}).click()
    await sees(ana, 'main .of-later', '처리가 끝나면')
    await press(ana, 'e')
    await typeIn(ana, {knows: 'order_id: 0777'})
    await ana.locator('dialog [name=confirm]').selectOption('아니요')
    await picture(ana, 'scenario-edit')
    await submit()
    await sees(ana, 'dialog', '"0777"')
    await submit()
    await sees(ana, 'main .of-expected_tool_calls', '0777')
    assert.deepEqual(saved().cases().at(-1).expectations.scenario, {
      goal: 'Cancel it',
      knows: {order_id: '0777'},
      later: [{when: 'done', say: 'Thanks!'}],
      confirm: false,
    })
  })

  it('lets two reviewers work at once, by keyboard and on a phone, and exports their work under their names', async () => {
    assert.equal((await ana.content()).includes(JUDGE_SAYS), false)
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
      await sees(minji, '.preview ins', '한국어')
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
        {dropped: 1, guidelines: 1, kept: 1},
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
    await sees(minji, '.preview ins', '한국어')
    await press(minji, 'Enter')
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
    await press(ana, 'a')
    await ana.keyboard.type('When is payday?')
    await ana.getByLabel('Category', {exact: true}).selectOption('')
    await ana.getByLabel('Category of the new case').fill('payroll')
    await press(ana, 'Enter')
    await sees(ana, '.fault', 'would test nothing')
    await ana.locator('[name=answer]').fill('On the last Friday.')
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

  it('says when no reply came, keeps typed text, and loses nothing to a restart', async () => {
    await toCases()
    await press(ana, 'y')
    await server.stop()
    await press(ana, 'n')
    await sees(ana, '#alarm', 'No reply came')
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
    await sees(minji, '.preview ins', '한국어')
    await tap(minji, '저장')
    await sees(minji, '.question', REWORDED)
    const states = saved()
      .cases()
      .map((it) => `${it.status} ${questionOf(it)}`)
    assert.deepEqual(states.slice(0, 3), [`kept ${MARKUP}`, `pending ${REWORDED}`, 'dropped Question 2?'])
  })

  it('does one thing for a double tap, and takes a lost reply for what it is', async () => {
    await doubleTap(minji, '다음', '#decide')
    await sees(minji, '.question', 'Question 2?')
    await toCases()
    await tap(minji, '가이드라인')
    await tap(minji, '닫기')
    await doubleTap(minji, '가이드라인')
    await sees(minji, 'dialog', '직접 입력')
    await tap(minji, '닫기')
    await tap(minji, '일괄 처리')
    await minji.locator('.choice').nth(1).tap()
    await pause(minji)
    // The confirmation's "Yes" comes up where the second reason was.
    await doubleTap(minji, await minji.locator('.choice span').nth(1).textContent())
    await sees(minji, 'dialog', '제외할까요')
    await tap(minji, '닫기')
    for (const name of ['채택', '채택']) await tap(minji, name)
    await doubleTap(minji, '되돌리기')
    assert.deepEqual(
      saved()
        .cases()
        .flatMap(({status, expectations}) => [
          ...(status === 'pending' ? [] : [status]),
          ...(expectations.guidelines ?? []),
        ]),
      ['kept'],
    )

    await ana.route('**/api/review', (route) => route.fetch().then(() => route.abort()))
    await press(ana, 'n')
    await sees(ana, '#alarm', 'No reply came')
    assert.doesNotMatch(await ana.locator('#alarm').textContent(), /Not saved/)
    await ana.unroute('**/api/review')
    await press(ana, 'n')
    await sees(ana, '#notice', 'Dropped')
    assert.equal(
      saved()
        .cases()
        .filter(({status}) => status === 'dropped').length,
      1,
    )
  })

  it('keeps typing and the case through Esc, a reload and a restart, and forgets a purged case', async () => {
    await toCases()
    await press(ana, 'j', 'j', 'j', 'e')
    await ana.locator('[name=question]').fill('Half a thou')
    await press(ana, 'Escape')
    await server.stop()
    await restart()
    await ana.reload()
    await sees(ana, '.question', 'Question 3?')
    await ana.getByRole('button', {name: 'Go on with it'}).click()
    assert.equal(await ana.locator('[name=question]').inputValue(), 'Half a thou')

    // Someone else's edit, saved while the draft lay in the browser, is not overwritten.
    await runJson(root, ['case', 'edit', 'c03', '--question', 'Another wording?'])
    await press(ana, 'Escape')
    await ana.reload()
    await sees(ana, '.question', 'Another wording?')
    await press(ana, 'e', 'Enter')
    await sees(ana, '.conflict', 'Half a thou')
    await sees(ana, '.conflict', 'Another wording?')

    await press(ana, 'e')
    await ana.locator('[name=answer]').fill('A private matter')
    const stored = () => ana.evaluate('JSON.stringify([localStorage, sessionStorage]) + document.body.textContent')
    assert.match(await stored(), /A private matter/)
    await runJson(root, ['case', 'purge', 'c03', '--yes'])
    await sees(ana, '.question', /Question \d/)
    assert.doesNotMatch(await stored(), /A private matter|Half a thou|Another wording/)
  })

  it('replaces a guideline when its comment is corrected, and shows it beside the answer', async () => {
    await press(ana, 'n')
    for (const [text, ...keys] of [
      ['Naems the policy.', 'g'],
      ['Names the policy.', 'G', '2'],
    ]) {
      await press(ana, 'c')
      await ana.locator('[name=text]').fill(text)
      await press(ana, 'Enter', ...keys)
      await sees(ana, '.of-guidelines', text)
    }
    assert.deepEqual(saved().get('c00').expectations.guidelines ?? [], [])
    assert.deepEqual(
      saved()
        .sharedGuidelines()
        .map(({text}) => text),
      ['Names the policy.'],
    )
  })
})

describe('the review page on the Korean example', () => {
  let browser, root, server, page
  const faults = []
  const saved = () => openSet(root)
  const shownCase = async () => saved().get(await page.locator('.badges code').textContent())
  const LONG_CATEGORY = '유형'.repeat(30)

  /** Words in Latin letters that are the page's own, and whatever a finger can't use. */
  const assertFitsPhone = async (name) => {
    await picture(page, name)
    const found = await page.evaluate(`(() => {
      const scope = document.querySelector('dialog[open]') ?? document.body
      const visible = (selector) => [...scope.querySelectorAll(selector)].filter((it) => it.checkVisibility())
      const sides = (it) => [it.getBoundingClientRect().width, it.getBoundingClientRect().height]
      return {
        small: visible('button, select, input, textarea, [role=checkbox]').filter((it) => Math.min(...sides(it)) < 43.9).map((it) => it.outerHTML),
        hints: visible('kbd, .keys').length,
        overflow: Math.max(document.documentElement.scrollWidth - ${PHONE.viewport.width}, scope.scrollWidth - scope.clientWidth),
        text: scope.innerText,
      }
    })()`)
    const {text, ...fit} = found
    assert.deepEqual(fit, {small: [], hints: 0, overflow: 0}, name)
    const data = JSON.stringify(
      saved()
        .cases()
        .map(({id, messages, expectations}) => [id, messages.map(({content}) => content), Object.values(expectations)]),
    )
    const documents = fs
      .readdirSync(path.join(root, 'docs'))
      .map((file) => fs.readFileSync(path.join(root, 'docs', file), 'utf8'))
    const allowed = new Set(`${data} ${documents} ${server.run} docs md English SQL`.match(/[a-z_]+/gi))
    assert.deepEqual(
      (text.match(/[a-z_]{2,}/gi) ?? []).filter((word) => !allowed.has(word)),
      [],
      name,
    )
  }

  before(async () => {
    root = folderWith({})
    await runJson(root, ['init', '--example', 'ko'])
    await runJson(root, ['generate', '--model', 'rules', '--count', '30'])
    await runJson(root, [
      'case',
      'add',
      '--question',
      '휴가는 누가 승인하나요?',
      '--answer',
      '팀장',
      '--category',
      LONG_CATEGORY,
    ])
    await runJson(root, ['export', '--include-pending'])
    const answers = saved()
      .cases()
      .map(({id}) => JSON.stringify({request_id: id, answer: '잘 모르겠습니다. '.repeat(60)}))
    fs.writeFileSync(path.join(root, 'answers.jsonl'), answers.join('\n'))
    await runJson(root, ['run', '--agent', 'file:answers.jsonl', '--scorers', 'fact_match,behavior_match'])
    server = await serve(root, '--run', 'latest', '--language', 'ko', '--invite', '김민지')
    browser = await launch()
    page = await openPage(browser, server.invites[0].url, PHONE, faults)
  })
  after(() => Promise.all([browser?.close(), server?.stop()]))
  afterEach(() => assert.deepEqual(faults, []))

  it('shows the expected answer above the grade buttons, and an error in Korean', async () => {
    const [expected, bar] = await Promise.all(
      ['.graded .answer', '.bottom'].map((it) => page.locator(it).first().boundingBox()),
    )
    assert.ok(expected.y + expected.height < bar.y)
    await tap(page, '오답')
    await assertFitsPhone('ko-grading')
    await tap(page, '의견 적기')
    await page.locator('[name=text]').fill('가'.repeat(20_001))
    await tap(page, '저장')
    await sees(page, '.fault', '너무 깁니다')
    await assertFitsPhone('ko-too-long')
    await tap(page, '취소')
  })

  it('lists every case with the gaps, and drops those that are ticked', async () => {
    await tap(page, '목록')
    await sees(page, '.gaps', '까다로운 유형')
    assert.equal(await page.locator('.case').count(), saved().cases().length)
    await assertFitsPhone('ko-list')
    const [first, second] = saved().cases()
    for (const testCase of [first, second]) await page.getByRole('checkbox', {name: questionOf(testCase)}).tap()
    await tap(page, '제외')
    await page.locator('.choice').nth(2).tap()
    await pause(page)
    await page.locator('.choice').nth(1).tap()
    await sees(page, '.case .dropped', '제외')
    assert.deepEqual(
      saved()
        .cases()
        .flatMap(({id, drop_reason}) => (drop_reason ? [[id, drop_reason]] : [])),
      [
        [first.id, 'duplicate'],
        [second.id, 'duplicate'],
      ],
    )
    await page.locator('input[name=search]').fill(second.id)
    await sees(page, '.pager', '1–1 / 1')
    await page.locator('.case').tap()
    await sees(page, '.question', questionOf(second))
  })

  it('makes the chosen sentence the answer where it found no draft', async () => {
    await tap(page, '케이스 추가')
    await page.keyboard.insertText('정년이 몇 살이에요?')
    await sees(page, '.offer', '찾지 못했습니다')
    await page.getByRole('checkbox', {name: /정년은/}).tap()
    await tap(page, '저장')
    await sees(page, '#notice', '추가')
    assert.equal((await shownCase()).expectations.expected_response, '직원의 정년은 만 60세로 한다.')
  })

  it('adds a case from its question alone, and shows what an edit changes besides', async () => {
    await tap(page, '케이스 추가')
    await page.keyboard.insertText('워케이션은 연간 최대 며칠 사용할 수 있죠?')
    await press(page, 'Enter')
    await sees(page, '.quote', '워케이션')
    await assertFitsPhone('ko-add')
    await tap(page, '저장')
    await sees(page, '#notice', '추가')
    const added = await shownCase()
    assert.match(added.evidence[0].doc_uri, /재택근무/)
    const [figure] = added.expectations.expected_response.match(/\d+/)

    await tap(page, '수정')
    await page.getByLabel('핵심 사실').fill(added.expectations.expected_response)
    await tap(page, '저장')
    await tap(page, '수정')
    const corrected = added.expectations.expected_response.replace(figure, '77')
    await page.locator('[name=answer]').fill(corrected)
    await tap(page, '저장')
    await sees(page, '.preview ins', '77')
    await assertFitsPhone('ko-preview')
    assert.equal((await shownCase()).expectations.expected_response, added.expectations.expected_response)
    await tap(page, '저장')
    await sees(page, '.of-expected_facts', '77')
  })

  it('replaces evidence from a search and a whole document, and edits turns and category', async () => {
    await tap(page, '근거 바꾸기')
    assert.ok((await page.locator('.picker').boundingBox()).y < PHONE.viewport.height / 2)
    while (await page.locator('.quote').count()) await tap(page, '이 근거 빼기')
    await page.locator('[name=sources]').fill('출장 숙박비')
    await sees(page, '.passage', '숙박')
    await page.getByRole('button', {name: '문서 전체'}).first().tap()
    await sees(page, '.picker > .opened', '출장')
    await pause(page)
    const sentence = page.locator('.passage [role=checkbox]').last()
    const text = (await sentence.textContent()).trim()
    await sentence.tap()
    await tap(page, '+ 이전 대화 추가')
    await page.locator('[name=turn-0]').fill('출장을 갑니다.')
    await page.locator('[name=turn-1]').fill('무엇이 궁금하신가요?')
    await page.locator('[name=category]').selectOption(LONG_CATEGORY)
    await assertFitsPhone('ko-edit')
    await tap(page, '저장')
    if (await page.locator('.preview').count()) await tap(page, '저장')
    await sees(page, '.of-earlier_turns', '출장을 갑니다.')
    const {evidence, messages, category} = await shownCase()
    assert.deepEqual(
      [evidence.map(({content}) => content), messages.map(({role}) => role), category],
      [[text], ['user', 'assistant', 'user'], LONG_CATEGORY],
    )
    await assertFitsPhone('ko-case')
  })

  it('gives a guideline to the dataset, and corrects it there', async () => {
    await tap(page, '가이드라인')
    await page.locator('.segments button').last().tap()
    await tap(page, '직접 입력')
    await page.keyboard.insertText('존대말로 답한다')
    await tap(page, '저장')
    await tap(page, '가이드라인')
    await assertFitsPhone('ko-guidelines')
    await tap(page, '고치기')
    await page.locator('[name=text]').fill('존댓말로 답한다')
    await assertFitsPhone('ko-guideline')
    await tap(page, '저장')
    await sees(page, '.of-guidelines', '존댓말로 답한다')
    assert.deepEqual(
      saved()
        .sharedGuidelines()
        .map(({text, scope}) => [text, scope]),
      [['존댓말로 답한다', 'dataset']],
    )
    await tap(page, '이력')
    await assertFitsPhone('ko-history')
  })
})
