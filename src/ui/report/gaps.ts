// A run stores in English why something has no score. These put that, and the way out, in the reader's language.
import type {Labels} from '../../workspace/labels.js'

/** The first that fits. Each has a sentence under `gap` and one under `next` in the labels. */
const KINDS = [
  // The user's come first, since they may go on in a model's own words.
  ['strayed', /^the simulated user left/],
  ['script', /^a script can't play/],
  ['resumed', /^the conversation was resumed/],
  ['recorded', /^the recorded answer has no turns/],
  ['judge', /needs a judge|there is no judge/], // words alone cannot tell what the agent did, so it needs a judge
  ['stopped', /^the run stopped/],
  ['hidden', /^the agent(?:'s passages show| doesn't show| shows n)/], // the agent doesn't show its SQL
  ['unchecked', /^the case has no expected/],
  ['purged', /^the case was purged/],
  ['writes', /agent\.writes/],
  ['refused', /choose (?:one|a judge|another judge) /i], // the case is too long for the judge. Choose one with…
] as const

export type GapKind = (typeof KINDS)[number][0] | 'other'

export function gapKind(reason: string): GapKind {
  return KINDS.find(([, pattern]) => pattern.test(reason))?.[0] ?? 'other'
}

/** A message that can't be translated, such as a server's, is quoted in code type. */
export function gapText(reason: string, words: Labels): string {
  if (words.language === 'en') return `${reason.replace(/\.$/, '')}.`
  const kind = gapKind(reason)
  return words.name('reason', reason, '') || words.text(`gap.${kind}`, {reason: reason.replaceAll('`', "'")})
}
