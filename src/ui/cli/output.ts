import stringWidth from 'string-width'
import {printable} from '../../text/printable.js'

/** Text to paste is indented, and a table's row has gaps between its cells. */
const LAID_OUT = /^ {4}|\S {2}/
/** A word, or a command to copy, which runs to the end of its line: "To see why, run: casemill diagnose". */
const UNBROKEN = /(?<=: )casemill .*|\S+/g

/** A result, on stdout. Whatever a document or a model put in it is shown as plain text. */
export function printResult(text: string): void {
  print(process.stdout, text)
}

/** Progress, a warning or an error, on stderr. */
export function printNote(text: string): void {
  print(process.stderr, text)
}

function print(stream: NodeJS.WriteStream, text: string): void {
  const shown = printable(text)
  stream.write(`${stream.isTTY && stream.columns > 0 ? wrapped(shown, stream.columns) : shown}\n`)
}

/** Breaks sentences at spaces, since a terminal would break them inside a word. */
export function wrapped(text: string, width: number): string {
  return text.replace(/^.+$/gm, (line) => {
    if (LAID_OUT.test(line) || stringWidth(line) <= width) return line
    const [lead = ''] = /^ *(?:- )?/.exec(line) ?? []
    const rows: string[][] = []
    let room = 0
    for (const word of line.slice(lead.length).match(UNBROKEN) ?? []) {
      const cells = stringWidth(word)
      if (cells > room) {
        rows.push([])
        room = width - lead.length
      }
      rows.at(-1)?.push(word)
      room -= cells + 1
    }
    return lead + rows.map((row) => row.join(' ')).join(`\n${' '.repeat(lead.length)}`)
  })
}

export function printJson(value: unknown): void {
  // JSON leaves these controls bare, and a terminal would obey them.
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`
  process.stdout.write(
    `${JSON.stringify(value, undefined, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escape)}\n`,
  )
}

/** Whether a person is there to ask. */
export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY)
}
