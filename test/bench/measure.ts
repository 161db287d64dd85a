// Runs a command as a user would, and reports its time and memory.
import {start} from '../support/cli.js'

const REPORTER = "process.on('exit',()=>console.error('\\n'+JSON.stringify(process.resourceUsage())))"
export const REPORTING = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORTER)}`,
  // Node reads these at every start, which would add to each time and flatter the ratio of two.
  NODE_EXTRA_CA_CERTS: '',
}

export const rounded = (value, digits = 1) => Number(value.toFixed(digits))
export const secondsSince = (started) => rounded((performance.now() - started) / 1000, 2)
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

/** What a process that ran with `REPORTING` used. */
export function usageIn(stderr) {
  const {userCPUTime, systemCPUTime, maxRSS} = JSON.parse(stderr.trim().split('\n').at(-1))
  return {cpu_seconds: rounded((userCPUTime + systemCPUTime) / 1e6, 3), peak_mb: Math.round((maxRSS * 1024) / 1e6)}
}

export async function measured(cwd, args) {
  const started = performance.now()
  const {code, stdout, stderr} = await start(cwd, [...args, '--json'], REPORTING).done
  if (code !== 0) throw new Error(`casemill ${args.join(' ')} exited ${code}\n${stdout}\n${stderr}`)
  return {result: JSON.parse(stdout), figures: {seconds: secondsSince(started), ...usageIn(stderr)}}
}

/** As YAML for people, or with `--json` as JSON. */
export async function printReport(report, asJson) {
  console.log(asJson ? JSON.stringify(report, null, 2) : (await import('yaml')).stringify(report))
}
