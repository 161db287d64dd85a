import {z} from 'zod'
import {InputError} from '../base/errors.js'
import {didYouMean} from '../base/wording.js'
import type {Templates} from '../workspace/templates.js'
import {tidy} from './changes.js'

const presetsSchema = z.record(z.string(), z.string().trim().min(1))

export interface Preset {
  name: string
  text: string
}

/** The ready-made guidelines of a language; the English ones for a language that has none. */
export function guidelinePresets(templates: Templates, language: string): Preset[] {
  const presets = templates.yaml(templates.localized('guidelines/presets.*.yaml', language), presetsSchema)
  return Object.entries(presets).map(([name, text]) => ({name, text: tidy(text)}))
}

/** A function that gives one preset's text in any language. It reads each language's file once. */
export function presetWording(templates: Templates, typed: string): (language: string) => string {
  const loosely = (name: string): string => tidy(name).toLowerCase().replace(/[ _]/g, '-')
  const texts = new Map<string, string>()
  return (language) => {
    const known = texts.get(language)
    if (known) return known
    const presets = guidelinePresets(templates, language)
    const preset = [...presets, ...guidelinePresets(templates, 'en')].find(({name}) => loosely(name) === loosely(typed))
    if (!preset) {
      const names = presets.map(({name}) => name)
      const hint = didYouMean(typed, names)
      throw new InputError('unknown_preset', `There is no preset "${typed}".${hint} The presets: ${names.join(', ')}.`)
    }
    texts.set(language, preset.text)
    return preset.text
  }
}
