// The fields of a simulated user's brief.
import type {VNode} from 'preact'
import type {BriefWording} from '../../../review/protocol.js'
import {SelectField, TextField, type FieldProps} from './controls.js'
import {say} from './words.js'

const BLANK: BriefWording = {goal: '', persona: '', knows: '', later: '', confirm: '', max_turns: ''}

export function isBlankBrief(brief = BLANK): boolean {
  return Object.values(brief).every((text) => !text.trim())
}

export function BriefFields({brief = BLANK, set}: {brief?: BriefWording; set: (brief: BriefWording) => void}): VNode {
  const part = (name: keyof BriefWording): FieldProps => ({
    ...{name, label: say(`brief_form.${name}`), value: brief[name]},
    set: (text: string) => set({...brief, [name]: text}),
  })
  const choices = [
    {value: '', label: say('brief_form.usual')},
    ...['yes', 'no'].map((name) => ({value: say(`brief_form.${name}`), label: say(`brief_form.${name}`)})),
  ]
  // A draft may have been typed in another language.
  const typed = choices.some(({value}) => value === brief.confirm) ? [] : [{value: brief.confirm, label: brief.confirm}]
  return (
    <>
      <TextField {...part('goal')} />
      <TextField {...part('persona')} />
      <TextField kind="list" {...part('knows')} />
      <TextField kind="list" {...part('later')} />
      <div class="pair">
        <SelectField {...part('confirm')} label={say('field.confirm')} options={[...choices, ...typed]} />
        <TextField {...part('max_turns')} />
      </div>
    </>
  )
}
