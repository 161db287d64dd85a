export interface Finding {
  case: string
  code: 'stale' | 'duplicate' | 'contradiction' | 'personal_data' | 'conflict'
  message: string
  /** For a stale case: what it rests on, and that as it was and as it is now. `new` is null when it is gone. */
  kind?: 'evidence' | 'sql' | 'tool'
  uri?: string
  old?: string
  new?: string | null
  /** The earlier case that this one repeats or contradicts. */
  other?: string
}
