// What is served without a token: the page, its scripts and its labels. None of it holds a case.
import fs from 'node:fs'
import path from 'node:path'
import {unique} from '../../base/collections.js'
import {InputError} from '../../base/errors.js'
import {listFolder} from '../../base/files.js'
import {Labels} from '../../review/labels.js'
import {fill, PACKAGED_TEMPLATES, type Templates} from '../../workspace/templates.js'
import {asJson, type Content} from './http.js'

const SCRIPTS = path.join(PACKAGED_TEMPLATES, '../dist/ui/web/page')

/** The labels by language, with the page's first language first. */
export function pageLabels(templates: Templates, language: string): Map<string, Labels> {
  const first = templates.has(`labels/${language}.yaml`) ? language : 'en'
  return new Map(unique([first, 'en', 'ko']).map((code) => [code, new Labels(templates, code, ['grading', 'web'])]))
}

/** By path. They are read once, so no request ever names a file. */
export function loadAssets(templates: Templates, labels: ReadonlyMap<string, Labels>): Map<string, Content> {
  const scripts = listFolder(SCRIPTS).filter((name) => name.endsWith('.js'))
  if (!scripts.includes('main.js'))
    throw new InputError('not_built', `The page's scripts are not in ${SCRIPTS}. In a checkout, run: npm run build`)
  const languages = [...labels.keys()]
  const page = fill(templates.text('web/index.html'), {language: languages[0], languages: languages.join(' '), scripts})
  return new Map([
    ['/', {type: 'text/html', body: page}],
    ['/style.css', {type: 'text/css', body: templates.text('web/style.css')}],
    ['/icon.svg', {type: 'image/svg+xml', body: templates.text('web/icon.svg')}],
    ...scripts.map((name): [string, Content] => [
      `/page/${name}`,
      {type: 'text/javascript', body: fs.readFileSync(path.join(SCRIPTS, name), 'utf8')},
    ]),
    ...[...labels].map(([code, words]): [string, Content] => [`/labels/${code}.json`, asJson(words.all())]),
  ])
}
