import type {Case} from '../../case/schema.js'
import {Excerpts} from '../../review/excerpts.js'
import type {Labels} from '../../review/labels.js'
import type {ReviewSession} from '../../review/session.js'
import {Templates} from '../../workspace/templates.js'
import {reasonsForLastDrop} from './deciding.js'
import type {Desk} from './desk.js'
import type {Next} from './dialog.js'
import {frame} from './frame.js'
import {KeyLoop} from './key-loop.js'
import {activeBindings} from './keymap.js'
import type {Key} from './keys.js'
import type {Line} from './lines.js'

/** The screen on which cases are reviewed. */
export class Controller extends KeyLoop<Desk> {
  constructor(session: ReviewSession, labels: Labels, edit: Desk['edit']) {
    const {workspace} = session.set
    const tools = {labels, templates: new Templates(workspace.root), excerpts: new Excerpts(workspace), edit}
    super({session, ...tools, drafts: new Map(), asksWhy: false, page: 0, wholePassage: false, quit: false})
  }

  frame(width: number, height: number): Line[] {
    return frame(this.desk, width, height)
  }

  protected shown(): Case | undefined {
    return this.desk.session.current
  }

  protected refresh(): void {
    this.desk.session.refresh()
  }

  protected command(key: Key): Next {
    const {desk} = this
    const reason = desk.asksWhy ? reasonsForLastDrop(desk).find((choice) => choice.key === key.name) : undefined
    desk.asksWhy = false
    if (reason) return reason.pick()
    return activeBindings(desk)
      .find(({keys}) => keys.includes(key.name))
      ?.run(desk, key.name)
  }
}
