import {InputError} from '../base/errors.js'

/** Reads an address that a person typed. `where` names the flag or variable, since the text may hold a password. */
export function parseAddress(text: string, where: string, defaultScheme?: 'http' | 'https'): URL {
  const typed = text.trim()
  const url = URL.parse(defaultScheme && !typed.includes('://') ? `${defaultScheme}://${typed}` : typed)
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url
  throw new InputError('bad_url', `${where} is not a web address. Write it in full, with http:// or https://.`)
}

/** `path` below `base`, which keeps its query. */
export function below(base: URL, path: string): URL {
  const url = new URL(base)
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`
  return url
}

export function isLoopback({hostname}: URL): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname)
}

/** An environment variable, without the space or line end that pasting leaves. An empty one is unset. */
export function variable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined
}
