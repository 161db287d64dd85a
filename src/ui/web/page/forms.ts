import {closeDialog, openDialog} from './dialogs.js'
import {button, h, type Child} from './dom.js'
import {say} from './words.js'

/** Gives the reason, if nothing was saved. */
export type Submit = (values: Record<string, string>) => Promise<string | void> | void

export function textField(name: string, label: string, value = '', kind: 'text' | 'list' | 'code' = 'text'): Child {
  const rows = Math.min(Math.max(value.split('\n').length, Math.ceil(value.length / 60), 2), 16)
  const field = h<'textarea'>(`textarea.${kind}`, {name, value, rows, spellcheck: kind !== 'code'})
  if (kind === 'code') field.setSelectionRange(0, 0)
  if (label) return h('label', {}, h('span', {}, label), field)
  field.setAttribute('aria-labelledby', 'dialog-title')
  return field
}

export function selectField(
  name: string,
  label: string,
  options: {value: string; label: string}[],
  chosen = '',
): Child {
  const items = options.map(({value, label: text}) => h('option', {value, selected: value === chosen}, text))
  return h('label', {}, h('span', {}, label), h('select', {name}, items))
}

/** The form stays open, with its text, until that is saved. */
export function openForm(title: string, fields: Child, submit: Submit, verb = say('button.save')): void {
  const fault = h('p.fault', {role: 'alert'})
  const save = h('button.accent', {type: 'submit'}, verb)
  const hint = h('small', {}, say('web.form_hint'))
  const form = h('form', {}, fields, fault, h('footer', {}, hint, button('', say('button.cancel'), closeDialog), save))
  const send = async (): Promise<void> => {
    if (save.disabled) return
    save.disabled = true
    const entries = [...new FormData(form)].map(([name, value]) => [name, (value as string).replaceAll('\r\n', '\n')])
    fault.textContent = (await submit(Object.fromEntries(entries) as Record<string, string>)) ?? ''
    save.disabled = false
    if (fault.textContent) save.scrollIntoView({block: 'nearest'})
    else if (form.isConnected) closeDialog()
  }
  form.onsubmit = (event) => {
    event.preventDefault()
    void send()
  }
  form.onkeydown = (event) => {
    // An Enter that ends a Hangul syllable belongs to the input method. Safari tells only by the key code.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229 || event.shiftKey) return
    const {target, ctrlKey, metaKey} = event
    if (!ctrlKey && !metaKey && !(target as Element).matches('textarea.text, select')) return
    event.preventDefault()
    void send()
  }
  openDialog(title, form)
}

/** Asks for one text. */
export function openPrompt(
  title: string,
  initial: string,
  submit: (text: string) => ReturnType<Submit>,
  verb?: string,
): void {
  openForm(title, textField('text', '', initial), ({text = ''}) => submit(text.trim()), verb)
}
