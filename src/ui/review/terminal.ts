import {Interrupted} from '../../base/errors.js'
import type {Desk} from './desk.js'
import {editText} from './editor.js'
import type {KeyLoop} from './key-loop.js'
import {listenForKeys} from './keys.js'

// The alternate screen, and pastes marked as such so that they can't be taken for decisions.
const ENTER = '\x1b[?1049h\x1b[?2004h'
const LEAVE = '\x1b[?2004l\x1b[?1049l\x1b[?25h'
const CLEAR = '\x1b[2J\x1b[H'
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
const POLL_MS = 1000

/** Runs a screen until the user quits. However it ends, the terminal is left as it was found. */
export async function runInTerminal(open: (edit: Desk['edit']) => KeyLoop): Promise<void> {
  const {stdin, stdout} = process
  const [{render}, {createElement}, {Screen}] = await loadInk()
  let ink: ReturnType<typeof render> | undefined
  let fail: (error: unknown) => void = () => {}

  const unmount = (): void => {
    ink?.unmount()
    ink?.cleanup()
    ink = undefined
  }
  // Ink wipes the scrollback when its output is as tall as the terminal. So it leaves a row, and restarts on a resize.
  const mount = (): void => {
    unmount()
    stdout.write(CLEAR)
    const size = {width: stdout.columns || 80, height: (stdout.rows || 24) - 1}
    const screen = createElement(Screen, {controller, colour: !process.env.NO_COLOR, ...size})
    ink = render(screen, {exitOnCtrlC: false, patchConsole: false, maxFps: 120})
    ink.waitUntilExit().catch((error: unknown) => fail(error))
  }
  const enter = (): void => {
    stdin.setRawMode(true).resume()
    stdout.write(ENTER)
    mount()
  }
  const leave = (): void => {
    unmount()
    stdout.write(LEAVE)
    stdin.setRawMode(false).pause()
  }
  const controller: KeyLoop = open((text) => {
    leave()
    try {
      return editText(text)
    } finally {
      enter()
    }
  })

  await controller.loadSources()
  const undoings: (() => unknown)[] = [leave]
  try {
    await new Promise<void>((resolve, reject) => {
      fail = reject
      const listen = (source: NodeJS.EventEmitter, event: string, listener: () => void): void => {
        source.on(event, listener)
        undoings.push(() => source.off(event, listener))
      }
      const act = async (work: () => void): Promise<void> => {
        work()
        if (controller.desk.quit) resolve()
        else await controller.loadSources()
      }
      const interrupt = (): void =>
        reject(new Interrupted('Interrupted. Every decision is saved. To go on, run: casemill review'))
      for (const signal of SIGNALS) listen(process, signal, interrupt)
      listen(stdin, 'end', interrupt)
      listen(stdout, 'resize', mount)
      const timer = setInterval(() => void act(() => controller.poll()).catch(reject), POLL_MS)
      undoings.push(
        () => clearInterval(timer),
        listenForKeys(stdin, (key) => void act(() => controller.press(key)).catch(reject)),
      )
      enter()
    })
  } finally {
    for (const undo of undoings) undo()
  }
}

/** Ink draws nothing where `CI` is set, and React is slow outside production. Both look only as they load. */
async function loadInk(): Promise<[typeof import('ink'), typeof import('react'), typeof import('./screen.js')]> {
  const meanwhile = {CI: 'false', CONTINUOUS_INTEGRATION: 'false', NODE_ENV: 'production'}
  const before = {...process.env}
  Object.assign(process.env, meanwhile)
  try {
    return await Promise.all([import('ink'), import('react'), import('./screen.js')])
  } finally {
    for (const name of Object.keys(meanwhile)) delete process.env[name]
    Object.assign(process.env, before)
  }
}
