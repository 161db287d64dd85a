/** Two verdicts on one answer: true is a pass. */
export interface VerdictPair {
  human: boolean
  judge: boolean
}

export interface Agreement {
  pairs: number
  /** The share of equal verdicts. Null without pairs. */
  agreement: number | null
  /** Cohen's kappa: 0 is what chance gives, and 1 is full agreement. Null when both always give one and the same verdict. */
  kappa: number | null
  /** The judge passed what the human failed. */
  false_passes: number
  false_fails: number
}

export function agreementOf(pairs: readonly VerdictPair[]): Agreement {
  const count = (human: boolean, judge: boolean): number =>
    pairs.filter((pair) => pair.human === human && pair.judge === judge).length
  const [passes, fails] = [count(true, true), count(false, false)]
  const [falsePasses, falseFails] = [count(false, true), count(true, false)]
  // Kappa for two labels, in whole numbers until the last step.
  const scale = (passes + falsePasses) * (falsePasses + fails) + (passes + falseFails) * (falseFails + fails)
  return {
    pairs: pairs.length,
    agreement: pairs.length > 0 ? (passes + fails) / pairs.length : null,
    kappa: scale > 0 ? (2 * (passes * fails - falsePasses * falseFails)) / scale : null,
    false_passes: falsePasses,
    false_fails: falseFails,
  }
}
