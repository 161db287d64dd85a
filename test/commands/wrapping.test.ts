import assert from 'node:assert/strict'
import {wrapped} from '../../src/ui/cli/output.js'

describe('output in a narrow terminal', () => {
  it('breaks sentences between words, with Hangul two cells wide, and keeps the indent', () => {
    assert.equal(wrapped('The pass rate is below its threshold.', 16), 'The pass rate is\nbelow its\nthreshold.')
    assert.equal(wrapped('  - 통과율이 기준보다 낮습니다', 22), '  - 통과율이 기준보다\n    낮습니다')
  })

  it('leaves whole what is copied or aligned: commands, addresses, text to paste and tables', () => {
    assert.equal(wrapped('To see why, run: casemill diagnose latest', 20), 'To see why, run:\ncasemill diagnose latest')
    assert.equal(wrapped('Open file:///a/long/path/report.html', 20), 'Open\nfile:///a/long/path/report.html')
    for (const line of ['    Answer only from the documents.', 'All cases   58  12  pass', ''])
      assert.equal(wrapped(line, 10), line)
  })
})
