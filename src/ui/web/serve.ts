import {once} from 'node:events'
import type {Assignment} from '../../review/grading/answers.js'
import {reviewerName} from '../../review/invites.js'
import type {ReviewSession} from '../../review/session.js'
import {interruptible} from '../interrupt.js'
import {linkLines, newLinks, reachWarning, type LinkOptions} from './links.js'
import {Room} from './room.js'
import {startReviewServer} from './server.js'

/** Serves until Ctrl-C. `listening` is called once, with the links. */
export async function serveReview(
  {set, filter}: ReviewSession,
  assignment: Assignment | undefined,
  language: string,
  options: LinkOptions,
  listening: (lines: string[], result: object) => void,
): Promise<void> {
  const room = new Room(set, filter, assignment)
  const names = [set.author, ...(options.invite ?? [])].map(reviewerName)
  await interruptible(async (signal) => {
    const server = await startReviewServer(room, language, options)
    try {
      const links = newLinks(set, names, server.base, options.expires)
      const lines = [
        `Serving dataset "${set.name}"${assignment ? ` and the answers of run ${assignment.run.id}` : ''}. Ctrl-C stops it.`,
        ...linkLines(links),
        reachWarning(server.base),
        `For another reviewer's link, run: casemill review --invite NAME${set.name === 'main' ? '' : ` --dataset ${set.name}`}`,
      ]
      const result = {url: links[0]?.url, port: server.port, run: assignment?.run.id ?? null, invites: links.slice(1)}
      listening(
        lines.flatMap((line) => line ?? []),
        result,
      )
      if (!signal.aborted) await once(signal, 'abort')
    } finally {
      await server.close()
    }
  })
}
