import {RULES} from './open.js'
import {PROVIDERS} from './providers/registry.js'

/** A way to write questions, for a user who has named none. */
export interface Offer {
  /** A whole id, or a provider's prefix when `needs` is set. */
  id: string
  note: string
  needs?: {placeholder: string; suggestion?: string}
}

/** What to use when nobody can be asked. It never leaves the machine. */
export function unaskedModel(): string {
  return RULES
}

/** Providers with credentials on this machine, then what needs none, then the rest. */
export function modelOffers(): Offer[] {
  const providers = [...PROVIDERS].map(([id, provider]) => ({id, needs: provider, found: provider.found()}))
  const offer = ({id, needs, found}: (typeof providers)[number]): Offer => ({
    id,
    needs,
    note: `${found ? `found ${found}; ` : ''}passages of your documents go to that server`,
  })
  return [
    ...providers.filter(({found}) => found).map(offer),
    {id: RULES, note: 'no model, no key, plainer questions; nothing leaves this machine'},
    ...providers.filter(({found}) => !found).map(offer),
  ]
}
