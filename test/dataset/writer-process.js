// Adds and keeps cases in the built product, and prints each id once it is saved. Usage: FOLDER NAME COUNT
import fs from 'node:fs'
import {WorkingSet} from '../../dist/dataset/working-set.js'
import {Workspace} from '../../dist/workspace/workspace.js'

const [folder, name, count] = process.argv.slice(2)
const set = new WorkingSet(Workspace.at(folder), 'main')
const model = set.require('model')
for (let n = 0; n < Number(count); n++) {
  const id = `${name}-${n}`
  set.commit('add', {cases: [{...model, id}]})
  set.refresh()
  set.commit('keep', {cases: [{...model, id, status: 'kept'}]})
  fs.writeSync(1, `${id}\n`)
}
