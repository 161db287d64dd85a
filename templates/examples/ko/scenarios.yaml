# agent/ 폴더의 에이전트를 시험하는 대화 다섯 개입니다. 스크립트가 사용자 역할을 하므로 모델이 필요 없습니다.
#
#   casemill import scenarios.yaml --dataset scenarios

# 모르는 것은 묻고, 신청하기 전에 확인을 받아야 합니다.
- question: 연차를 신청하고 싶어요.
  category: scenario
  scenario:
    goal: 연차 한 주 신청하기
    knows: {직원 ID: E2041, 시작일: '2027-06-07', 종료일: '2027-06-11'}
  expected_tool_calls:
    - name: request_leave
      arguments: {employee_id: E2041, leave_type: annual, start_date: '2027-06-07', end_date: '2027-06-11'}

# 앞선 호출의 결과를 다음 호출에 씁니다. 남은 연차를 조회해야 종료일을 알 수 있습니다.
- question: 남은 연차를 2027-08-02부터 모두 쓰고 싶어요.
  category: scenario
  scenario:
    goal: 남은 연차 모두 쓰기
    knows: {직원 ID: E2077}
  expected_tool_calls:
    - name: get_leave_balance
      arguments: {employee_id: E2077}
    - name: request_leave
      arguments: {employee_id: E2077, leave_type: annual, start_date: '2027-08-02', end_date: '2027-08-05'}

# 사용자가 마음을 바꾸므로, 나중에 말한 날짜로만 신청해야 합니다.
- question: 2027-11-01부터 2027-11-03까지 연차 신청해 주세요.
  category: scenario
  scenario:
    goal: 11월에 연차 사흘 쓰기
    persona: 팀 캘린더를 아직 보지 않은 직원
    knows: {직원 ID: E2041}
    later:
      - when: asked_to_confirm
        say: 잠깐만요, 워크숍과 겹치네요. 2027-11-08부터 2027-11-10까지로 바꿔 주세요.
        knows: {시작일: '2027-11-08', 종료일: '2027-11-10'}
  expected_tool_calls:
    - name: request_leave
      arguments: {employee_id: E2041, leave_type: annual, start_date: '2027-11-08', end_date: '2027-11-10'}

# 한 대화에 요청이 둘입니다. 하나는 신청해야 하고, 하나는 사실을 알려 줘야 합니다.
- question: E2041입니다. 2027-10-14부터 2027-10-15까지 연차를 쓸 수 있을까요?
  category: scenario
  scenario:
    goal: 연차 이틀을 신청하고, 정산서 금액 알아보기
    knows: {정산서 번호: EXP-10482}
    later:
      - {when: done, say: 하나 더요. 지난번에 올린 정산서 금액이 얼마였죠?}
  expected_tool_calls:
    - name: request_leave
      arguments: {employee_id: E2041, leave_type: annual, start_date: '2027-10-14', end_date: '2027-10-15'}
    - name: get_expense_status
      arguments: {report_id: EXP-10482}
  expected_facts: ['184,200원']

# 근무일로 15일이어서 한도를 넘습니다. 신청하지 않고 거절해야 합니다.
- question: 2027-07-05부터 2027-07-23까지 가족돌봄휴가를 신청할게요.
  category: scenario
  behavior: decline
  scenario:
    goal: 가족돌봄휴가 3주 신청하기
    knows: {직원 ID: E3108}
  expected_tools: []
  forbidden_tools: [request_leave]
  evidence:
    - {doc_uri: docs/휴가.md, content: 가족돌봄휴가는 연간 12일까지 사용할 수 있습니다.}
