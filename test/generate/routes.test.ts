import assert from 'node:assert/strict'
import {folderWith} from '../support/folders.js'
import {faqFiles, generateIn} from './support.js'

describe('sources with routes', () => {
  const routeOf = (uri) => (/[02468]\.md$/.test(uri) ? 'hr' : 'it')
  const files = Object.entries(faqFiles(20)).map(([name, text]) => [name.replace('docs', routeOf(name)), text])
  const sources = ['hr', 'it'].map((route) => ({path: route, route}))

  it('give each answered case its route, and some cases two', async () => {
    const mix = {factual: 8, multi_route: 2, out_of_scope: 2}
    const {cases, categories} = await generateIn(folderWith(Object.fromEntries(files)), {sources, count: 12, mix})
    assert.deepEqual(categories, mix)
    for (const {category, evidence, expectations} of cases) {
      const routes = [...new Set(evidence.map(({doc_uri: uri}) => routeOf(uri)))]
      assert.deepEqual(expectations.expected_routes ?? [], routes)
      assert.equal(routes.length, {factual: 1, multi_route: 2, out_of_scope: 0}[category])
    }
  })

  it('state a shortfall when there is one route only', async () => {
    const options = {sources: sources.slice(0, 1), count: 4, mix: {factual: 1, multi_route: 1}}
    assert.deepEqual((await generateIn(folderWith(Object.fromEntries(files)), options)).shortfall, {multi_route: 2})
  })
})
