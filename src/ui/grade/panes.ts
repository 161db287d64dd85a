// The agent's answer on the left, and what it is held against on the right.
import type {Grade} from '../../dataset/runs/grades.js'
import {stepLines, type Gradable, type Mark} from '../../review/grading/answers.js'
import type {Labels} from '../../review/labels.js'
import {askedSections, expectedSections} from '../review/case-pane.js'
import {fitsSideBySide, titled, type Pane} from '../review/layout.js'
import {span, wrap, type Line} from '../review/lines.js'
import {sourcePane} from '../review/source-pane.js'
import type {GradingDesk} from './keymap.js'

export function gradingPanes(desk: GradingDesk, inner: number, rows: number): Pane[] {
  const {session, labels, excerpts} = desk
  const {current, own} = session
  if (!current) return [{title: [], width: inner, lines: endOfAnswers(desk, inner)}]
  const split = fitsSideBySide(inner)
  const [left, right] = split ? [Math.floor((inner - 3) / 2), Math.ceil((inner - 3) / 2)] : [inner, inner]
  const title = [
    own ? verdictSpan(own, labels) : span(labels.text('verdict.ungraded'), 'warn'),
    span(` · ${labels.name('category', current.case.category)}`),
    span(` · ${current.case.id}`, 'faint'),
  ]
  const answer = spaced([...askedSections(current.case, labels, left), ...replySections(current, labels, left)])
  const expected = [...verdictSections(desk, right), ...expectedSections(current.case, [], labels, right)]
  const room = rows - spaced(expected).length - 1
  const against = spaced([...expected, sourcePane(excerpts.of(current.case.evidence), labels, right, room)])
  const other = [span(labels.text(own ? 'grading.verdicts' : 'grading.expected'))]
  if (!split) return [{title, width: inner, lines: [...answer, titled(other, inner), ...against]}]
  return [
    {title, width: left, lines: answer},
    {title: other, width: right, lines: against},
  ]
}

function replySections({reply}: Gradable, labels: Labels, width: number): Line[][] {
  const section = (key: string, texts: string[], lead: Line = []): Line[] =>
    texts.length > 0
      ? [[span(labels.text(key), 'accent')], ...texts.flatMap((it) => wrap([span(it)], width, lead))]
      : []
  const bullet = [span('• ', 'faint')]
  return [
    section('grading.reply', [reply.answer.trim() || labels.text('pane.nothing')]),
    section('grading.steps', stepLines(reply), bullet),
    section(
      'grading.citations',
      reply.citations.map(({doc_uri}) => doc_uri),
      bullet,
    ),
  ]
}

function verdictSections({session: {own, revealed}, labels}: GradingDesk, width: number): Line[][] {
  if (!own || !revealed) return []
  const gradeLines = (grade: Grade): Line[] => [
    [span(`${grade.by} `, 'accent'), verdictSpan(grade, labels)],
    ...(['comment', 'corrected_answer'] as const).flatMap((field) =>
      grade[field] ? wrap([span(`${labels.text(`column.${field}`)}: `, 'faint'), span(grade[field])], width) : [],
    ),
  ]
  const markLines = ({metric, value, rationale}: Mark): Line[] => {
    const why = value < 1 ? ` ${value.toFixed(2)} ${rationale}` : ''
    return wrap([span(metric), span(why, 'faint')], width, [value < 1 ? span('✗ ', 'bad') : span('✓ ', 'good')])
  }
  const marks = (byJudge: boolean): Line[] => {
    const lines = revealed.marks.filter(({by_judge}) => by_judge === byJudge).flatMap(markLines)
    return lines.length > 0
      ? [[span(labels.text(byJudge ? 'grading.judge' : 'grading.checks'), 'accent')], ...lines]
      : []
  }
  return [[own, ...revealed.others].flatMap(gradeLines), marks(true), marks(false)]
}

function verdictSpan({verdict}: Grade, labels: Labels): Line[number] {
  return span(labels.name('verdict', verdict), verdict === 'right' ? 'good' : 'bad')
}

function endOfAnswers({session: {waiting}, labels}: GradingDesk, width: number): Line[] {
  const text = labels.text(waiting > 0 ? 'grading.waiting' : 'grading.finished', {count: waiting})
  return [[], ...wrap([span(text, waiting > 0 ? 'warn' : 'good')], width)]
}

function spaced(sections: Line[][]): Line[] {
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines))
}
