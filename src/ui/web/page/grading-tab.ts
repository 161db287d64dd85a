import {h, type Child} from './dom.js'
import {openPrompt} from './forms.js'
import {buttonsAt, type Command} from './keys.js'
import {alsoOpen, badges, ending, sections, sources, warnings} from './parts.js'
import {Tab} from './tab.js'
import type {AnswerView, GradeView, GradingAction, GradingView, Verdict} from './wire.js'
import {say} from './words.js'

type Graded = NonNullable<AnswerView['graded']>

export class GradingTab extends Tab<GradingView, GradingAction> {
  readonly name = 'grading'

  held(): string | undefined {
    return this.view?.answer?.key
  }

  protected commandsFor({answer, position, waiting, undoable}: GradingView): Command[] {
    const own = answer?.graded?.own
    const does = (action: GradingAction, enabled = Boolean(answer)): Pick<Command, 'enabled' | 'run'> => ({
      enabled,
      run: () => this.act(action),
    })
    const grades = (verdict: Verdict): Omit<Command, 'keys'> => ({
      ...{name: verdict, place: 'main', decides: true, pressed: own && own.verdict === verdict},
      ...does({type: 'grade', verdict}),
    })
    const asks = (field: 'comment' | 'corrected_answer'): Pick<Command, 'enabled' | 'run'> => ({
      enabled: Boolean(own),
      run: () =>
        openPrompt(say(`grading.ask_${field}`), own?.[field] ?? '', (text) =>
          this.submit({type: 'remark', [field]: text}),
        ),
    })
    return [
      {...grades('wrong'), keys: ['n'], tone: 'bad'},
      {...grades('right'), keys: ['y'], tone: 'good'},
      {name: 'go_on', keys: ['Enter', 's'], place: 'main', tone: own && 'accent', ...does({type: 'skip'})},
      {name: 'comment', keys: ['c'], place: 'card', ...asks('comment')},
      {name: 'correct', keys: ['e'], place: 'card', ...asks('corrected_answer')},
      {name: 'to_guideline', keys: ['g'], place: 'card', ...does({type: 'guideline'}, Boolean(own?.comment))},
      {name: 'undo', keys: ['u'], place: 'last', ...does({type: 'undo', undoable}, undoable > 0)},
      {name: 'previous', keys: ['ArrowLeft', 'k'], place: 'pager', ...does({type: 'previous'}, position.index > 0)},
      {name: 'next', keys: ['ArrowRight', 'j'], place: 'pager', ...does({type: 'next'})},
      {
        name: 'ungraded',
        keys: ['Enter'],
        place: 'end',
        tone: 'accent',
        ...does({type: 'restart'}, !answer && waiting > 0),
      },
    ]
  }

  protected context({run, answer}: GradingView): object {
    return {shown: {run, key: answer?.key}}
  }

  protected beside({run}: GradingView): {tools: Child} {
    return {tools: h('span.filter', {}, say('web.run', {run}))}
  }

  protected body({answer, waiting}: GradingView, commands: Command[]): Child {
    if (!answer) {
      const text = waiting > 0 ? say('web.waiting', {count: waiting}) : say('web.thanks')
      return ending(
        waiting === 0,
        say(waiting > 0 ? 'web.last_answer' : 'grading.finished'),
        text,
        buttonsAt(commands, 'end'),
      )
    }
    const {graded, language} = answer
    const state = graded?.own.verdict ?? 'ungraded'
    const card = h(
      'article.card.graded',
      {},
      badges(state, say(`verdict.${state}`), answer.category, answer.key.replace(/#1$/, '')),
      warnings(alsoOpen(answer.also)),
      sections([...answer.asked, ...answer.reply], language),
      graded ? verdicts(graded, buttonsAt(commands, 'card')) : h('p.blind', {}, say('web.blind')),
    )
    return [
      card,
      h(
        'aside.card',
        {},
        sections(answer.expected, language),
        sources(answer.sources, language),
        sections(answer.trail),
      ),
    ]
  }
}

function verdicts({own, others, marks}: Graded, buttons: Child): Child {
  const marked = (byJudge: boolean): Child => {
    const rows = marks
      .filter(({by_judge}) => by_judge === byJudge)
      .map(({metric, value, rationale}) => {
        const sign = h<'span'>(`span.badge.${value < 1 ? 'wrong' : 'right'}`, {}, `${value < 1 ? '✗' : '✓'} ${metric}`)
        return value < 1 ? h('li.why', {}, sign, rationale) : h('li', {title: rationale}, sign)
      })
    const title = say(byJudge ? 'grading.judge' : 'grading.checks')
    return rows.length > 0 && h('section', {}, h('h3', {}, title), h('ul.marks', {}, rows))
  }
  return h(
    'div.verdicts',
    {},
    warnings(others.some(({verdict}) => verdict !== own.verdict) ? [say('web.disputed')] : []),
    gradeOf(own),
    h('div.buttons', {}, buttons),
    others.map(gradeOf),
    marked(true),
    marked(false),
  )
}

function gradeOf(grade: GradeView): Child {
  const remarks = (['comment', 'corrected_answer'] as const).map(
    (field) => grade[field] && h('p', {}, h('small.note', {}, say(`column.${field}`)), grade[field]),
  )
  const verdict = h<'span'>(`span.badge.${grade.verdict}`, {}, say(`verdict.${grade.verdict}`))
  return h('section.grade', {}, h('h3', {}, grade.by, verdict), remarks)
}
