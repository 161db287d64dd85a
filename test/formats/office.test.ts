import assert from 'node:assert/strict'
import {docx, readAs, relations, zip} from '../support/office-files.js'

describe('DOCX', () => {
  const run = (text, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`
  const p = (text, format = '', runFormat = '') => `<w:p><w:pPr>${format}</w:pPr>${run(text, runFormat)}</w:p>`
  const cell = (text, format = '') => `<w:tc><w:tcPr>${format}</w:tcPr>${p(text)}</w:tc>`
  const table = (...rows) => `<w:tbl>${rows.map((row) => `<w:tr>${row.join('')}</w:tr>`).join('')}</w:tbl>`
  const read = (body, parts) => readAs('a.docx', docx(body.join(''), parts))

  it("finds headings by a style's name, as Korean Word numbers its styles, and by their looks", async () => {
    const styles = '<w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>'
    const body = [p('휴가', '<w:pStyle w:val="1"/>'), p('연차', '', '<w:b/>'), p('연차는 15일이다.')]
    assert.equal((await read(body, {styles})).text, '## 휴가\n\n### 연차\n\n연차는 15일이다.')
  })

  it('writes out automatic numbers, so that articles can be cited', async () => {
    const level = (depth, format, text) =>
      `<w:lvl w:ilvl="${depth}"><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`
    const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '제%1조')}${level(1, 'ganada', '%2.')}</w:abstractNum><w:num w:numId="7"><w:abstractNumId w:val="0"/></w:num>`
    const item = (depth, text) => p(text, `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="7"/></w:numPr>`)
    const {text} = await read([item(0, '(목적)'), item(1, '하나'), item(1, '둘'), item(0, '(휴가)'), item(1, '셋')], {
      numbering,
    })
    assert.equal(text, '###### 제1조 (목적)\n\n  가. 하나\n  나. 둘\n\n###### 제2조 (휴가)\n\n  가. 셋')
  })

  it('reads tracked changes as accepted, each text box once, and footnotes', async () => {
    const box = `<w:txbxContent>${p('Ask HR.')}</w:txbxContent>`
    const changed = `<w:p>${run('Leave is ')}<w:del>${run('10')}</w:del><w:ins>${run('15')}</w:ins>${run(' days.')}<w:r><w:footnoteReference w:id="2"/><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></w:r></w:p>`
    const {asked} = await read([changed], {footnotes: `<w:footnote w:id="2">${p('Working days.')}</w:footnote>`})
    assert.deepEqual(asked, ['Leave is 15 days.', 'Working days.', 'Ask HR.'])
  })

  it('repeats a cell merged downwards, lifts a title out of a table, and unwraps a box', async () => {
    const limits = table(
      [cell('Limits', '<w:gridSpan w:val="2"/>')],
      [cell('Region'), cell('Limit')],
      [cell('Asia', '<w:vMerge w:val="restart"/>'), cell('120')],
      [cell('', '<w:vMerge/>'), cell('40')],
    )
    const {text} = await read([limits, table([cell('Keep receipts.')])])
    assert.equal(text, 'Limits\n\n| Region | Limit |\n| --- | --- |\n| Asia | 120 |\n| Asia | 40 |\n\nKeep receipts.')
  })

  it('asks nothing of the cover or the contents', async () => {
    const styles = '<w:style w:styleId="10"><w:name w:val="toc 1"/></w:style>'
    const cover = [
      p('취업규칙', '', '<w:sz w:val="60"/>'),
      p('작성: 인사팀'),
      '<w:p><w:r><w:br w:type="page"/></w:r></w:p>',
    ]
    const {title, asked} = await read([...cover, p('제1장 총칙 3', '<w:pStyle w:val="10"/>'), p('연차는 15일이다.')], {
      styles,
    })
    assert.deepEqual([title, asked], ['취업규칙', ['연차는 15일이다.']])
  })

  it('calls a file of pictures a scan', () =>
    assert.rejects(read(['<w:p><w:r><w:drawing/></w:r></w:p>']), {code: 'no_text_layer'}))
})

describe('PPTX', () => {
  const shape = (type, text) =>
    `<p:sp><p:nvSpPr><p:nvPr><p:ph type="${type}"/></p:nvPr></p:nvSpPr><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`
  const slide = (...shapes) => `<p:sld><p:cSld><p:spTree>${shapes.join('')}</p:spTree></p:cSld></p:sld>`
  const points = (...values) => values.map((value, index) => `<c:pt idx="${index}"><c:v>${value}</c:v></c:pt>`).join('')
  const deck = zip({
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${[4, 2, 3, 1].map((n) => `<p:sldId id="${n}" r:id="r${n}"/>`).join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relations(
      Object.fromEntries([1, 2, 3, 4].map((n) => [`r${n}`, ['slide', `slides/slide${n}.xml`]])),
    ),
    'ppt/slides/slide4.xml': slide(shape('ctrTitle', 'Onboarding'), shape('subTitle', 'People team, March 2026')),
    'ppt/slides/slide2.xml': slide(shape('body', 'Leave is 15 days.'), shape('title', 'Leave'), shape('sldNum', '2')),
    'ppt/slides/_rels/slide2.xml.rels': relations({n: ['notesSlide', '../notesSlides/n.xml']}),
    'ppt/notesSlides/n.xml': slide(shape('body', 'Five days carry over.')),
    'ppt/slides/slide3.xml': slide('<p:pic/>'),
    'ppt/slides/slide1.xml': slide('<p:graphicFrame><c:chart r:id="c"/></p:graphicFrame>'),
    'ppt/slides/_rels/slide1.xml.rels': relations({c: ['chart', '/ppt/charts/c.xml']}),
    'ppt/charts/c.xml': `<c:chartSpace><c:ser><c:tx>${points('Hires')}</c:tx><c:cat>${points('Q1', 'Q2')}</c:cat><c:val>${points(4, 9)}</c:val></c:ser></c:chartSpace>`,
  })

  it('follows the order of the show, with notes, charts and slide numbers, and warns of a slide without text', async () => {
    const {passages, warnings} = await readAs('a.pptx', deck)
    const asked = passages.filter(({sentences}) => sentences.length > 0)
    assert.deepEqual(
      asked.map(({locator, sentences}) => [locator, ...sentences.map(({text}) => text)]),
      [
        ['Onboarding › Leave › slide 2', 'Leave is 15 days.', 'Five days carry over.'],
        ['Onboarding › Slide 4 › slide 4', '| Q1 | 4 |', '| Q2 | 9 |'],
      ],
    )
    assert.deepEqual(warnings, ['slide 3 has no text (blank, or only pictures)'])
  })
})
