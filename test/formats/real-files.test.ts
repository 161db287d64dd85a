import assert from 'node:assert/strict'
import fs from 'node:fs'
import {bodyOf, recall, sampleFiles, TWO_COLUMNS} from '../bench/format-recall.js'
import {realData} from '../support/folders.js'
import {readAs} from '../support/office-files.js'

const SKIPPED = {'libreoffice-writer-password.pdf': 'password_protected', 'ocr_test.pdf': 'no_text_layer'}

describe('real documents', () => {
  for (const {name, file, expected} of sampleFiles()) {
    it(`${SKIPPED[name] ? 'skips' : 'reads'} ${name}`, async () => {
      const reading = readAs(name, fs.readFileSync(file))
      if (SKIPPED[name]) return assert.rejects(reading, {code: SKIPPED[name]})
      const {text} = await reading
      assert.match(text, /\p{L}{2}/u)
      if (expected) assert(recall(bodyOf(expected, name), text, 1).found >= 0.95)
      if (TWO_COLUMNS.includes(name)) assert(recall(bodyOf(expected, name), text, 3).found >= 0.9)
    })
  }

  it('finds every article of a statute, without its running footer', async function () {
    const file = realData('formats/pdf/근로기준법.pdf') ?? this.skip()
    const {text, passages} = await readAs('a.pdf', fs.readFileSync(file))
    const missing = Array.from({length: 116}, (_, index) => `제${index + 1}조`).filter(
      (article) => !text.includes(`# ${article} (`) && !text.includes(`\n${article} 삭제`),
    )
    assert.deepEqual(missing, [])
    assert.doesNotMatch(text, /국가법령정보센터/)
    assert.match(text, /목적으로 체결된 계약을 말한다/)
    assert(passages.some(({locator}) => locator.endsWith('제1장 총칙 › 제8조 (폭행의 금지) › p. 2')))
  })
})
