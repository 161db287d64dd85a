import type {Dispatcher} from 'undici'
import {isLoopback, parseAddress, variable} from './address.js'

export const CONNECT_TIMEOUT_MS = 5000

export interface Route {
  dispatcher: Dispatcher
  /** The proxy that the environment names for this kind of address. NO_PROXY may still exempt the host. */
  proxy: URL | undefined
}

const dispatchers = new Map<string, Dispatcher>()

/** How to reach an address. What is meant for this machine never goes to a proxy, whatever NO_PROXY says. */
export async function routeTo(url: URL): Promise<Route> {
  const {Agent, EnvHttpProxyAgent} = await import('undici')
  const proxy = isLoopback(url) ? undefined : proxyFor(url.protocol)
  const key = proxy?.href ?? 'direct'
  const connect = {timeout: CONNECT_TIMEOUT_MS}
  const dispatcher =
    dispatchers.get(key) ??
    (proxy
      ? // Company proxies tunnel to port 443 only, so plain HTTP is forwarded.
        new EnvHttpProxyAgent({httpProxy: key, httpsProxy: key, proxyTunnel: false, connect, proxyTls: connect})
      : new Agent({connect}))
  dispatchers.set(key, dispatcher)
  return {dispatcher, proxy}
}

export function proxyFor(protocol: string): URL | undefined {
  const names = [...(protocol === 'https:' ? ['https_proxy', 'HTTPS_PROXY'] : []), 'http_proxy', 'HTTP_PROXY']
  const name = names.find(variable)
  return name ? parseAddress(variable(name) ?? '', name, 'http') : undefined
}
