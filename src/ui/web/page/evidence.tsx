// Choosing a case's evidence: search the sources, read a whole document, and select sentences.
import type {VNode} from 'preact'
import {useLayoutEffect, useMemo, useRef, useState} from 'preact/hooks'
import type {QuoteChoice} from '../../../review/protocol.js'
import type {PassageView} from '../../../review/query-protocol.js'
import {isQuoted, toggled} from '../../../review/quote-choices.js'
import {useAnswer, usePaused} from './api.js'
import {Button, IconButton, SearchField} from './controls.js'
import {warnings} from './parts.js'
import {say} from './words.js'

interface PickerProps {
  evidence: QuoteChoice[]
  set: (evidence: QuoteChoice[]) => void
  /** The document to open with. */
  uri?: string
  /** What the sources say to a new question. */
  offered?: PassageView[]
}

export function EvidencePicker({evidence, set, uri: first, offered = []}: PickerProps): VNode {
  const [typed, setTyped] = useState('')
  const [uri, setUri] = useState(first)
  const search = usePaused(typed).trim()
  const found = useAnswer(uri ? undefined : {type: 'sources', search})
  const whole = useAnswer(uri ? {type: 'document', uri} : undefined)
  const opened = whole.result?.uri === uri ? whole.result : undefined
  const error = whole.error ?? found.error
  const showsOffer = !search && offered.length > 0
  const passages = uri ? opened?.passages : showsOffer ? offered : found.result?.passages
  const documents = uri || showsOffer ? [] : (found.result?.documents ?? [])

  const reader = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const quoted = uri ? reader.current?.querySelector<HTMLElement>('[aria-checked=true]') : undefined
    reader.current?.scrollTo(0, (quoted?.offsetTop ?? 0) - 96)
  }, [passages])

  // A long document isn't drawn again for each letter that is typed beside it.
  const setLatest = useRef(set)
  setLatest.current = set
  const drawn = useMemo(
    () =>
      passages?.map((passage) => (
        <Passage
          {...{passage, evidence}}
          toggle={(quote) => setLatest.current(toggled(evidence, quote))}
          open={uri ? undefined : setUri}
        />
      )),
    [passages, evidence, uri],
  )

  return (
    <div class="picker">
      <h3>{say('title.evidence', {count: evidence.length})}</h3>
      {evidence.map((quote) => (
        <div class="quote">
          <p>
            <mark>{quote.text}</mark> <small>{quote.uri}</small>
          </p>
          <IconButton label={say('button.remove_quote')} press={() => set(evidence.filter((it) => it !== quote))}>
            ✕
          </IconButton>
        </div>
      ))}
      <SearchField
        name="sources"
        label={say('web.search_sources')}
        value={typed}
        set={(text) => {
          setTyped(text)
          setUri(undefined)
        }}
      />
      {uri && (
        <div class="opened">
          <Button press={() => setUri(undefined)}>← {say(search ? 'button.results' : 'button.documents')}</Button>
          <span class="uri">{uri}</span>
        </div>
      )}
      {Boolean(passages?.length) && <small>{say('web.select_sentences')}</small>}
      <div class="reader" ref={reader}>
        {warnings(error ? [error.message] : [])}
        {!passages && !error && <small>{say('web.loading')}</small>}
        {passages?.length === 0 && documents.length === 0 && <small>{say('done.not_found')}</small>}
        {drawn}
        {documents.map(({value, label}) => (
          <Button class="choice" press={() => setUri(value)}>
            <span>{label}</span>
          </Button>
        ))}
      </div>
    </div>
  )
}

interface PassageProps {
  passage: PassageView
  evidence: QuoteChoice[]
  toggle: (quote: QuoteChoice) => void
  open?: (uri: string) => void
}

function Passage({passage: {uri, locator, pieces}, evidence, toggle, open}: PassageProps): VNode {
  // A button can't wrap in the middle of a line.
  const sentence = (text: string, quote: QuoteChoice): VNode => (
    <span
      role="checkbox"
      tabIndex={0}
      aria-checked={isQuoted(evidence, quote)}
      onClick={() => toggle(quote)}
      onKeyDown={(event) => {
        if (![' ', 'Enter'].includes(event.key) || event.ctrlKey || event.metaKey) return
        event.preventDefault()
        toggle(quote)
      }}
    >
      {text}
    </span>
  )
  return (
    <section class="passage">
      <div class="opened">
        <h4>
          {open && <span class="uri">{uri} </span>}
          {locator}
        </h4>
        {open && <Button press={() => open(uri)}>{say('button.whole_document')}</Button>}
      </div>
      <p>{pieces.map(({text, quote}) => (quote ? sentence(text, quote) : text))}</p>
    </section>
  )
}
