// Runs are committed to git, so what may be a secret is kept out of an agent's name, its replies and its errors.
import fs from 'node:fs'
import path from 'node:path'
import {InputError} from '../../base/errors.js'
import {variable} from '../../remote/address.js'

export const HIDDEN = '***'

const SECRET_NAME =
  /(?:auth|authorization|key|token|secret|password|passwd|cookie|credentials?|signature)(?![a-z])|^(?:sig|code)$/i
/** A long run of letters and digits, or a UUID. */
const RANDOM = /(?=[a-z]{0,19}\d)[a-z\d]{20}|[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}/i
/** A shorter value may well be an ordinary word of an answer. */
const SHORTEST_SECRET = 8

export class Secrets {
  private readonly values = new Set<string>()

  /** Keeps the value out of all later text, if its name says that it is a secret. */
  addNamed(name: string, value: string | undefined): void {
    if (value && SECRET_NAME.test(name)) this.add(value.replace(/^(?:Bearer|Basic|Token) /i, ''))
  }

  add(value: string): void {
    if (value.length >= SHORTEST_SECRET) this.values.add(value).add(JSON.stringify(value).slice(1, -1))
  }

  /** Fills in each `${NAME}` from the environment. `where` names the setting. */
  expand(text: string, where: string): string {
    return text.replace(/\$\{(\w+)\}/g, (_, name: string) => {
      const value = variable(name)
      if (!value) throw new InputError('no_key', `${where} needs the environment variable ${name}. Set it.`)
      if (RANDOM.test(value)) this.add(value)
      else this.addNamed(name, value)
      return value
    })
  }

  hideIn(text: string): string {
    return [...this.values].reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
  }
}

/** An address as it was typed, without its login, its query, and any part of its path that looks like a key. */
export function publicAddress(typed: string): string {
  return typed
    .replace(/(?<=:\/\/)[^/]*@/, `${HIDDEN}@`)
    .replace(/[?#].*/s, `?${HIDDEN}`)
    .replace(/(?<=[^/]\/)[^/?]+/g, (segment) => (RANDOM.test(segment) ? HIDDEN : segment))
}

/** A command with its program, its files and its flags' names. Any other word may be a key, and joins `secrets`. */
export function publicCommand(command: string, folder: string, secrets: Secrets): string {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []
  const unquoted = words.map((word) => word.replace(/["']/g, ''))
  const program = words.findIndex((word) => !/^\w+=/.test(word))
  const shown = unquoted.map((word, index) => {
    const [, name, value = ''] = /^([\w-]+)=(.*)$/s.exec(word) ?? []
    const before = unquoted[index - 1] ?? ''
    if (name) secrets.addNamed(name, value)
    else if (/^-[\w-]+$/.test(before)) secrets.addNamed(before, word)
    if (name) return `${name}=${HIDDEN}`
    const isPublic = index === program || /^(?:-\w|--[a-z-]+)$/.test(word) || fs.existsSync(path.resolve(folder, word))
    return isPublic ? words[index] : HIDDEN
  })
  return shown.join(' ')
}
