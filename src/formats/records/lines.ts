// A plain list of questions, one a line.
import {oneLine} from '../../text/printable.js'
import {requireRowCount, textOfFile, type RecordReader} from './rows.js'

export const read: RecordReader = (bytes, name, options) => {
  const {text, encoding} = textOfFile(bytes, name, options)
  const questions = questionsIn(text)
  requireRowCount(questions.length, name)
  return {rows: questions.map(({line, question}) => ({line, record: {question}})), unreadable: [], encoding}
}

/** Without bullets, numbers, empty lines and `#` headings. */
export function questionsIn(text: string): {line: number; question: string}[] {
  return text
    .split(/\r\n?|\n/)
    .map((typed, index) => ({line: index + 1, question: oneLine(typed).replace(/^(?:[-*•]|\d+[.)]) /, '')}))
    .filter(({question}) => question && !question.startsWith('#'))
}
