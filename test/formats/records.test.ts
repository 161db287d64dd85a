import assert from 'node:assert/strict'
import path from 'node:path'
import {tableFromJSON, tableToIPC} from 'apache-arrow'
import iconv from 'iconv-lite'
import {readRecordFile, readRecords} from '../../src/formats/records.js'
import {folderWith} from '../support/folders.js'

const fileOf = (name, content) => path.join(folderWith({[name]: content}), name)
const read = (name, content, options?) => readRecords(fileOf(name, content), options)

describe('reading records', () => {
  const expected = (...lines) => lines.map((line, index) => ({line, record: {q: ['a "[', 'b'][index]}}))

  it('gives each record the line that it starts on', async () => {
    assert.deepEqual(await read('a.json', '[\n {"q": "a \\"["},\n\n {\n"q": "b"}]'), expected(2, 4))
    assert.deepEqual(await read('a.jsonl', '\ufeff{"q": "a \\"["}\r\n\r\n{"q": "b"}\r\n'), expected(1, 3))
    assert.deepEqual(await read('a.yml', '# set\n- q: a "[\n\n- q: b\n'), expected(2, 4))
  })

  it('reads a list and lines under either ending', async () => {
    assert.deepEqual(await read('a.json', '{"q": "a \\"["}\n{"q": "b"}\n'), expected(1, 2))
    assert.deepEqual(await read('a.JSONL', '[{"q": "a \\"["},\n{"q": "b"}]'), expected(1, 2))
  })

  it('finds the list inside an object, and keeps the rest', async () => {
    const json = '{"prompts": ["x", "y"],\n"tests": [\n{"q": "a \\"["},\n{"q": "b"}]}'
    const {rows, outer} = await readRecordFile(fileOf('a.json', json))
    assert.deepEqual(rows, expected(3, 4))
    assert.deepEqual(outer, {prompts: ['x', 'y']})
  })

  it('reads a table that is written by columns', async () => {
    for (const q of [['a "[', 'b'], {0: 'a "[', 1: 'b'}]) {
      assert.deepEqual(await read('a.json', JSON.stringify({q})), expected(1, 2))
    }
  })

  it('sets a broken line apart, or names it', async () => {
    const file = fileOf('a.jsonl', '{"q": "a"}\n{"q": \n7\n')
    const {rows, unreadable} = await readRecordFile(file)
    assert.deepEqual([rows.length, unreadable.map(({line}) => line)], [1, [2, 3]])
    await assert.rejects(readRecords(file), /line 2: it is not JSON/)
    await assert.rejects(read('a.json', '[\n{"q": "a"}\n{"q": "b"}]'), /line 3: it is not JSON/)
  })

  it('keeps text as it is written', async () => {
    const text = '한글'.normalize('NFD') + '\ufeff'
    assert.equal((await read('a.jsonl', JSON.stringify({text})))[0].record.text, text)
    assert.deepEqual((await read('a.yaml', '- {a: 007, b: 1.50, c: 3}'))[0].record, {a: '007', b: '1.50', c: 3})
    const korean = iconv.encode('{"q": "똠방각하"}', 'cp949')
    assert.deepEqual((await read('a.jsonl', korean, {encoding: 'cp949'}))[0].record, {q: '똠방각하'})
  })

  it('reads nested Arrow columns as plain values', async () => {
    const record = {q: 'a', list: [1, 2], inner: {n: 1}}
    assert.deepEqual(await read('a.arrow', tableToIPC(tableFromJSON([record]))), [{line: 1, record}])
  })

  it('refuses what is too deep, endless or of another kind', async () => {
    await assert.rejects(read('a.json', '['.repeat(100_000)), {code: 'too_deep'})
    await assert.rejects(read('a.yaml', '- &a {b: *a}'), {code: 'too_deep'})
    await assert.rejects(read('a.parquet', 'not Parquet at all'), {code: 'bad_parquet'})
    await assert.rejects(read('a.arrow', 'not Arrow at all'), {code: 'bad_arrow'})
    await assert.rejects(read('a.doc', 'text'), {code: 'unsupported_format'})
  })
})
