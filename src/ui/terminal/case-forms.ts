// The forms that change a case or add one. Each shows what else it would change before it saves.
import {CasemillError} from '../../base/errors.js'
import {randomId} from '../../base/hash.js'
import {questionOf} from '../../case/case.js'
import type {Behavior, Case} from '../../case/schema.js'
import {defaultBehavior} from '../../case/vocabulary.js'
import {shownCase} from '../../review/actions.js'
import {andThen, changeFor, type Changed} from '../../review/change.js'
import {draftFor} from '../../review/draft.js'
import {behaviorOptions, categoryOptions} from '../../review/keymap.js'
import {choicesOf, Library} from '../../review/library.js'
import type {CaseChange, CaseWording, Notice, QuoteChoice, ReviewAction} from '../../review/protocol.js'
import type {ReviewSession} from '../../review/session.js'
import {changeLine, previewOf} from '../../review/change-view.js'
import {wordingOf} from '../../review/view.js'
import type {Labels} from '../../workspace/labels.js'
import {FormDialog, Menu, numbered, Pager, type Dialog, type MenuChoice, type Next} from './dialogs.js'
import {EvidencePicker} from './evidence-picker.js'
import {span, wrap} from './lines.js'
import {TextInput} from './text-input.js'
import {wordingForm} from './wording-form.js'

const EXCHANGE = ['user', 'assistant'].map((role) => ({role, content: ''}))

/** What the dialogs need of the screen. */
export interface DialogHost {
  act: (action: ReviewAction) => Next
  /** Shows the next dialog when it is ready. The one that is open stays until then, and also if that fails. */
  follow: (next: Next | Promise<Next>) => Next
  tell: (notice: Notice) => void
}

export class CaseForms {
  /** The forms that were opened and not saved, by what they are for. */
  private readonly unsaved = new Map<string, FormDialog>()

  constructor(
    private readonly session: ReviewSession,
    private readonly labels: Labels,
    private readonly host: DialogHost,
  ) {}

  edit(shown: Case): Dialog {
    const {question, answer, facts, sql, toolCalls, brief} = wordingOf(shown, this.labels.language)
    const initial = {question, answer, facts, sql, toolCalls, brief}
    return this.resumed(`edit ${shown.id}`, () =>
      wordingForm(this.labels, this.labels.text('title.edit'), shown.category, initial, (wording, form) =>
        this.save({type: 'edit', wording}, form),
      ),
    )
  }

  evidence(shown: Case): Next {
    return this.picker(choicesOf(shown.evidence), questionOf(shown), (evidence, picker) =>
      this.save({type: 'edit', wording: {evidence}}, picker),
    )
  }

  /** The category, the behaviour and the earlier turns. */
  details(shown: Case): Dialog {
    const {labels} = this
    const change = (wording: Partial<CaseWording>): Next => this.save({type: 'edit', wording})
    const field = (name: string): string => labels.name('field', name)
    const behaviors = behaviorOptions(labels).map(({value, label}) => ({
      label,
      pick: () => change({behavior: value as Behavior}),
    }))
    return new Menu(labels.text('title.details'), [
      {
        key: 'c',
        label: field('category'),
        note: labels.name('category', shown.category),
        pick: () => this.categories('title.category_of', (category) => change({category})),
      },
      {
        key: 'b',
        label: field('behavior'),
        note: labels.name('behavior', shown.behavior),
        pick: () => new Menu(field('behavior'), numbered(behaviors)),
      },
      {key: 't', label: field('earlier_turns'), pick: () => this.resumed(`turns ${shown.id}`, () => this.turns(shown))},
    ])
  }

  add(): Dialog {
    const open = (category: string): Dialog => this.resumed(`add ${category}`, () => this.newCase(category))
    // Someone who starts with the question doesn't mean it as the name of a category.
    const asked = (typed: string): MenuChoice | undefined => {
      if (!/[?？]\s*$/.test(typed)) return undefined
      const pick = (): Dialog => {
        const form = this.newCase('factual')
        form.fill(this.labels.name('field', 'messages'), typed)
        return form
      }
      return {label: typed, note: this.labels.name('field', 'messages'), pick}
    }
    return this.categories('title.category', open, asked)
  }

  /** What a change brings with it, to be read before Enter saves. Nothing if there is nothing to read. */
  preview(changed: Changed, save: () => Next, back?: Dialog): Dialog | undefined {
    const {labels} = this
    const {changes, doubts} = previewOf(changed, labels)
    if (changes.length + doubts.length === 0) return undefined
    const pager = new Pager(
      labels.text('title.preview'),
      (width) => [
        ...changes.flatMap((it) => wrap([span(changeLine(it, labels))], width, [span('• ', 'faint')])),
        ...doubts.flatMap((text) => wrap([span(text, 'warn')], width, [span('! ', 'warn')])),
      ],
      save,
    )
    return Object.assign(pager, {back})
  }

  private save(action: CaseChange, from?: Dialog): Next {
    const {session, labels, host} = this
    const forget = (): void => this.unsaved.forEach((form, key) => form === from && this.unsaved.delete(key))
    const save = (): Next => {
      const next = host.act(action)
      forget()
      return next
    }
    const changed = changeFor(session.set, labels, action, shownCase(session))
    return host.follow(andThen(changed, (it) => this.preview(it, save, from) ?? save()))
  }

  /** Text that Esc left behind is offered again. */
  private resumed(key: string, open: () => FormDialog): Dialog {
    const left = this.unsaved.get(key)
    const fresh = (): FormDialog => this.unsaved.set(key, open()).get(key) as FormDialog
    if (!left?.isTypedIn) return fresh()
    const choices = [
      {label: this.labels.text('choice.resume'), pick: () => left},
      {label: this.labels.text('choice.afresh'), pick: fresh},
    ]
    return new Menu(this.labels.text('title.unsaved'), numbered(choices))
  }

  private categories(
    title: string,
    use: (category: string) => Next,
    other?: (typed: string) => MenuChoice | undefined,
  ): Dialog {
    const {session, labels} = this
    const known = categoryOptions(session, labels).map(({value, label}) => ({
      label,
      note: value,
      pick: () => use(value),
    }))
    const note = labels.text('choice.new_category')
    return new Menu(
      labels.text(title),
      known,
      (typed) => other?.(typed) ?? {label: typed, note, pick: () => use(typed)},
    )
  }

  /** Enter after the question alone fills in a draft from the sources, and Enter again saves it. */
  private newCase(category: string): FormDialog {
    const {session, labels, host} = this
    const blank = {
      ...wordingOf({category, messages: [], expectations: {}}, labels.language),
      turns: category === 'multi_turn' ? EXCHANGE : [],
    }
    const hasDraft = defaultBehavior(category) === 'answer' && blank.sql === undefined && blank.toolCalls === undefined
    let [evidence, drafted]: [QuoteChoice[], string] = [[], '']
    const draft = async ({question, turns = []}: CaseWording): Promise<Next> => {
      drafted = question
      const library = await Library.of(session.set).catch((error: unknown) => {
        if (error instanceof CasemillError) return new Library([])
        throw error
      })
      const found = draftFor(library, [turns[0]?.content, question].join(' '), category)
      if (evidence.length === 0) evidence = found.evidence
      const answer = evidence === found.evidence ? found.answer : evidence.map(({text}) => text).join(' ')
      form.fill(labels.name('field', 'expected_response'), answer)
      host.tell({tone: 'warn', text: labels.text(answer ? 'done.drafted' : 'done.no_draft')})
      return form
    }
    const nonce = randomId(16)
    const title = labels.text('title.add', {category: labels.name('category', category)})
    const form = wordingForm(labels, title, category, blank, (wording) =>
      hasDraft &&
      wording.question.trim() &&
      wording.question !== drafted &&
      !wording.answer.trim() &&
      wording.facts.length === 0
        ? host.follow(draft(wording))
        : this.save({type: 'add', category, wording: {...wording, evidence}, nonce}, form),
    )
    form.below = (width) =>
      evidence.flatMap(({uri, text}) =>
        wrap([span(text, 'quote'), span(`  ${uri}`, 'faint')], width, [span('▌ ', 'warn')]),
      )
    form.offer('Ctrl-O', 'hint.evidence', (texts) =>
      this.picker(evidence, texts[blank.turns.length] ?? '', (chosen) => ((evidence = chosen), form), form),
    )
    return Object.assign(form, {besideSource: false, tall: true})
  }

  /** A turn that is emptied goes, and one more exchange can be filled in. */
  private turns(shown: Case): FormDialog {
    const {labels} = this
    const turns = [...(wordingOf(shown, labels.language).turns ?? []), ...EXCHANGE]
    const fields = turns.map(({role, content}) => new TextInput(labels.name('role', role), content))
    const form: FormDialog = new FormDialog(labels.name('field', 'earlier_turns'), fields, (texts) =>
      this.save({type: 'edit', wording: {turns: turns.map(({role}, at) => ({role, content: texts[at] ?? ''}))}}, form),
    )
    return form
  }

  private picker(
    chosen: QuoteChoice[],
    question: string,
    use: (chosen: QuoteChoice[], picker: Dialog) => Next,
    back?: Dialog,
  ): Next {
    const open = (library: Library): Dialog => {
      const picker: Dialog = new EvidencePicker(library, this.labels, chosen, question, (it) => use(it, picker))
      return Object.assign(picker, {back})
    }
    return this.host.follow(Library.of(this.session.set).then(open))
  }
}
