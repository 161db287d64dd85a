# The words for grading in Korean. The keys are those of grading.en.yaml.
verdict:
  right: 정답
  wrong: 오답
  ungraded: 채점 전
count:
  right: '정답 {{count}}'
  wrong: '오답 {{count}}'
  disputed: '이견 {{count}}'
  ungraded: '채점 전 {{count}}'
ended:
  by_user: 사용자가 대화를 끝냈습니다.
  max_turns: 턴 수가 한도에 이르러 대화를 멈췄습니다.
  recorded: 미리 기록한 답변이어서 사용자가 이어서 말할 수 없었습니다.
grading:
  turn: '{{number}}번째 턴'
  call: 호출
  result: 결과
  ending: 종료
  reply: 에이전트의 답변
  steps: 에이전트의 도구 호출
  citations: 에이전트가 밝힌 출처
  expected: 기대한 내용
  verdicts: 채점 결과
  judge: 심사 모델
  checks: 자동 검사
  ask_comment: 의견을 적어 주세요. 좋은 답변의 조건으로 적으면 가이드라인으로 쓸 수 있습니다.
  ask_corrected_answer: 에이전트가 어떻게 답했어야 하나요?
  waiting: '채점할 답변이 {{count}}건 남았습니다. Enter를 누르면 이동합니다.'
  finished: 모든 답변을 채점했습니다.
  summary: '실행 {{run}}: {{counts}}.'
  next: '심사 모델을 이 채점과 비교하려면:'
graded:
  right: ✓ 정답으로 채점했습니다.
  wrong: ✗ 오답으로 채점했습니다.
  remark: ✓ 채점과 함께 저장했습니다.
  guideline: '✓ 케이스에 가이드라인 추가: {{text}}'
  guideline_known: 케이스에 이미 있는 가이드라인입니다.
  undo: 마지막 작업을 되돌렸습니다.
hint:
  right: 정답
  wrong: 오답
  go_on: 다음
  ungraded: 남은 답변으로
  comment: 의견
  correct: 답변 고치기
  to_guideline: 가이드라인으로
  to_shared: 공통 가이드라인
help:
  right: 정답으로 채점. 그 뒤에 심사 모델의 판정이 보임
  wrong: 오답으로 채점. 그 뒤에 심사 모델의 판정이 보임
  go_on: 채점할 다음 답변으로
  ungraded: 끝에서 아직 채점하지 않은 답변으로 이동
  comment: 채점한 답변에 의견 적기
  correct: 에이전트가 했어야 할 답변 적기
  to_guideline: 의견을 이 케이스의 가이드라인으로 추가
  to_shared: 의견을 유형 전체나 모든 케이스의 가이드라인으로 만들기
column:
  reply: 에이전트의 답변
  expected: 기대한 내용
  verdict: 채점
  to_guideline: 가이드라인으로
  corrected_answer: 고친 답변
grade_sheet:
  name: 채점
  guide: 채점 방법
  'yes': 예
  how: >-
    질문과 에이전트의 답변을 읽고 채점 열에서 정답 또는 오답을 고르세요. 회색 열은 참고용입니다. 판단하기 어려운 행은
    비워 두세요. 대화는 모든 턴을 합쳐 한 번만 채점합니다.

    의견과, 에이전트가 했어야 할 답변을 적을 수 있습니다.

    의견이 좋은 답변의 조건이라면 옆 칸에서 예를 고르세요. 그 케이스의 가이드라인이 됩니다.

    검토자 열에 이름을 적어 주세요. 한 번만 적으면 됩니다.

    .xlsx 형식으로 저장해서 보내 주세요. 반영하는 명령: casemill import 파일.xlsx
