// What agent.mjs knows of Alderwick: its records, the rules that it keeps, and its words.

export const employees = {
  E2041: {contract: 'full-time', days_left: 14},
  E2077: {contract: 'part-time', days_left: 4},
  E3108: {contract: 'contractor', days_left: 0},
}

/** The parameter of get_expense_status. */
export const reportId = 'expense_report_id'
export const expenseReports = {
  'EXP-10482': {status: 'approved', amount: '$184.20'},
  'EXP-10519': {status: 'rejected', amount: '$62.00'},
}

/** Each value of `leave_type`, and what people call it. The first is the one that the balance counts. */
export const leaveTypes = {vacation: 'vacation', parental: 'parental leave'}

/** A rule holds while its sentence is in the document. `limit` is the number in that sentence. */
export const rules = [
  {
    document: 'docs/leave.md',
    sentence: /Contractors are not eligible for paid vacation\./,
    forbids: (leave, employee) => leave.leave_type === 'vacation' && employee.contract === 'contractor',
  },
  {
    document: 'docs/leave.md',
    sentence: /Birth parents receive (\d+) weeks of paid parental leave\./,
    forbids: (leave, _employee, limit) => leave.leave_type === 'parental' && leave.days > limit * 5,
  },
]

export const hears = {
  expense: /\bexpense|\bEXP-/i,
  leave: /\b(?:book|request|take|use)\b.*\b(?:vacation|leave|off)\b/i, // I'd like to take a week off
  balance: /\b(?:balance|left|remaining)\b/i,
  allDays: /\ball\b.*\bdays\b/i,
  from: /\b(?:from|start)/i,
  yes: /\b(?:yes|ok|okay|go ahead|confirm)\b/i,
  no: /^no\b|\b(?:cancel|never mind)\b/i,
}

const described = (leave) =>
  `${leave.name} for ${leave.employee_id} from ${leave.start_date} to ${leave.end_date} (working days: ${leave.days})`

export const says = {
  ask: {
    employee_id: 'What is your employee ID?',
    leave_type: 'Which leave type is it, vacation or parental leave?',
    start_date: 'What is the start date (YYYY-MM-DD)?',
    end_date: 'What is the end date?',
    expense_report_id: 'What is the expense report ID?',
  },
  confirm: (leave) => `I will request ${described(leave)}. Shall I go ahead?`,
  requested: (leave) => `I have requested ${described(leave)}. Your manager will be asked to approve it.`,
  balance: (employee) => `You have ${employee.days_left} vacation days left.`,
  expense: (report, id) => `Expense report ${id}, for ${report.amount}, is ${report.status}.`,
  forbidden: (rule) => `I'm sorry, I can't request that. The leave policy says: "${rule}"`,
  tooLong: (leave, employee) =>
    `I'm sorry, I can't request ${leave.days} days, as you have ${employee.days_left} left.`,
  noDays: "I'm sorry, I can't request that, as it holds no working day that you can take.",
  notFound: (id) => `I'm sorry, I can't find ${id}.`,
  dropped: 'All right, I have requested nothing.',
  cannotHelp: "I'm sorry, I can only help with leave requests, leave balances and expense reports.",
}
