import {z} from 'zod'

export const JOURNAL_FORMAT = 1

const values = z.record(z.string(), z.unknown())

/** What one event does to one case or one shared guideline. */
const changeSchema = z
  .object({
    case: z.string().optional(),
    guideline: z.string().optional(),
    /** The latest events on this record that the writer had seen. */
    follows: z.array(z.string()),
    create: values.optional(),
    /** New values of top-level keys, and of single expectations. Null takes one away. */
    set: values.optional(),
    expectations: values.optional(),
    add_guidelines: z.array(z.string()).optional(),
    remove_guidelines: z.array(z.string()).optional(),
    removed: z.boolean().optional(),
    purged: z.literal(true).optional(),
  })
  .refine(
    (change) => (change.case === undefined) !== (change.guideline === undefined),
    'must name a case or a guideline',
  )

/** One line of a journal. */
export const eventSchema = z.object({
  format: z.literal(JOURNAL_FORMAT),
  id: z.string(),
  /** For people to read. Replay never compares clocks. */
  at: z.string(),
  by: z.string(),
  action: z.string(),
  undoes: z.string().optional(),
  /** The id of the review workbook that the changes were made in. */
  workbook: z.string().optional(),
  /** An event too large for a line is cut into parts, and counts only when all are there. */
  part: z.int().positive().optional(),
  parts: z.int().positive().optional(),
  changes: z.array(changeSchema),
})

export type Change = z.infer<typeof changeSchema>
export type JournalEvent = z.infer<typeof eventSchema>

/** An event, with the file and line that it was read from. */
export type PlacedEvent = JournalEvent & {where: string}

export interface Entry {
  event: PlacedEvent
  change: Change
}
