// A form that changes a case. What saving would change besides is shown first.
import type {ComponentChildren, VNode} from 'preact'
import {useLayoutEffect, useRef, useState} from 'preact/hooks'
import type {CaseChange, CaseView, ShownCase} from '../../../review/protocol.js'
import type {ChangePreview} from '../../../review/query-protocol.js'
import {submit} from './actions.js'
import {ask, newNonce} from './api.js'
import {Button, TextField} from './controls.js'
import {Form, type Outcome} from './dialogs.js'
import {useDraft, type Draft} from './drafts.js'
import {warnings} from './parts.js'
import {shownOf} from './store.js'
import {say} from './words.js'

interface ChangeFormProps {
  title: string
  action: CaseChange
  /** `shown` is the revision that was typed on, so that a later change by someone else becomes a conflict. */
  draft: Omit<Draft<{shown?: ShownCase; nonce: string}>, 'set'>
  /** Runs first. Unless it gives nothing, the form stays as it is. */
  prepare?: () => Promise<Outcome>
  children: ComponentChildren
}

export function ChangeForm({title, action, draft, prepare, children}: ChangeFormProps): VNode {
  const [preview, setPreview] = useState<ChangePreview>()
  const previewed = useRef<CaseChange>(undefined)
  const {shown, nonce} = draft.value
  const save = async (): Promise<Outcome> => {
    if (!preview && JSON.stringify(action) !== JSON.stringify(previewed.current)) {
      const unready = await prepare?.()
      if (unready !== undefined) return unready
      const {result, error} = await ask({type: 'preview', action, shown})
      if (!result) return `${say('web.not_saved')} ${error?.message}`
      previewed.current = action
      if (result.changes.length + result.doubts.length > 0) {
        setPreview(result)
        return false
      }
    }
    return submit(previewed.current ?? action, {nonce, ...(shown && {shown})})
  }
  const back = (): void => {
    previewed.current = undefined
    setPreview(undefined)
  }
  return (
    <Form
      {...{save, draft: {...draft, isResumed: draft.isResumed && !preview}}}
      title={preview ? say('title.preview') : title}
      other={preview && <Button press={back}>{say('choice.back')}</Button>}
    >
      {preview && <Preview {...preview} />}
      <div class="fields" hidden={Boolean(preview)}>
        {children}
      </div>
    </Form>
  )
}

function Preview({changes, doubts}: ChangePreview): VNode {
  const list = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => list.current?.closest('form')?.querySelector<HTMLElement>('[type=submit]')?.focus(), [])
  return (
    <div class="preview" ref={list}>
      {changes.map(({name, from, to}) => (
        <section>
          <h3>{name}</h3>
          {from && <del>{from}</del>}
          {to && <ins>{to}</ins>}
        </section>
      ))}
      {doubts.length > 0 && <h3>{say('web.doubts')}</h3>}
      {warnings(doubts)}
    </div>
  )
}

export function YamlForm({shown}: {shown: CaseView}): VNode {
  const initial = {shown: shownOf(shown), nonce: newNonce(), text: shown.form}
  const draft = useDraft(['form', shown.id], initial, ({text}) => text === shown.form)
  const {text} = draft.value
  return (
    <ChangeForm title={say('web.form_title')} action={{type: 'form', text}} draft={draft}>
      <TextField name="text" label="" kind="code" value={text} set={(it) => draft.set({...draft.value, text: it})} />
    </ChangeForm>
  )
}
