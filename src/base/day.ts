/** The local day, as `2026-03-01`. Swedish writes dates that way. */
export function today(): string {
  return new Date().toLocaleDateString('sv-SE')
}
