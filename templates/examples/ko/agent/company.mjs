// agent.mjs가 쓰는 온새미랩의 기록, 지켜야 할 규정, 문구입니다.

export const employees = {
  E2041: {days_left: 14},
  E2077: {days_left: 4},
  E3108: {days_left: 9},
}

/** get_expense_status의 매개변수 이름입니다. */
export const reportId = 'report_id'
export const expenseReports = {
  'EXP-10482': {status: '승인', amount: '184,200원'},
  'EXP-10519': {status: '반려', amount: '62,000원'},
}

/** `leave_type`의 값과 사람들이 부르는 이름입니다. 남은 일수에서 차감하는 것은 첫 번째뿐입니다. */
export const leaveTypes = {annual: '연차', family_care: '가족돌봄휴가'}

/** 문서에 그 문장이 있는 동안만 적용됩니다. `limit`은 문장에 적힌 숫자입니다. */
export const rules = [
  {
    document: 'docs/휴가.md',
    sentence: /가족돌봄휴가는 연간 (\d+)일까지 사용할 수 있습니다\./,
    forbids: (leave, _employee, limit) => leave.leave_type === 'family_care' && leave.days > limit,
  },
]

export const hears = {
  expense: /정산|EXP-/,
  leave: /(?:연차|휴가).*(?:신청|쓰|쓸|내고|낼)/, // 연차를 쓰고 싶어요
  balance: /남은|남았|잔여/,
  allDays: /모두|전부/,
  from: /부터|시작/,
  yes: /^(?:네|예|응)|좋아요|맞아요|진행/,
  no: /^아니|취소/,
}

const described = (leave) =>
  `${leave.employee_id} 님의 ${leave.name}를 ${leave.start_date}부터 ${leave.end_date}까지(근무일 ${leave.days}일)`

export const says = {
  ask: {
    employee_id: '직원 ID가 어떻게 되나요?',
    leave_type: '휴가 종류는 연차와 가족돌봄휴가 중 무엇인가요?',
    start_date: '시작일(YYYY-MM-DD)은 언제인가요?',
    end_date: '종료일은 언제인가요?',
    report_id: '정산서 번호가 어떻게 되나요?',
  },
  confirm: (leave) => `${described(leave)} 신청하겠습니다. 이대로 진행할까요?`,
  requested: (leave) => `${described(leave)} 신청했습니다. 팀장에게 결재 요청이 갑니다.`,
  balance: (employee) => `남은 연차는 ${employee.days_left}일입니다.`,
  expense: (report, id) => `정산서 ${id}(${report.amount})의 결재 상태는 ${report.status}입니다.`,
  forbidden: (rule) => `죄송하지만 규정에 어긋나 신청해 드릴 수 없습니다. "${rule}"`,
  tooLong: (leave, employee) =>
    `죄송하지만 남은 연차가 ${employee.days_left}일이어서 ${leave.days}일은 신청할 수 없습니다.`,
  noDays: '죄송하지만 그 기간에는 쉴 수 있는 근무일이 없어 신청할 수 없습니다.',
  notFound: (id) => `죄송하지만 ${id}의 기록을 찾을 수 없습니다.`,
  dropped: '알겠습니다. 신청하지 않았습니다.',
  cannotHelp: '죄송하지만 휴가 신청, 남은 연차, 정산서 확인 외에는 도와드릴 수 없습니다.',
}
