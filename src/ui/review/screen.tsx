import {styleText} from 'node:util'
import {Box, Transform, useCursor} from 'ink'
import {useSyncExternalStore, type ReactElement} from 'react'
import type {KeyLoop} from './key-loop.js'
import {widthOf, type Line, type Tone} from './lines.js'

type Styles = Partial<Record<Tone, Parameters<typeof styleText>[0]>>

const COLOURLESS: Styles = {
  strong: 'bold',
  faint: 'dim',
  accent: 'bold',
  alarm: 'bold',
  quote: 'inverse',
  chosen: 'inverse',
}

const COLOURED: Styles = {
  ...COLOURLESS,
  accent: ['cyan', 'bold'],
  good: 'green',
  bad: 'red',
  warn: 'yellow',
  alarm: ['red', 'bold'],
  quote: ['black', 'bgYellow'],
  chosen: ['cyan', 'inverse'],
}

interface Props {
  controller: KeyLoop
  width: number
  height: number
  colour: boolean
}

export function Screen({controller, width, height, colour}: Props): ReactElement {
  useSyncExternalStore(controller.subscribe, controller.snapshot)
  const lines = controller.frame(width, height)
  useCursor().setCursorPosition(cursorIn(lines))
  const styles = colour ? COLOURED : COLOURLESS
  // The lines already fit. Given as a transform they escape Ink's measuring, the slowest part of a repaint.
  return (
    <Box flexDirection="column" width={width}>
      {lines.map((line, row) => (
        <Transform key={row} transform={() => styled(line, styles)}>
          {' '}
        </Transform>
      ))}
    </Box>
  )
}

function styled(line: Line, styles: Styles): string {
  const parts = line.map(({text, tone}) =>
    styles[tone] ? styleText(styles[tone], text, {validateStream: false}) : text,
  )
  return parts.join('').trimEnd()
}

function cursorIn(lines: Line[]): {x: number; y: number} | undefined {
  for (const [y, line] of lines.entries()) {
    const index = line.findIndex(({tone}) => tone === 'cursor')
    if (index >= 0) return {x: widthOf(line.slice(0, index)), y}
  }
  return undefined
}
