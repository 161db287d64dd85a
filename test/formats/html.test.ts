import assert from 'node:assert/strict'
import iconv from 'iconv-lite'
import {readAs} from '../support/office-files.js'

const read = (html) => readAs('a.html', html)

describe('HTML', () => {
  const content = '<h1>Leave</h1><p>Leave is 15 days a year, and five of them carry over.<sup>[1]</sup></p>'
  const text = '# Leave\n\nLeave is 15 days a year, and five of them carry over.'

  it('takes the main content', async () => {
    const page = await read(
      `<title>Leave | Acme</title><div>We use cookies.</div><main>${content}</main><p>Call us.</p>`,
    )
    assert.deepEqual([page.title, page.text], ['Leave', text])
  })

  it('leaves out the menus and footers of a page without <main>', async () => {
    const before = '<header>Acme intranet</header><ul id="gnb"><li>Home</li></ul><script>let a = "<p>no</p>"</script>'
    const after = '<aside>Popular pages</aside><div class="footer">Acme is in Seoul.</div>'
    assert.equal((await read(`${before}<div class="sidebar">${content}</div>${after}`)).text, text)
  })

  it('unwraps a layout table, and resolves merged cells in a real one', async () => {
    const limits = '<table><tr><th>Region<th>Limit<tr><td rowspan=2>Asia<td>120<tr><td>40</table>'
    const page = await read(`<table><tr><td>${'<font>'.repeat(150)}${content}${limits}</td><td></td></tr></table>`)
    assert.equal(page.text, `${text}\n\n| Region | Limit |\n| --- | --- |\n| Asia | 120 |\n| Asia | 40 |`)
  })

  it('follows the declared charset, unless the page was since saved as UTF-8', async () => {
    const page = '<meta http-equiv="Content-Type" content="text/html; charset=euc-kr"><p>똠양꿍</p>'
    for (const encoding of ['cp949', 'utf-8']) assert.equal((await read(iconv.encode(page, encoding))).text, '똠양꿍')
  })
})
