import {isLoopback} from '../remote/address.js'
import type {Endpoint} from './providers/provider.js'

export const THIS_MACHINE = 'this machine'

export function locationOf({url, forwardsTo}: Endpoint): string {
  return forwardsTo ?? (isLoopback(url) ? THIS_MACHINE : url.host)
}
