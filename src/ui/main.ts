import {Config, flush, run} from '@oclif/core'
import {InputError} from '../base/errors.js'
import {didYouMean} from '../base/wording.js'
import {reportFailure} from './failure.js'

/** Runs one command line. Every failure of every command is rendered here. */
export async function main(argv: string[], root: string): Promise<void> {
  // A reader such as `head` may close the pipe early; that is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
  try {
    const config = await Config.load(root)
    refuseUnknownCommand(config, argv)
    await run(argv, config)
  } catch (error) {
    process.exitCode = reportFailure(error, argv.includes('--json'))
  }
  await flush()
}

function refuseUnknownCommand(config: Config, [first, second]: string[]): void {
  if (!first || first.startsWith('-') || config.findCommand(first)) return
  const isTopic = config.findTopic(first) !== undefined
  if (isTopic && (!second || second.startsWith('-') || config.findCommand(`${first}:${second}`))) return
  const typed = isTopic ? `${first} ${second}` : first
  const known = [...config.commandIDs, ...config.topics.map(({name}) => name)].map((id) => id.replaceAll(':', ' '))
  throw new InputError(
    'usage',
    `"${typed}" is not a command.${didYouMean(typed, known)} To list them, run: casemill --help`,
  )
}
