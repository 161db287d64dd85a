// Changing a case, or writing a new one.
import type {VNode} from 'preact'
import {useLayoutEffect, useRef, useState} from 'preact/hooks'
import type {CaseView, CaseWording, QuoteChoice, ReviewView, ShownCase} from '../../../review/protocol.js'
import type {CaseDraft} from '../../../review/query-protocol.js'
import {openTab} from './actions.js'
import {ask, newNonce, usePaused} from './api.js'
import {BriefFields, isBlankBrief} from './brief-fields.js'
import {ChangeForm} from './change-form.js'
import {Button, IconButton, SelectField, TextField, type FieldProps} from './controls.js'
import {closeDialog, type Outcome} from './dialogs.js'
import {useDraft} from './drafts.js'
import {EvidencePicker} from './evidence.js'
import {shownOf} from './store.js'
import {say} from './words.js'

type Changes = Partial<CaseWording>
type Turns = NonNullable<CaseWording['turns']>

interface Typed {
  shown?: ShownCase
  nonce: string
  changes: Changes
  /** What the sources filled in last, which a new question may replace. */
  offered?: Changes
}

const BLANK: CaseWording = {question: '', answer: '', facts: [], category: 'factual', evidence: []}

export function EditCase({view, shown}: {view: ReviewView; shown: CaseView}): VNode {
  const initial: Typed = {shown: shownOf(shown), nonce: newNonce(), changes: {}}
  const draft = useDraft(['edit', shown.id], initial, ({changes}) => Object.keys(changes).length === 0)
  const {changes} = draft.value
  const wording = {...shown.wording, ...changes}
  if (changes.category !== undefined) wording.behavior = changes.behavior
  const change = (more: Changes): void => {
    const differing = Object.entries({...changes, ...more}).filter(
      ([name, value]) => value !== undefined && !isSame(value, shown.wording[name as keyof CaseWording]),
    )
    draft.set({...draft.value, changes: Object.fromEntries(differing)})
  }
  const evidence = wording.evidence ?? []
  return (
    <ChangeForm title={say('title.edit')} action={{type: 'edit', wording: withoutBlankLines(changes)}} draft={draft}>
      <WordingFields {...{view, wording, change}} />
      <EvidencePicker evidence={evidence} set={(it) => change({evidence: it})} uri={evidence[0]?.uri} />
    </ChangeForm>
  )
}

/** `category` or `uri` is the gap that the case should fill. */
export function AddCase({view, category, uri}: {view: ReviewView; category?: string; uri?: string}): VNode {
  const gap = category ?? uri
  const initial: Typed = {nonce: newNonce(), changes: category ? {category} : {}}
  const draft = useDraft([gap ? `add ${gap}` : 'add'], initial, ({changes}) => isBlank(changes))
  // A reply that comes after the form has closed must not bring back a draft that was saved.
  const latest = useRef<typeof draft>(undefined)
  latest.current = draft
  useLayoutEffect(() => () => (latest.current = undefined), [])
  const wording = {...BLANK, ...draft.value.changes}
  const change = (more: Changes): void => draft.set({...draft.value, changes: {...draft.value.changes, ...more}})

  const [offer, setOffer] = useState<CaseDraft & {to: string}>()
  const asked = askedIn(wording)
  /** Fills in the answer and the evidence, unless they are the reviewer's own. Says whether that changed either. */
  const takeOffer = async (): Promise<boolean> => {
    const {question, category} = wording
    const {result} = await ask({type: 'draft', question, category, document: uri})
    if (!latest.current) return false
    const {value, set} = latest.current
    const now = {...BLANK, ...value.changes}
    if (!result || askedIn(now) !== asked) return false
    setOffer({...result, to: asked})
    const isFree = (name: 'answer' | 'evidence'): boolean => isSame(now[name], value.offered?.[name] ?? BLANK[name])
    const offered = {answer: result.answer, evidence: result.evidence}
    const filled = {
      ...(isFree('answer') && isFree('evidence') && {answer: offered.answer}),
      ...(isFree('evidence') && {evidence: offered.evidence}),
    }
    set({...value, offered: {...value.offered, ...filled}, changes: {...value.changes, ...filled}})
    return !isSame({...now, ...filled}, now)
  }
  const paused = usePaused(asked, 500)
  useLayoutEffect(() => {
    if (wording.question.trim() && offer?.to !== asked) void takeOffer()
  }, [paused])

  // A draft is never saved before it was shown, and Enter after the question only leads on to it.
  const prepare = async (): Promise<Outcome> => {
    if (!wording.question.trim()) return say('done.no_question')
    const isInQuestion = document.activeElement?.matches('[name=question]')
    const hasChanged = offer?.to !== asked && (await takeOffer())
    if (!hasChanged && !isInQuestion) return undefined
    document.querySelector<HTMLElement>('[name=answer], [name=goal]')?.focus()
    return false
  }

  /** Where no draft was found, the chosen sentences are one, until the reviewer writes an answer. */
  const choose = (evidence: QuoteChoice[]): void => {
    const {changes, offered} = draft.value
    const isFree = !wording.answer || wording.answer === offered?.answer
    if (!isFree || offer?.answer || !offer?.isQuotable) return change({evidence})
    const answer = evidence.map(({text}) => text).join(' ')
    draft.set({...draft.value, offered: {...offered, answer}, changes: {...changes, evidence, answer}})
  }

  const {twin} = offer?.to === asked ? offer : {}
  const isScenario = wording.category === 'scenario'
  const isDrafted = wording.answer !== '' && wording.answer === draft.value.offered?.answer
  const note = isDrafted
    ? 'done.drafted'
    : offer?.answer === '' && !wording.answer && !isScenario
      ? 'done.no_draft'
      : undefined
  const sent = {...wording, ...withoutBlankLines(wording)}
  if (wording.category !== 'sql' && !sent.sql) delete sent.sql
  if (wording.category !== 'tool' && !sent.toolCalls) delete sent.toolCalls
  if (isBlankBrief(sent.brief)) delete sent.brief
  return (
    <ChangeForm
      title={say('button.add')}
      action={{type: 'add', category: wording.category ?? '', wording: sent, nonce: draft.value.nonce}}
      {...{draft, prepare}}
    >
      <WordingFields {...{view, wording, change}} placeholder={isScenario ? undefined : say('web.ask_only')}>
        {twin ? <Twin id={twin} /> : note ? <p class="offer">{say(note)}</p> : undefined}
      </WordingFields>
      <EvidencePicker evidence={wording.evidence ?? []} set={choose} uri={uri} offered={offer?.passages} />
    </ChangeForm>
  )
}

function Twin({id}: {id: string}): VNode {
  const open = (): Promise<void> => {
    closeDialog()
    return openTab('review', {type: 'open', id})
  }
  return (
    <p class="warning unsaved">
      {say('error.duplicate_case', {id})}
      <Button press={open}>{say('button.open')}</Button>
    </p>
  )
}

interface WordingProps {
  view: ReviewView
  wording: CaseWording
  change: (changes: Changes) => void
  placeholder?: string
  /** Shown under the question. */
  children?: VNode
}

function WordingFields({view, wording, change, placeholder, children}: WordingProps): VNode {
  const {category = '', behavior = '', turns = []} = wording
  const isScenario = category === 'scenario'
  const [isNaming, setNaming] = useState(!view.categories.some(({value}) => value === category))
  const text = (name: 'question' | 'answer' | 'sql' | 'toolCalls' | 'category', label: string): FieldProps => ({
    ...{name, label: say(label), value: wording[name] ?? ''},
    set: (value: string) => change({[name]: value}),
  })
  const lines = (name: 'facts' | 'guidelines', label: string): FieldProps => ({
    ...{name, label: say(label), value: wording[name]?.join('\n') ?? ''},
    set: (value: string) => change({[name]: value ? value.split('\n') : []}),
  })
  const addTurns = (): void =>
    change({turns: [...turns, ...['user', 'assistant'].map((role) => ({role, content: ''}))]})
  return (
    <div class="wording">
      <TurnFields turns={turns} set={(it) => change({turns: it})} />
      <TextField
        {...text('question', isScenario ? 'field.opening_line' : 'field.messages')}
        placeholder={placeholder}
      />
      {children}
      {(!isScenario || wording.answer) && <TextField {...text('answer', 'field.expected_response')} />}
      {(isScenario || wording.brief) && <BriefFields brief={wording.brief} set={(brief) => change({brief})} />}
      {(wording.sql !== undefined || category === 'sql') && (
        <TextField kind="code" {...text('sql', 'field.expected_sql')} />
      )}
      {(wording.toolCalls !== undefined || category === 'tool' || isScenario) && (
        <TextField kind="code" {...text('toolCalls', 'field.expected_tool_calls')} />
      )}
      <TextField kind="list" {...lines('facts', 'web.facts')} />
      <TextField kind="list" {...lines('guidelines', 'web.own_guidelines')} />
      <div class="pair">
        <SelectField
          name="category"
          label={say('field.category')}
          options={[...view.categories, {value: '', label: `${say('choice.new_category')}…`}]}
          value={isNaming ? '' : category}
          set={(value) => {
            setNaming(!value)
            change({category: value})
          }}
        />
        <SelectField
          name="behavior"
          label={say('field.behavior')}
          options={[{value: '', label: say('web.as_category')}, ...view.behaviors]}
          value={behavior}
          set={(value) => change({behavior: (value || undefined) as CaseWording['behavior']})}
        />
      </div>
      {isNaming && <TextField {...text('category', 'web.category')} name="own-category" />}
      <Button class="quiet" press={addTurns}>
        + {say('button.add_turns')}
      </Button>
    </div>
  )
}

function TurnFields({turns, set}: {turns: Turns; set: (turns: Turns) => void}): VNode | null {
  if (turns.length === 0) return null
  return (
    <fieldset class="turns">
      <legend>{say('field.earlier_turns')}</legend>
      {turns.map(({role, content}, index) => (
        <div class="turn">
          <TextField
            name={`turn-${index}`}
            label={say(`role.${role}`)}
            value={content}
            set={(text) => set(turns.map((turn, at) => (at === index ? {role, content: text} : turn)))}
          />
          <IconButton label={say('button.remove_turn')} press={() => set(turns.filter((_, at) => at !== index))}>
            ✕
          </IconButton>
        </div>
      ))}
    </fieldset>
  )
}

function askedIn({question, category}: CaseWording): string {
  return JSON.stringify([question.trim(), category])
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}

function isBlank({category: _category, behavior: _behavior, brief, ...typed}: Changes): boolean {
  return isBlankBrief(brief) && Object.values(typed).every((value) => !value?.length)
}

function withoutBlankLines({facts, guidelines, turns, ...rest}: Changes): Changes {
  return {
    ...rest,
    ...(facts && {facts: facts.filter((line) => line.trim())}),
    ...(guidelines && {guidelines: guidelines.filter((line) => line.trim())}),
    ...(turns && {turns: turns.filter(({content}) => content.trim())}),
  }
}
