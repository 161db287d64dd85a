import {freeze} from '../../src/dataset/versions/freeze.js'
import {setWith} from '../support/cases.js'
import {kept} from '../versions/support.js'

/** A dataset whose vN holds N + 1 cases. */
export async function withVersions(count, topic = '휴가') {
  const set = setWith([kept('c0', {question: `${topic} 0?`})])
  const versions = []
  for (let number = 1; number <= count; number++) {
    set.commit('add', {cases: [kept(`c${number}`, {question: `${topic} ${number}?`})]})
    versions.push((await freeze(set, {message: `it's ${number}`})).version)
  }
  return {set, root: set.workspace.root, versions}
}

export const statuses = (done) => done.map(({version, status}) => `${version} ${status}`)
