/** Beyond this, more degrees of freedom change a quantile by less than 1%. */
const MOST_FREEDOM = 500

/** The value that Student's t exceeds with this chance, which is below a half. */
export function studentQuantile(tail: number, freedom: number): number {
  const whole = Math.min(Math.max(Math.floor(freedom), 1), MOST_FREEDOM)
  let [low, high] = [0, Math.PI / 2]
  for (let step = 0; step < 40; step++) {
    const angle = (low + high) / 2
    if (chanceWithin(angle, whole) < 1 - 2 * tail) low = angle
    else high = angle
  }
  return Math.sqrt(whole) * Math.tan(high)
}

/** The chance that |t| is below √freedom × tan(angle). For whole degrees of freedom it is a finite series. */
function chanceWithin(angle: number, freedom: number): number {
  const odd = freedom % 2
  const cosine = Math.cos(angle)
  let series = 0
  for (let power = odd, term = cosine ** odd; power <= freedom - 2; power += 2) {
    series += term
    term *= (cosine ** 2 * (power + 1)) / (power + 2)
  }
  return odd ? ((angle + Math.sin(angle) * series) * 2) / Math.PI : Math.sin(angle) * series
}
