import {unique} from '../../base/collections.js'
import {backingQuotes, flaggedQuotes} from '../../case/evidence.js'
import {isScenario, scenarioOf} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {briefWords} from '../../dataset/brief-text.js'
import {findPersonalData, type PersonalData, type PersonalKind} from '../../text/personal-data.js'
import type {Finding} from './finding.js'

const NAMES: Record<PersonalKind, string> = {
  email: 'an e-mail address',
  phone: 'a phone number',
  card: 'a card number',
  ssn: 'a social security number',
  resident_number: 'a resident registration number',
  id_number: 'a passport or licence number',
  iban: 'an IBAN',
  account: 'a bank account number',
  secret: 'a key or password',
}

export interface PersonalFindings {
  findings: Finding[]
  /** Contact details that a quoted document publishes, such as a help desk's, or that were made up for a tool call. */
  warnings: Finding[]
}

/** Dropped cases count too: they are still in the journal. The tag `personal_data` says that someone has looked. */
export function personalFindings(cases: readonly Case[]): PersonalFindings {
  const result: PersonalFindings = {findings: [], warnings: []}
  for (const testCase of cases.filter(({tags}) => !Object.hasOwn(tags, 'personal_data'))) {
    const {messages, expectations, tags, drop_reason: reason} = testCase
    const quotes = [...backingQuotes(testCase), ...flaggedQuotes(testCase)].map(
      ({prefix = '', content, suffix = ''}) => prefix + content + suffix,
    )
    const brief = scenarioOf(testCase)
    // A value's name, such as "passport", may be what shows that it is personal.
    const told = brief ? briefWords(brief) : []
    const found = findPersonalData([...textsIn([messages, expectations, tags, reason]), ...told, ...quotes].join('\n'))
    const passed = JSON.stringify(expectations.expected_tool_calls ?? [])
    const isMadeUp = ({kind, text}: PersonalData): boolean =>
      testCase.origin.kind === 'generated' &&
      (testCase.category === 'tool' || (isScenario(testCase) && (isContact(kind) || passed.includes(text))))
    const real = found.filter((it) => !isMadeUp(it))
    const serious = real.filter(({kind, text}) => !isContact(kind) || !quotes.some((quote) => quote.includes(text)))
    if (serious.length > 0) result.findings.push(finding(testCase, serious))
    else if (real.length > 0) result.warnings.push(finding(testCase, real))
  }
  return result
}

function isContact(kind: PersonalKind): boolean {
  return kind === 'email' || kind === 'phone'
}

/** Findings end up in CI logs, so they show only the last characters. */
function finding({id}: Case, found: PersonalData[]): Finding {
  const shown = found.map(
    ({kind, text}) => `${NAMES[kind]} (…${kind === 'email' ? text.slice(text.indexOf('@')) : text.slice(-2)})`,
  )
  return {case: id, code: 'personal_data', message: `It holds ${unique(shown).slice(0, 5).join(', ')}.`}
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : []
}
