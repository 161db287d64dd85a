// Writes docs/commands.md from the built commands: `npm run docs`. With --print, it goes to stdout instead.
import fs from 'node:fs'
import {fileURLToPath} from 'node:url'
import {Config} from '@oclif/core'
import prettier from 'prettier'

const file = fileURLToPath(new URL('../docs/commands.md', import.meta.url))
const config = await Config.load(import.meta.url)
const commands = config.commands
  .filter(({hidden, pluginName}) => !hidden && pluginName === config.name)
  .map((command) => ({...command, name: command.id.replaceAll(':', ' ')}))
  .sort((a, b) => a.name.localeCompare(b.name, 'en'))

const code = (text) => `\`${text}\``
/** Help is plain text, so Markdown's marks in it are escaped. A flag becomes code, to keep its two dashes. */
const prose = (text = '') => text.replace(/[\\`*_<>[\]|~]/g, '\\$&').replace(/(?<![\w-])--[a-z][a-z-]*/g, code)
const table = (header, rows) => [header, header.map(() => '-'), ...rows].map((row) => `|${row.join('|')}|`).join('\n')
const isShared = ({helpGroup}) => helpGroup === 'GLOBAL'

function flagRow(flag) {
  const value = flag.type === 'option' ? ` ${flag.helpValue ?? 'VALUE'}` : ''
  const name = `${flag.char ? `-${flag.char}, ` : ''}--${flag.allowNo ? '[no-]' : ''}${flag.name}${value}`
  return [code(name.replaceAll('|', '\\|')), meaning(flag)]
}

function meaning({summary, description, options, default: fallback, required, multiple, dependsOn, exclusive}) {
  const flagList = (names) => names.map((name) => code(`--${name}`)).join(', ')
  return [
    prose(summary ?? description).replaceAll('\n', ' '),
    options && `One of ${options.map(code).join(', ')}.`,
    fallback !== undefined && fallback !== false && `Default: ${code(fallback)}.`,
    required && 'Required.',
    multiple && 'May be repeated.',
    dependsOn && `Needs ${flagList(dependsOn)}.`,
    exclusive && `Not with ${flagList(exclusive)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

function section({name, summary, description, args, flags, strict, examples = []}) {
  const argList = Object.values(args).filter(({hidden}) => !hidden)
  const usage = argList.map((arg, index) => {
    const word = arg.name.toUpperCase() + (strict === false && index === argList.length - 1 ? '...' : '')
    return arg.required ? word : `[${word}]`
  })
  const rows = [
    ...argList.map((arg) => [code(arg.name.toUpperCase()), meaning({...arg, required: false})]),
    ...Object.values(flags)
      .filter((flag) => !flag.hidden && !isShared(flag))
      .map(flagRow),
  ]
  return [
    `## ${name}`,
    code(['casemill', name, ...usage].join(' ')),
    prose([summary, description].filter(Boolean).join(' ')),
    rows.length > 0 && table(['Argument or flag', 'Meaning'], rows),
    examples.length > 0 && ['```sh', ...examples.map((example) => example.command ?? example), '```'].join('\n'),
  ].filter(Boolean)
}

const page = [
  '# Commands',
  '`npm run docs` makes this page from the code. `casemill COMMAND --help` shows the same text.',
  table(
    ['Command', 'Does'],
    commands.map(({name, summary}) => [`[${code(name)}](#${name.replaceAll(' ', '-')})`, prose(summary)]),
  ),
  '`casemill autocomplete` sets up [shell completion](install.md#shell-completion).',
  '## Every command',
  table(['Flag', 'Meaning'], Object.values(config.findCommand('status').flags).filter(isShared).map(flagRow)),
  'Results go to stdout, and progress to stderr. Under `--json`, stdout holds one object; on failure it has `error: {code, message}`.',
  table(
    ['Exit code', 'Meaning'],
    [
      [0, 'Done'],
      [1, 'A gate or check failed'],
      [2, 'Bad input or usage'],
      [3, 'Incomplete. The work so far is saved, and the message says how to continue'],
      [130, 'Interrupted'],
    ],
  ),
  ...commands.flatMap(section),
].join('\n\n')

const text = await prettier.format(page, {...(await prettier.resolveConfig(file)), filepath: file})
if (process.argv.includes('--print')) process.stdout.write(text)
else fs.writeFileSync(file, text)
