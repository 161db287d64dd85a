import {execFileSync} from 'node:child_process'
import {aCase} from '../support/cases.js'

export const kept = (id, overrides = {}) => aCase({id, status: 'kept', ...overrides})

export function change(set, id, overrides) {
  return set.commit('edit', {cases: [{...set.get(id), ...overrides}]})
}

export const asking = (content) => ({messages: [{role: 'user', content}]})

export function git(cwd, ...args) {
  const settings = ['user.name=tester', 'user.email=tester@example.com', 'commit.gpgsign=false']
  return execFileSync('git', [...settings.flatMap((it) => ['-c', it]), ...args], {cwd, encoding: 'utf8', stdio: 'pipe'})
}

export function commitAll(folder) {
  git(folder, 'add', '-A')
  git(folder, 'commit', '-m', 'work')
}
