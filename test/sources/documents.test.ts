import assert from 'node:assert/strict'
import fc from 'fast-check'
import {readMarkdown} from '../../src/formats/markdown.js'
import {readPlainText} from '../../src/formats/plain-text.js'
import {loadCorpus} from '../../src/sources/corpus.js'
import {locate, quoteSentences} from '../../src/sources/evidence.js'
import {buildDocument} from '../../src/sources/passages.js'
import {Workspace} from '../../src/workspace/workspace.js'
import {documentOf} from '../support/cases.js'
import {realData} from '../support/folders.js'

const textDocumentOf = (text) => buildDocument('a.txt', 'text', readPlainText(Buffer.from(text), {encoding: 'utf8'}))
const askable = ({passages}) => passages.flatMap(({sentences}) => sentences.map(({text}) => text))
const FACT = 'Leave is 20 days.'

function assertOffsets(document) {
  const codePoints = [...document.text]
  assert.equal(document.text, document.text.normalize('NFC'))
  assert.doesNotMatch(document.text, /[\r\ufeff]/)
  for (const passage of document.passages) {
    for (const sentence of passage.sentences) {
      assert.equal(document.text.slice(sentence.start, sentence.end), sentence.text)
      assert.ok(passage.start <= sentence.start && sentence.end <= passage.end)
    }
    for (const quote of quoteSentences(
      passage,
      passage.sentences.filter((_, index) => index % 3 !== 1),
    )) {
      assert.equal(codePoints.slice(quote.start, quote.end).join(''), quote.content)
      assert.equal([...document.text.slice(0, locate(quote, document).start)].length, quote.start)
    }
  }
}

describe('documents', () => {
  const piece = fc.constantFrom(
    FACT,
    '연차는 15일이다.',
    '휴가'.normalize('NFD'),
    'e\u0301',
    '😀',
    '👩‍👩‍👧',
    ' ',
    '\n',
    '\n\n',
    '\n# ',
    '\n- ',
    '\n1. ',
    '\n① ',
    '\n| a😀 | b |\n|---|---|\n| c | d |\n',
    '**',
    '`',
    '\u200b',
    '\u001b[1m',
  )
  const texts = fc.array(piece, {maxLength: 40}).map((pieces) => pieces.join(''))

  for (const [name, read] of Object.entries({Markdown: documentOf, text: textDocumentOf})) {
    it(`quotes ${name} at exact code point offsets`, () =>
      fc.assert(fc.property(texts, (text) => assertOffsets(read(text)))))

    it(`reads ${name} the same with CRLF, a byte order mark and NFD`, () => {
      fc.assert(
        fc.property(
          texts,
          (text) => read(`\ufeff${text.normalize('NFD').replaceAll('\n', '\r\n')}`).text === read(text).text,
        ),
      )
    })
  }

  for (const [what, frame] of Object.entries({
    'front matter': '---\ntitle: Leave\nowner: People team\n---',
    code: '```sh\nrun it in 5 days.\n```\n\n~~~\nmore {{ code }}\n~~~\n\n<!-- Staff get a note. -->',
    'a table of contents': '## Table of contents\n\n1. Leave\n2. Travel\n\n### Leave',
    'a contents list under a bold line': '**목차**\n\n- 휴가 제도\n- 출장 제도',
    'dotted contents': 'Leave ........ 3',
    menus: '[Home](/) | [About us](/about)\n\n- [Leave](#leave)\n- [Travel](travel.md)\n\n<nav>Skip to content</nav>',
    footers: '© 2026 Acme. All rights reserved.\n\nThis work is licensed under a Creative Commons licence.',
    'a value that the site fills in': 'The limit is {{ site.limit }} days.',
  }))
    it(`asks nothing about ${what}`, () => assert.deepEqual(askable(documentOf(`${frame}\n\n${FACT}`)), [FACT]))

  it('tells a licence footer from a policy on copyright', () => {
    const policy = 'Copyright in your work belongs to the company.'
    assert.deepEqual(askable(documentOf(`## Copyright\n\n${policy}\n\n## License\n\nMIT, see the file.`)), [policy])
  })

  for (const [written, shown] of [
    ['Ask [the desk](https://example.com/desk "Desk").', 'Ask the desk.'],
    ['<div>\nAsk **[the desk](/desk)**.\n</div>', 'Ask the desk.'],
    ['{{< glossary_tooltip text="파드" term_id="pod" >}}를 만든다.', '파드를 만든다.'],
    ['Ask in {% slack_channel "travel" %} today.', 'Ask in #travel today.'],
    ['Read [the guide]({% page "/a guide/" %}).', 'Read the guide.'],
    ['**연차(유급)**는 15일이다.', '연차(유급)는 15일이다.'],
    ['Ask\0 the \u001b[1mdesk\u001b[0m.', 'Ask the desk.'],
    ['Mail <your name> and <address> to us.', 'Mail <your name> and <address> to us.'],
    ['Never add a <script> or <s> tag.', 'Never add a <script> or <s> tag.'],
  ])
    it(`shows ${JSON.stringify(written)} as a reader sees it`, () =>
      assert.deepEqual(askable(documentOf(`${written}\n\n${FACT}`)), [shown, FACT]))

  it('takes a heading without its space, but not the name of a channel', () => {
    const [passage] = documentOf('#Pay\n\n##Salary\n#payroll can help.').passages
    assert.equal(passage.locator, 'Pay › Salary')
    assert.equal(passage.sentences[0].text, '#payroll can help.')
  })

  it('refuses Markdown that is too long or too deep', () => {
    for (const text of ['a'.repeat(5_000_001), '- a\n'.repeat(100_001)])
      assert.throws(() => readMarkdown(Buffer.from(text), {encoding: 'utf8'}), {code: 'too_large'})
    for (const unit of ['>', '- ', '<div>'])
      assert.throws(() => documentOf(`${unit.repeat(5000)}a`), {code: 'too_deep'})
  })

  it('reads on past thousands of unclosed brackets and tags', () => {
    for (const unit of ['(', '[a](', 'a <b>', '{{< a ', '<a '])
      assert.equal(askable(documentOf(`${unit.repeat(5000)}\n\n${FACT}`)).at(-1), FACT)
  })

  it('quotes real documents exactly', async function () {
    if (!realData('docs-ko')) this.skip()
    const {documents} = await loadCorpus(
      Workspace.at(realData('.')),
      ['docs-en-after', 'docs-ko', 'docs-ko-after'].map((path) => ({path})),
    )
    assert.ok(documents.length > 100)
    for (const document of documents) {
      assertOffsets(document)
      assert.equal(document.language, document.uri.slice(5, 7), document.uri)
    }
  })
})
