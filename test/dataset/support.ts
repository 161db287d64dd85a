import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import {compareText} from '../../src/base/collections.js'
import {journalFiles} from '../../src/dataset/journal/reader.js'
import {openSet, setWith} from '../support/cases.js'
import {folderWith} from '../support/folders.js'

export function journalText(set) {
  return journalFiles(set.journal.folder)
    .map((file) => fs.readFileSync(file, 'utf8'))
    .join('')
}

export function journalLines(set) {
  return journalText(set).split('\n').filter(Boolean)
}

/** A workspace whose journal is these texts, one a file. */
export function folderWithJournal(...texts) {
  return folderWith(Object.fromEntries(texts.map((text, index) => [`evals/main/journal/${index}.jsonl`, text])))
}

export function reopen(set) {
  return openSet(set.workspace.root)
}

/** What a set shows, without what depends on clocks. */
export function view(set) {
  const sides = ({options, ...conflict}) => ({
    ...conflict,
    sides: options.map(({value}) => JSON.stringify(value ?? null)).sort(),
  })
  return {
    cases: set.cases().sort((a, b) => compareText(a.id, b.id)),
    shared: set.sharedGuidelines(),
    conflicts: set
      .conflicts()
      .map(sides)
      .sort((a, b) => compareText(a.case + a.field, b.case + b.field)),
  }
}

export function change(set, id, how, by = 'tester') {
  return set.commit('edit', {cases: [how(set.require(id))], by})
}

/** A git repository whose branch `main` holds these cases. */
export function repositoryWith(cases) {
  const folder = setWith(cases).workspace.root
  const env = {...process.env, GIT_CONFIG_GLOBAL: path.join(folder, 'none'), GIT_CONFIG_NOSYSTEM: '1'}
  const identity = ['-c', 'user.name=tester', '-c', 'user.email=tester@example.com']
  const git = (...args) =>
    execFileSync('git', [...identity, ...args], {cwd: folder, env, encoding: 'utf8', stdio: 'pipe'})
  const save = () => {
    git('add', '-A')
    git('commit', '--allow-empty', '-m', 'Review')
  }
  git('init', '-b', 'main')
  save()

  /** Runs each function on a branch of its own, merges them all, and opens the result. */
  const merged = (...works) => {
    works.forEach((work, index) => {
      git('checkout', '-B', `side-${index}`, 'main')
      work(openSet(folder))
      save()
    })
    git('checkout', 'main')
    works.forEach((_, index) => git('merge', '--no-edit', `side-${index}`))
    return openSet(folder)
  }
  return {folder, git, save, merged}
}
