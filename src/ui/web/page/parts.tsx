// What the tabs are made of.
import type {ComponentChildren, VNode} from 'preact'
import {useLayoutEffect, useRef} from 'preact/hooks'
import type {CaseSection, SourceView} from '../../../review/protocol.js'
import {Button, buttonsAt} from './controls.js'
import type {Command} from './keys.js'
import {say} from './words.js'

/** What a tab puts in each part of index.html. */
export interface TabParts {
  commands: Command[]
  tools?: ComponentChildren
  main?: ComponentChildren
  /** The row above the decisions. */
  reasons?: ComponentChildren
}

export function sections(all: readonly CaseSection[], lang?: string): VNode[] {
  return all.map((section) => (
    <section class={`${section.kind} of-${section.field}`}>
      <h3>{[section.title, section.note].filter(Boolean).join(' · ')}</h3>
      {contentOf(section, lang)}
    </section>
  ))
}

function contentOf({kind, rows}: CaseSection, lang?: string): ComponentChildren {
  if (kind === 'code') return <pre>{rows.map(([text]) => text).join('\n')}</pre>
  if (kind === 'list') {
    const items = rows.map(([text, note]) => (
      <li>
        {note && <small class="note">{note}</small>}
        {text}
      </li>
    ))
    return <ul lang={lang}>{items}</ul>
  }
  if (kind === 'transcript') {
    return rows.map(([text, note, part]) => (
      <p class={`by-${part}`} lang={lang}>
        <small class="note">{note}</small>
        <span>{text}</span>
      </p>
    ))
  }
  if (kind !== 'table') return rows.map(([text]) => <p lang={lang}>{text}</p>)
  const lines = rows.map((row, index) => (
    <tr>{row.map((cell) => (index === 0 ? <th>{cell}</th> : <td>{cell}</td>))}</tr>
  ))
  return (
    <div class="scroll" tabIndex={0}>
      <table>
        <tbody>{lines}</tbody>
      </table>
    </div>
  )
}

export function Source({source, lang}: {source: SourceView; lang: string}): VNode {
  const {uri, locator, warning, pieces} = source
  const passage = useRef<HTMLQuoteElement>(null)
  useLayoutEffect(() => {
    passage.current?.scrollTo(0, (passage.current.querySelector('mark')?.offsetTop ?? 0) - 96)
  }, [source])
  return (
    <section class="source">
      <h3>
        {say('pane.source')}
        <span class="uri">{uri}</span>
      </h3>
      {locator && <p class="locator">{locator}</p>}
      {warnings(warning ? [warning] : [])}
      <blockquote lang={lang} tabIndex={0} ref={passage}>
        {pieces.map(({text, quoted}) => (quoted ? <mark>{text}</mark> : text))}
      </blockquote>
    </section>
  )
}

export function warnings(texts: readonly string[]): VNode[] {
  return texts.map((text) => <p class="warning">{text}</p>)
}

export function alsoOpen(names: readonly string[]): string[] {
  return names.length > 0 ? [say('web.also', {names: names.join(', ')})] : []
}

/** The way back into a form that was left with text in it. */
export function Unsaved({text = say('web.unsaved'), resume}: {text?: string; resume: () => unknown}): VNode {
  return (
    <p class="warning unsaved">
      {text}
      <Button press={resume}>{say('button.resume')}</Button>
    </p>
  )
}

export function Badges(props: {state: string; label: string; category: string; id: string}): VNode {
  return (
    <div class="badges">
      <span class={`badge ${props.state}`}>{props.label}</span>
      <span class="badge">{props.category}</span>
      <code>{props.id}</code>
    </div>
  )
}

export function Pager(props: {commands: Command[]; position: {index: number; length: number}}): VNode {
  const [previous, next] = buttonsAt(props.commands, 'pager')
  const {index, length} = props.position
  return (
    <div class="pager">
      {previous}
      <span>{`${Math.min(index + 1, length)} / ${length}`}</span>
      {next}
    </div>
  )
}

/** A bar with a stretch for each count, and the counts in words. */
export function Progress({counts}: {counts: Record<string, number>}): VNode {
  const shown = Object.entries(counts).filter(([name, count]) => count > 0 || name !== 'disputed')
  return (
    <div class="progress">
      <div class="counts">
        {shown.map(([name, count]) => (
          <span class={name}>{say(`count.${name}`, {count})}</span>
        ))}
      </div>
      <div class="bar" aria-hidden="true">
        {shown.map(([name, count]) => (
          <i class={name} style={{flexGrow: String(count)}} />
        ))}
      </div>
    </div>
  )
}

export function Ending(props: {finished?: boolean; title: string; text: string; children?: ComponentChildren}): VNode {
  return (
    <article class="card end">
      <div class={`sign ${props.finished ? 'right' : 'pending'}`} aria-hidden="true">
        {props.finished ? '✓' : '…'}
      </div>
      <h2>{props.title}</h2>
      <p>{props.text}</p>
      <div class="buttons">{props.children}</div>
    </article>
  )
}
