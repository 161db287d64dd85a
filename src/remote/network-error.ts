import {Incomplete, messageOf} from '../base/errors.js'

export type NetworkFault =
  'dns' | 'refused' | 'no_route' | 'certificate' | 'proxy' | 'dropped' | 'timeout' | 'too_large'

/** A request that got no whole reply. */
export class NetworkError extends Incomplete {
  constructor(
    readonly fault: NetworkFault,
    message: string,
  ) {
    super('network', message)
  }

  /** Whether the server may have received the request, and acted on it. */
  get sent(): boolean {
    return this.fault === 'dropped' || this.fault === 'timeout' || this.fault === 'too_large'
  }
}

export function proxyRefusal(url: URL, proxy: URL, status: number): NetworkError {
  const advice =
    status === 407
      ? 'Put your login in the proxy variable: http://USER:PASSWORD@HOST:PORT.'
      : 'Ask for the host to be allowed, or add it to NO_PROXY.'
  return new NetworkError('proxy', `The proxy ${proxy.host} refused to reach ${url.host} (HTTP ${status}). ${advice}`)
}

/** Names the cause of what the socket or undici threw. */
export function explainNetworkError(error: unknown, url: URL, proxy: URL | undefined): NetworkError {
  const {code = '', hostname, port} = error as {code?: string; hostname?: string; port?: number}
  const message = messageOf(error)
  const status = /^Proxy (?:response|Authentication Required) \((\d+)\)/.exec(message)?.[1]
  if (proxy && status) return proxyRefusal(url, proxy, Number(status))

  const failedPort = port ?? (error as {errors?: {port?: number}[]}).errors?.[0]?.port
  const proxyPort = Number(proxy?.port || (proxy?.protocol === 'https:' ? 443 : 80))
  if (proxy && (hostname === proxy.hostname || failedPort === proxyPort || code === 'UND_ERR_PRX_CONN')) {
    return new NetworkError('proxy', `Can't reach the proxy ${proxy.host} (${code}). Check HTTPS_PROXY and HTTP_PROXY.`)
  }

  const failed = (fault: NetworkFault, cause: string): NetworkError =>
    new NetworkError(fault, `Can't reach ${url.host}: ${cause}.`)
  const proxyHint = proxy ? `Check the proxy ${proxy.host} and NO_PROXY` : 'Behind a company proxy, set HTTPS_PROXY'
  if (/^(?:ENOTFOUND|EAI_)/.test(code)) return failed('dns', `DNS doesn't know that name. ${proxyHint}`)
  if (code === 'ECONNREFUSED') {
    return failed('refused', 'the connection was refused. Check the address, and that the server is running')
  }
  if (/^(?:UND_ERR_CONNECT_TIMEOUT|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH)$/.test(code)) {
    return failed('no_route', `nothing answers there. ${proxyHint}`)
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    const advice = "If your company signs it, set NODE_EXTRA_CA_CERTS to the PEM file of the company's root certificate"
    return failed('certificate', `its certificate is not trusted (${code}). ${advice}`)
  }
  if (/^(?:ERR_SSL|EPROTO)/.test(code)) {
    return failed('certificate', `no secure connection could be made (${code}). Check whether it expects http://`)
  }
  return new NetworkError('dropped', `The connection to ${url.host} broke before the reply was whole (${message}).`)
}
