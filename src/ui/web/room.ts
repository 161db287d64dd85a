// The reviewers who are at work, and what each has open.
import {WorkingSet} from '../../dataset/working-set.js'
import {Excerpts} from '../../review/excerpts.js'
import type {Filter} from '../../review/filter.js'
import type {Assignment} from '../../review/grading/answers.js'
import {GradingSession} from '../../review/grading/session.js'
import {ReviewSession} from '../../review/session.js'
import {Templates} from '../../workspace/templates.js'

/** An open page reports every few seconds, and about once a minute from a tab in the background. */
const PRESENT_MS = 90_000

/** Each has a working set of their own, so that a decision follows exactly what its maker was shown. */
export class Seat {
  heardAt = Date.now()
  /** The id of the case, or the key of the answer, that the page shows. */
  holds: string | undefined
  private reviewing: ReviewSession | undefined
  private grading: GradingSession | undefined
  private last: Promise<unknown> = Promise.resolve()

  constructor(
    readonly room: Room,
    readonly name: string,
  ) {}

  /** Who else has this case or answer open. */
  rivalsFor(held: string | undefined): string[] {
    return this.room.besides(this).flatMap(({name, holds}) => (held !== undefined && holds === held ? name : []))
  }

  review(): ReviewSession {
    return (this.reviewing ??= new ReviewSession(this.ownSet(), this.room.filter))
  }

  grade(assignment: Assignment): GradingSession {
    return (this.grading ??= new GradingSession(this.ownSet(), assignment))
  }

  /** One action at a time, since one may wait for SQL to run while another tab sends the next. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.last.then(work)
    this.last = result.catch(() => undefined)
    return result
  }

  private ownSet(): WorkingSet {
    return new WorkingSet(this.room.set.workspace, this.room.set.name, this.name)
  }
}

export class Room {
  readonly templates: Templates
  readonly excerpts: Excerpts
  private readonly seats = new Map<string, Seat>()

  constructor(
    readonly set: WorkingSet,
    /** What each reviewer starts with. */
    readonly filter: Filter,
    readonly assignment: Assignment | undefined,
  ) {
    this.templates = new Templates(set.workspace.root)
    this.excerpts = new Excerpts(set.workspace)
  }

  enter(name: string): Seat {
    const seat = this.seats.get(name) ?? new Seat(this, name)
    this.seats.set(name, seat)
    seat.heardAt = Date.now()
    return seat
  }

  besides(seat: Seat): Seat[] {
    return [...this.seats.values()].filter((other) => other !== seat && Date.now() - other.heardAt < PRESENT_MS)
  }
}
