import {Box, Text, useCursor, type TextProps} from 'ink'
import {useSyncExternalStore, type ReactElement} from 'react'
import type {Controller} from './controller.js'
import {frame} from './frame.js'
import {widthOf, type Line, type Tone} from './lines.js'

const COLOURED: Partial<Record<Tone, TextProps>> = {
  strong: {bold: true},
  faint: {dimColor: true},
  accent: {color: 'cyan', bold: true},
  good: {color: 'green'},
  bad: {color: 'red'},
  warn: {color: 'yellow'},
  alarm: {color: 'red', bold: true},
  quote: {color: 'black', backgroundColor: 'yellow'},
  chosen: {color: 'cyan', inverse: true},
}

const COLOURLESS: typeof COLOURED = {
  strong: {bold: true},
  faint: {dimColor: true},
  accent: {bold: true},
  alarm: {bold: true},
  quote: {inverse: true},
  chosen: {inverse: true},
}

interface Props {
  controller: Controller
  width: number
  height: number
  colour: boolean
}

export function Screen({controller, width, height, colour}: Props): ReactElement {
  useSyncExternalStore(controller.subscribe, controller.snapshot)
  const lines = frame(controller.desk, width, height)
  useCursor().setCursorPosition(cursorIn(lines))
  const styles = colour ? COLOURED : COLOURLESS
  return (
    <Box flexDirection="column" width={width}>
      {lines.map((line, row) => (
        <Text key={row}>
          {line.map(({text, tone}, index) => (
            <Text key={index} {...styles[tone]}>
              {text}
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  )
}

function cursorIn(lines: Line[]): {x: number; y: number} | undefined {
  for (const [y, line] of lines.entries()) {
    const index = line.findIndex(({tone}) => tone === 'cursor')
    if (index >= 0) return {x: widthOf(line.slice(0, index)), y}
  }
  return undefined
}
