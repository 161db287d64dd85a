import {isPulled} from './local/pull.js'
import {DEFAULT_WEIGHTS, LOCAL} from './local/weights.js'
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
  return isPulled() ? LOCAL : RULES
}

/** Providers with credentials on this machine, then what needs none, then the rest. */
export function modelOffers(): Offer[] {
  const providers = [...PROVIDERS].map(([id, provider]) => ({id, needs: provider, found: provider.found()}))
  const offer = ({id, needs, found}: (typeof providers)[number]): Offer => ({
    id,
    needs,
    note: `${found ? `found ${found}; ` : ''}sends passages to its server`,
  })
  const rules = {id: RULES, note: 'no model and no key, for plainer questions'}
  const setUp = isPulled() ? '' : `, after "casemill model pull" (${DEFAULT_WEIGHTS.size})`
  const local = {id: LOCAL, note: `runs on this machine${setUp}`}
  return [
    ...providers.filter(({found}) => found).map(offer),
    ...(isPulled() ? [local, rules] : [rules, local]),
    ...providers.filter(({found}) => !found).map(offer),
  ]
}
