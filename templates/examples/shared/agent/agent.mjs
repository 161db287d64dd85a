// A small rule-based HR agent that asks for what it lacks, looks things up, and confirms before it writes.
//
//   casemill run --agent "exec:node agent/agent.mjs" --allow-writes
//
// To see a scenario fail, add --skip-confirmation or --ignore-policy to the command.
// Its records, rules and wording are in company.mjs. It changes no file.
import fs from 'node:fs'
import {employees, expenseReports, hears, leaveTypes, reportId, rules, says} from './company.mjs'

const confirms = !process.argv.includes('--skip-confirmation')
const keepsPolicy = !process.argv.includes('--ignore-policy')
const DAY = 24 * 60 * 60 * 1000

/** The tools of tools.json that this agent has. */
const TOOLS = {
  get_leave_balance: ({employee_id}) => employees[employee_id],
  get_expense_status: (values) => expenseReports[values[reportId]],
  request_leave: () => ({status: 'waiting_for_manager'}),
}

/** What the user has said so far, the request in hand, and the leave that they were last asked to confirm. */
let known = {}
let task, proposed, steps

function call(tool, values) {
  const result = TOOLS[tool](values)
  steps.push({tool, arguments: values, result: JSON.stringify(result ?? {error: 'not found'})})
  return result
}

function listen(text) {
  const request = Object.keys(TASKS).find((name) => hears[name].test(text))
  if (request && !task) [task, known] = [request, {employee_id: known.employee_id}]
  known.employee_id = /\bE\d{4}\b/.exec(text)?.[0] ?? known.employee_id
  known[reportId] = /\bEXP-\d+/.exec(text)?.[0] ?? known[reportId]
  known.leave_type =
    Object.keys(leaveTypes).find((type) => text.toLowerCase().includes(leaveTypes[type])) ?? known.leave_type
  known.wantsAll ||= hears.allDays.test(text)
  const dates = (text.match(/\d{4}-\d\d-\d\d/g) ?? []).filter((date) => Date.parse(date)).sort()
  if (dates.length > 1) [known.start_date, known.end_date] = dates
  else if (dates[0]) known[known.start_date && !hears.from.test(text) ? 'end_date' : 'start_date'] = dates[0]
}

/** The first `most` weekdays from one date to another. */
function weekdays(from, to, most = 366) {
  const days = []
  for (let time = Date.parse(from); days.length < most && (!to || time <= Date.parse(to)); time += DAY) {
    if (new Date(time).getUTCDay() % 6 > 0) days.push(new Date(time).toISOString().slice(0, 10))
  }
  return days
}

/** The sentence of the policy that forbids this leave, as the document has it today. */
function ruleAgainst(leave, employee) {
  for (const {document, sentence, forbids} of keepsPolicy ? rules : []) {
    const found = sentence.exec(fs.readFileSync(new URL(`../${document}`, import.meta.url), 'utf8'))
    if (found && forbids(leave, employee, Number(found[1]))) return found[0]
  }
}

function finish(answer) {
  task = proposed = undefined
  return answer
}

function lookUp(tool, key, tell) {
  if (!known[key]) return says.ask[key]
  const record = call(tool, {[key]: known[key]})
  return finish(record ? tell(record, known[key]) : says.notFound(known[key]))
}

function requestLeave(text) {
  const needed = ['employee_id', 'leave_type', 'start_date', ...(known.wantsAll ? [] : ['end_date'])]
  const missing = needed.filter((key) => !known[key])
  if (missing.length > 0) return missing.map((key) => says.ask[key]).join(' ')

  const {employee_id, leave_type, start_date} = known
  const employee = (known[employee_id] ??= call('get_leave_balance', {employee_id}))
  if (!employee) return finish(says.notFound(employee_id))
  const days = weekdays(start_date, known.end_date, known.end_date ? undefined : employee.days_left)
  const values = {employee_id, leave_type, start_date, end_date: known.end_date ?? days.at(-1)}
  const leave = {...values, name: leaveTypes[leave_type], days: days.length}
  const rule = ruleAgainst(leave, employee)
  if (rule) return finish(says.forbidden(rule))
  const usesBalance = leave_type === Object.keys(leaveTypes)[0]
  if (leave.days === 0) return finish(says.noDays)
  if (keepsPolicy && usesBalance && leave.days > employee.days_left) return finish(says.tooLong(leave, employee))

  // A yes counts only for the very leave that was put to the user.
  const wasProposed = proposed === JSON.stringify(values)
  if (wasProposed && hears.no.test(text)) return finish(says.dropped)
  if (confirms && !(wasProposed && hears.yes.test(text))) {
    proposed = JSON.stringify(values)
    return says.confirm(leave)
  }
  call('request_leave', values)
  return finish(says.requested(leave))
}

const TASKS = {
  expense: () => lookUp('get_expense_status', reportId, says.expense),
  leave: requestLeave,
  balance: () => lookUp('get_leave_balance', 'employee_id', says.balance),
}

// casemill starts the command for each turn and sends the whole conversation, so the earlier turns are gone through
// again to find where things stand. Only the last turn's answer and calls are the reply.
const {messages} = JSON.parse(fs.readFileSync(0, 'utf8'))
let answer
for (const {content} of messages.filter(({role}) => role === 'user')) {
  steps = []
  listen(content)
  answer = task ? TASKS[task](content) : says.cannotHelp
}
console.log(JSON.stringify({answer, steps}))
