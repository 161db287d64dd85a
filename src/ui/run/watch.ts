import type {Job} from '../../evaluate/run/job.js'
import {carryOut, type Phase, type Watch} from '../../evaluate/run/runner.js'
import type {RunSummary} from '../../evaluate/run/summary.js'
import {interruptible} from '../interrupt.js'
import {ProgressBar} from '../progress.js'

/** Carries out a run with a progress bar for each phase, until it ends or Ctrl-C is pressed. */
export async function watchRun(job: Job): Promise<RunSummary> {
  let shown: {phase: Phase; bar: ProgressBar} | undefined
  const onProgress: Watch['onProgress'] = (phase, progress) => {
    if (shown?.phase !== phase) {
      shown?.bar.stop()
      shown = {phase, bar: new ProgressBar(phase)}
    }
    shown.bar.update(progress)
  }
  return interruptible((signal) => carryOut(job, {signal, onProgress})).finally(() => shown?.bar.stop())
}
