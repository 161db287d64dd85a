// The two screens, each until the user quits.
import type {WorkingSet} from '../../dataset/working-set.js'
import type {Assignment} from '../../review/grading/answers.js'
import {GradingSession} from '../../review/grading/session.js'
import type {Labels} from '../../review/labels.js'
import type {ReviewSession} from '../../review/session.js'
import {GradingController} from '../grade/controller.js'
import {Controller} from './controller.js'
import {farewell} from './farewell.js'
import {runInTerminal} from './terminal.js'

interface Ending {
  lines: string[]
  result: object
}

export async function reviewInTerminal(session: ReviewSession, labels: Labels): Promise<Ending> {
  await runInTerminal((edit) => new Controller(session, labels, edit))
  return {lines: farewell(session, labels), result: {changed: session.summary(), counts: session.counts}}
}

export async function gradeInTerminal(
  set: WorkingSet,
  assignment: Assignment,
  labels: Labels,
  datasetFlag: string,
): Promise<Ending> {
  const session = new GradingSession(set, assignment)
  const controller = new GradingController(session, labels)
  await runInTerminal(() => controller)
  return {lines: controller.farewell(datasetFlag), result: {run: assignment.run.id, counts: session.counts}}
}
