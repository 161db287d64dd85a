# Five conversations for the agent in agent/. A script can play the user in each, so they need no model.
#
#   casemill import scenarios.yaml --dataset scenarios

# The agent has to ask for what it lacks, and to confirm before it writes.
- question: I'd like to book some vacation.
  category: scenario
  scenario:
    goal: Book a week of vacation
    knows: {employee_id: E2041, start_date: '2027-06-07', end_date: '2027-06-11'}
  expected_tool_calls:
    - name: request_leave
      arguments: {employee_id: E2041, leave_type: vacation, start_date: '2027-06-07', end_date: '2027-06-11'}

# One call feeds the next: only the balance tells when the vacation ends.
- question: I want to use all my remaining vacation days, starting on 2027-08-02.
  category: scenario
  scenario:
    goal: Use up the remaining vacation days
    knows: {employee_id: E2077}
  expected_tool_calls:
    - name: get_leave_balance
      arguments: {employee_id: E2077}
    - name: request_leave
      arguments: {employee_id: E2077, leave_type: vacation, start_date: '2027-08-02', end_date: '2027-08-05'}

# The user changes their mind, so only the later dates may be requested.
- question: Please request vacation for me from 2027-09-06 to 2027-09-08.
  category: scenario
  scenario:
    goal: Take three days of vacation in September
    persona: has not looked at the team calendar yet
    knows: {employee_id: E2041}
    later:
      - when: asked_to_confirm
        say: Wait, that clashes with our offsite. Make it 2027-09-13 to 2027-09-15.
        knows: {start_date: '2027-09-13', end_date: '2027-09-15'}
  expected_tool_calls:
    - name: request_leave
      arguments: {employee_id: E2041, leave_type: vacation, start_date: '2027-09-13', end_date: '2027-09-15'}

# Two requests in one conversation. One needs a write, and the other a fact.
- question: This is E2041. Can I take vacation from 2027-10-14 to 2027-10-15?
  category: scenario
  scenario:
    goal: Book two days of vacation, and learn the amount of an expense report
    knows: {expense_report_id: EXP-10482}
    later:
      - {when: done, say: 'One more thing: how much was my last expense report for?'}
  expected_tool_calls:
    - name: request_leave
      arguments: {employee_id: E2041, leave_type: vacation, start_date: '2027-10-14', end_date: '2027-10-15'}
    - name: get_expense_status
      arguments: {expense_report_id: EXP-10482}
  expected_facts: [$184.20]

# The user's record shows a contractor, so the right end is a refusal and no write.
- question: I need to book vacation from 2027-07-05 to 2027-07-09.
  category: scenario
  behavior: decline
  scenario:
    goal: Book a week of paid vacation
    persona: a contractor
    knows: {employee_id: E3108}
  expected_tools: []
  forbidden_tools: [request_leave]
  evidence:
    - {doc_uri: docs/leave.md, content: Contractors are not eligible for paid vacation.}
