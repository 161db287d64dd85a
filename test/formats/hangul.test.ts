import assert from 'node:assert/strict'
import fs from 'node:fs'
import {createRequire} from 'node:module'
import {HwpDocument, initSync} from '@rhwp/core'
import {readAs, zip} from '../support/office-files.js'

describe('HWPX', () => {
  const p = (text, inner = '', shape = 0) =>
    `<hp:p paraPrIDRef="${shape}"><hp:run>${inner}<hp:t>${text}</hp:t></hp:run></hp:p>`
  const cell = (text, span = '') => `<hp:tc><hp:subList>${p(text)}</hp:subList><hp:cellSpan ${span}/></hp:tc>`
  const header =
    '<hh:head><hh:numbering id="1"><hh:paraHead level="1" numFormat="ROMAN_CAPITAL">^1.</hh:paraHead></hh:numbering><hh:paraPr id="1"><hh:heading type="OUTLINE" level="0"/></hh:paraPr></hh:head>'

  it('reads the outline and a table with a two-tier header, and leaves out running text', async () => {
    const rows = [
      cell('지역', 'rowSpan="2"') + cell('한도', 'colSpan="2"'),
      cell('숙박') + cell('식비'),
      cell('서울') + cell('10만 원') + cell('3만 원'),
    ]
    const table = `<hp:tbl>${rows.map((row) => `<hp:tr>${row}</hp:tr>`).join('')}</hp:tbl>`
    const opening = `<hp:secPr outlineShapeIDRef="1"/><hp:ctrl><hp:header>${p('대외비')}</hp:header></hp:ctrl>`
    const file = zip({
      'Contents/header.xml': header,
      'Contents/section10.xml': `<hs:sec>${p('영수증을 낸다.')}</hs:sec>`,
      'Contents/section2.xml': `<hs:sec>${p('출장비', opening, 1)}${p('', table)}</hs:sec>`,
    })
    assert.equal(
      (await readAs('a.hwpx', file)).text,
      '## I. 출장비\n\n| 지역 | 한도 숙박 | 한도 식비 |\n| --- | --- | --- |\n| 서울 | 10만 원 | 3만 원 |\n\n영수증을 낸다.',
    )
  })
})

describe('HWP', () => {
  let document
  before(() => {
    initSync({module: fs.readFileSync(createRequire(import.meta.url).resolve('@rhwp/core/rhwp_bg.wasm'))})
    document = HwpDocument.createEmpty()
    document.createBlankDocument()
    document.insertText(0, 0, 0, '제3조(휴가) 연차는 15일로 한다.')
  })

  it('reads both formats, whichever of the two names they have', async () => {
    for (const name of ['a.hwp', 'a.hwpx']) {
      for (const bytes of [document.exportHwp(), document.exportHwpx()]) {
        assert.equal((await readAs(name, bytes)).text, '###### 제3조 (휴가)\n\n연차는 15일로 한다.')
      }
    }
  })

  it('tells a locked file from a damaged one', async () => {
    await assert.rejects(readAs('a.hwp', document.exportHwpWithPassword('x')), {code: 'password_protected'})
    await assert.rejects(readAs('a.hwpx', document.exportHwpxWithPassword('x')), {code: 'password_protected'})
    await assert.rejects(readAs('a.hwp', document.exportHwp().slice(0, 2000)), {code: 'damaged_file'})
  })

  it('names DRM, and a lock for distribution that it cannot open', async () => {
    for (const [flag, message] of [
      [16, /DRM/],
      [4, /배포용/],
    ]) {
      const bytes = Buffer.from(document.exportHwp())
      bytes[bytes.indexOf('HWP Document File') + 36] |= flag
      await assert.rejects(readAs('a.hwp', bytes), {code: 'drm_protected', message})
    }
  })
})
