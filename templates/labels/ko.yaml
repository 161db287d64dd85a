# The words of the review screen in Korean. The keys are those of en.yaml.
status:
  pending: 대기
  kept: 채택
  dropped: 제외
count:
  kept: '채택 {{count}}'
  dropped: '제외 {{count}}'
  pending: '대기 {{count}}'
category:
  factual: 사실 확인
  procedure: 절차
  comparison: 비교
  multi_hop: 복합 추론
  multi_turn: 연속 대화
  sql: SQL
  tool: 도구 호출
  scenario: 시나리오
  out_of_scope: 범위 밖
  unanswerable: 답변 불가
  ambiguous: 모호한 질문
  false_premise: 잘못된 전제
  edge: 예외 상황
  safety: 안전
  multi_route: 복합 질문
behavior:
  answer: 답변
  decline: 거절
  clarify: 되묻기
  correct: 전제 바로잡기
reason:
  unnatural: 부자연스러움
  wrong_answer: 오답
  duplicate: 중복
  too_easy: 너무 쉬움
  unclear: 불명확
  off_topic: 주제 밖
refresh:
  evidence_changed: '원문이 바뀌었습니다({{edits}}). 새 답변을 확인하세요.'
  rule_changed: '규정이 바뀌었습니다({{edits}}). 대화가 여전히 이렇게 끝나야 하는지 확인하세요.'
  verdict_may_turn: 질문 속 수치가 이제는 기준의 반대쪽이거나 맞는 값일 수 있습니다. 답을 고치거나 케이스를 제외하세요.
  also_changed: '{{field}}: 함께 바뀌었습니다({{edits}}).'
  unsettled: '{{field}}: 옛 내용이 남아 있을 수 있습니다. 확인하세요: {{text}}'
  replaced: '{{field}}: 새 근거로 대신했으니 다듬어 주세요. 이전 내용: {{text}}'
  evidence_gone: '원문에서 사라진 내용입니다. 케이스를 제외하거나, 여전히 맞으면 채택하세요: {{old}}'
  sql_changed: '데이터가 바뀌었습니다. 새 답변을 확인하세요. 이전 결과: {{old}}'
  sql_gone: 'SQL이 더는 실행되지 않습니다. 고치거나 케이스를 제외하세요. {{detail}}'
  tool_changed: '도구가 바뀌었습니다. 호출을 고치거나 케이스를 제외하세요. {{detail}}'
  tool_gone: '{{old}} 도구가 없어졌습니다. 호출을 고치거나 케이스를 제외하세요.'
role:
  user: 사용자
  assistant: 에이전트
  system: 시스템
field:
  messages: 질문
  earlier_turns: 이전 대화
  behavior: 기대 동작
  status: 상태
  category: 유형
  tags: 태그
  flags: 경고
  evidence: 근거
  drop_reason: 제외 사유
  guideline: 가이드라인
  guidelines: 가이드라인
  expected_response: 답변
  expected_facts: 핵심 사실
  expected_readings: 또는 경우마다 답함
  alternative_evidence: 같은 답이 있는 곳
  expected_response_contains: 답변에 들어갈 말
  expected_tools: 도구
  expected_tool_calls: 도구 호출
  forbidden_tools: 금지된 도구
  expected_routes: 경로
  max_steps: 최대 단계 수
  expected_sql: SQL
  expected_sql_contains: SQL에 들어갈 말
  expected_result: 실행 결과
  as_of: 기준일
  language: 언어
  opening_line: 첫 마디
  scenario: 가상 사용자
  goal: 사용자의 목표
  meant: 되물으면 밝힐 뜻
  persona: 사용자의 성향
  knows: 물으면 알려 주는 정보
  later: 나중에 하는 말
  confirm: 변경 전 확인 필요
  max_turns: 최대 발화 수
  conversation: 대화 조건
  resulting_calls: 이루어져야 할 도구 호출
moment:
  asked_to_confirm: 확인을 요청받으면
  done: 처리가 끝나면
brief:
  fulfils: 요청 처리
  no_calls: 이 시나리오에는 정해져 있지 않습니다.
  no_write: 없음. 에이전트는 아무것도 바꾸면 안 됩니다.
  afterwards: 사용자가 답한 뒤
  learns: '(이때부터 아는 정보: {{values}})'
  confirm_default: 기본 설정에서는 무언가를 바꾸기 전에 사용자의 확인을 받아야 합니다.
  confirm_true: 무언가를 바꾸기 전에 사용자의 확인을 받아야 합니다.
  confirm_false: 사용자의 확인 없이 바꿔도 됩니다.
  turns: '사용자는 최대 {{count}}번 말합니다.'
brief_form:
  goal: 사용자의 목표
  persona: 사용자의 성향
  knows: '물으면 알려 주는 정보 (한 줄에 하나씩 "이름: 값")'
  later: '나중에 하는 말 (줄마다 "확인을 요청받으면:" 또는 "처리가 끝나면:"으로 시작)'
  confirm: 변경 전 확인 필요 (예 또는 아니요)
  max_turns: 최대 발화 수
  usual: 기본 설정대로
  'yes': 예
  'no': 아니요
action:
  examine: 교차 검증
  generate: 생성
  import: 가져오기
  add: 추가
  keep: 채택
  drop: 제외
  edit: 수정
  guideline: 가이드라인 변경
  resolve: 충돌 해결
  undo: 되돌리기
  refresh: 원문 반영
  re-anchor: 근거 위치 갱신
  add guideline: 가이드라인 추가
  remove guideline: 가이드라인 삭제
doubt:
  mended: 다른 모델이 전체 문서를 검색한 결과에 따라 답변을 고쳤습니다.
  narrowed: 다른 모델이 전체 문서를 검색한 결과에 따라 질문을 좁혔습니다.
  trimmed: 맞는 답에 없어도 되는 사실이나 가이드라인을 뺐습니다.
  answers_differ: 문서에 다른 답이 있을 수 있습니다.
  sources_contradict: 문서끼리 내용이 어긋납니다.
  made_up_value: '개인정보 열은 쓰지 않으므로 사용자의 {{names}} 값은 지어낸 것입니다. 에이전트가 이 값을 대조한다면 테스트 계정의 값으로 바꾸세요.'
  blind_answer: '케이스를 보지 않은 모델의 답: {{answer}}'
pane:
  other_passage: 확인이 필요한 까닭이 된 다른 대목입니다.
  source: 출처
  nothing: (없음)
  rows: '{{count}}행'
  original: 처음 작성된 내용
  conflict: '충돌: {{field}}. c를 눌러 고르세요.'
  changed: 문서에 이 내용이 더는 없습니다. 저장된 인용문을 표시합니다.
  unreadable: 문서가 없거나 읽을 수 없습니다. 저장된 인용문을 표시합니다.
end:
  reached: 마지막 케이스까지 보았습니다.
  empty: 이 필터에 맞는 케이스가 없습니다.
  pending: '{{pending}}건이 아직 대기 중입니다. Enter를 누르면 이동합니다.'
  finished: 대기 중인 케이스가 없습니다. 빠진 케이스를 추가하려면 a, 다시 보려면 f, 마치려면 q를 누르세요.
title:
  help: 단축키
  history: '{{id}} 변경 이력'
  edit: 수정
  add: '새 케이스 · {{category}}'
  category: 새 케이스의 유형 (입력해서 찾거나 새로 만들기)
  conflict: '어느 쪽을 남길까요? {{field}}'
  reason: 제외 사유
  guidelines: 가이드라인 추가·삭제
  guideline: 좋은 답변은 어떠해야 하나요?
  filter: 필터
  bulk: '현재 필터의 케이스 {{count}}건'
  confirm_keep: '{{count}}건을 모두 채택할까요?'
  confirm_drop: '{{count}}건을 모두 제외할까요?'
  confirm_guideline: '{{count}}건에 모두 추가할까요? {{text}}'
  preview: 저장하면 이렇게 됩니다
  search: 케이스 검색 (결정한 케이스 포함)
  scope: 어느 케이스에 적용할까요?
  evidence: '근거 ({{count}}개 선택)'
  sources: 원문 검색 (비워 두면 문서 목록)
  documents: 어느 문서를 볼까요?
  details: 유형, 기대 동작, 이전 대화
  category_of: 유형 (입력해서 찾거나 새로 만들기)
  unsaved: 저장하지 않은 내용이 있습니다
choice:
  type: 직접 입력
  new_category: 새 유형
  any: 전체
  any_status: 모든 상태
  category: 유형별…
  document: 문서별…
  clear: 필터 모두 해제
  keep_all: 모두 채택
  drop_all: 모두 제외
  guide_all: 모두에 가이드라인 추가
  no_reason: 사유 없음
  'yes': '예, {{count}}건 모두'
  'no': 아니요
  save: 저장
  back: 돌아가서 고치기
  reword: 문구 고치기
  remove: 삭제
  rescope: 적용 범위 바꾸기
  change: 가이드라인 고치기·범위 바꾸기…
  share: 유형 전체나 모든 케이스에 추가…
  resume: 이어서 쓰기
  afresh: 처음부터 다시
  share_categories: 예, 같은 유형의 모든 케이스와 앞으로 생길 케이스에도
  share_dataset: 앞으로 생길 케이스까지 모든 케이스에
done:
  keep: '✓ 채택: {{question}}'
  drop: '✗ 제외: {{question}}'
  reason: '✗ 제외 사유를 저장했습니다: {{reason}}'
  edit: ✓ 수정한 내용을 저장했습니다.
  verifying: 원본 자료로 확인하는 중…
  add: ✓ 케이스를 추가했습니다.
  guideline: '✓ 가이드라인 추가: {{text}}'
  guideline_removed: '✓ 가이드라인 삭제: {{text}}'
  resolve: '✓ {{by}} 님의 내용을 골랐습니다.'
  undo: '되돌렸습니다: {{action}}'
  undo_bulk: '되돌렸습니다: {{action}} {{count}}건'
  overtaken: '그 뒤에 다른 사람이 바꾸어 되돌리지 못했습니다: {{action}}'
  contested: 저장했지만 그사이 다른 사람이 이 케이스를 바꿨습니다. 다시 확인하세요.
  nothing: 바뀐 내용이 없습니다.
  system: '파일을 저장하거나 읽지 못했습니다 ({{problem}}). 원인을 해결하고 다시 시도하세요.'
  no_question: 질문을 입력하세요.
  already: ✓ 이미 저장되어 있습니다.
  flagged: 저장했습니다. 직접 확인할 내용이 있습니다.
  edit_besides: '✓ 수정한 내용과 함께 바뀌는 {{count}}건을 저장했습니다.'
  bulk: '✓ {{count}}건을 변경했습니다.'
  bulk_left: '✓ {{count}}건을 변경했습니다. 이미 제외했거나 충돌 중인 {{left}}건은 그대로 두었습니다.'
  drafted: 원문에서 찾은 답변 초안입니다. 확인한 뒤 저장하세요.
  no_draft: 원문에서 초안을 찾지 못했습니다. 답변을 입력하거나 근거를 고르세요.
  not_found: 원문에서 찾지 못했습니다.
editor:
  header: '케이스 {{id}}. 저장하고 닫으면 반영되고, 내용을 모두 지우면 취소됩니다. 비워 둔 항목은 평가하지 않습니다.'
  fault: '저장하지 못했습니다: {{problem}}'
  draft: (E를 누르면 작성한 내용이 다시 열립니다.)
hint:
  resolve: 충돌 해결
  keep: 채택
  drop: 제외
  skip: 보류
  edit: 수정
  editor: 편집기
  guidelines: 가이드라인
  pending: 대기 케이스로
  add: 추가
  undo: 되돌리기
  move: 이동
  filter: 필터
  search: 검색
  bulk: 일괄
  history: 이력
  scroll: 스크롤
  cancel: 검색 해제
  help: 도움말
  quit: 종료
  why: 사유는?
  optional: (선택)
  pick: 선택
  save: 저장
  ok: 확인
  field: 다음 칸
  newline: 줄 바꿈
  clear: 지우기
  close: 취소
  evidence: 근거
  details: 유형
  select: 고르기
  document: 문서 전체
  back: 돌아가기
help:
  resolve: 충돌한 내용 중 하나 고르기
  keep: 채택하고 다음으로
  drop: 제외하고 다음으로. 이어서 1~6이나 t로 사유 입력
  skip: 그대로 두고 다음으로
  edit: 질문, 답변, 핵심 사실을 바로 수정
  editor: 모든 항목을 $VISUAL 또는 $EDITOR에서 수정
  pending: 끝에서 대기 중인 케이스로 이동
  add: 원하는 유형의 케이스 추가
  undo: 되돌리기 (여러 번 가능)
  move: 다음·이전 케이스
  filter: 상태, 유형, 문서로 필터
  search: 검색
  bulk: 현재 필터의 케이스를 한꺼번에 채택, 제외, 가이드라인 추가
  history: 변경 이력과 처음 문구
  scroll: 스크롤
  passage: 출처 단락 펼치기·접기
  cancel: 취소 또는 검색 해제. 아무것도 결정하지 않음
  help: 이 화면
  quit: 종료. 결정은 이미 모두 저장되어 있음
  note: 한글 자판에서도 그대로 쓸 수 있습니다 (ㅛ는 y, ㅜ는 n).
  evidence: 원문을 검색하거나 문서 전체에서 근거 고르기
  details: 유형, 기대 동작, 이전 대화 바꾸기
  guidelines: 가이드라인 추가·수정·삭제 (유형이나 전체에도 적용)
summary:
  saved: '저장했습니다: {{done}}.'
  keep: '채택 {{count}}건'
  drop: '제외 {{count}}건'
  edit: '수정 {{count}}건'
  add: '추가 {{count}}건'
  guideline: '가이드라인 변경 {{count}}건'
  resolve: '충돌 해결 {{count}}건'
  counts: '데이터셋 "{{dataset}}": 채택 {{kept}}건, 제외 {{dropped}}건, 대기 {{pending}}건.'
  conflicts: '해결할 충돌이 {{count}}건 있습니다.'
  next_review: '이어서 검토하려면:'
  next_export: '채택한 케이스를 버전으로 고정하려면:'
  next_generate: '케이스를 더 만들려면:'
sheet:
  name: 검토
  guide: 검토 방법
  how: >-
    케이스마다 채택 또는 제외를 고르세요. 제외할 때는 사유를 목록에서 고르거나 직접 적어 주세요.

    질문, 답변, 핵심 사실, 가이드라인, 유형은 칸에서 바로 고칠 수 있습니다. 핵심 사실과 가이드라인은 한 줄에 하나씩
    적습니다(Alt+Enter). 회색 열은 참고용입니다.

    케이스를 추가하려면 빈 행에 적고 ID는 비워 두세요.

    검토자 열에 이름을 적어 주세요. 한 번만 적으면 됩니다.

    머리글의 단추로 정렬하거나 필터를 걸어도 됩니다. 행을 지우면 그 케이스는 바뀌지 않고 그대로 남습니다.

    .xlsx 형식으로 저장해서 보내 주세요. 반영하는 명령: casemill import 파일.xlsx
  how_brief: >-
    사용자가 원하는 것이 적힌 행은 대화이며, 질문이 첫 마디입니다. 사용자가 아는 것은 한 줄에 하나씩 "이름: 값"으로 적습니다.
    값을 고치면 기대하는 도구 호출도 함께 바뀝니다. 나중에 하는 말은 "확인을 요청받으면:" 또는 "처리가 끝나면:"으로
    시작합니다. 그 아래에 들여 쓴 "이름: 값"은 그때부터 아는 정보입니다.
decision:
  kept: 채택
  dropped: 제외
column:
  id: ID
  question: 질문
  answer: 답변
  decision: 결정
  reason: 제외 사유
  evidence: 근거
  facts: 핵심 사실
  guidelines: 가이드라인
  category: 유형
  details: 참고
  comment: 의견
  reviewer: 검토자
  brief_goal: 사용자가 원하는 것
  brief_persona: 사용자의 성향
  brief_knows: 사용자가 아는 것
  brief_later: 나중에 하는 말
  brief_confirm: 변경 전 확인 필요
  brief_max_turns: 최대 발화 수
scope:
  case: 이 케이스만
  category: 같은 유형의 모든 케이스
  dataset: 모든 케이스
language:
  en: 영어
  ko: 한국어
mismatch:
  fact_not_in_answer: '답변에 이 핵심 사실이 분명히 나오지 않습니다. 둘 중 하나를 고치세요: {{text}}'
  phrase_not_in_answer: '꼭 들어가야 할 말이 답변에 없습니다: {{text}}'
  outdated_guideline: '이 가이드라인이 아직 이전 답변을 요구하는 것 같습니다: {{text}}'
  outdated_turn: '이전 대화에 옛 답변이 남아 있는 것 같습니다: {{text}}'
  result_not_in_answer: 'SQL 실행 결과에 있는 값이 답변에 없습니다. SQL이나 답변을 고치세요: {{text}}'
  figure_not_in_evidence: '근거에 없는 수치입니다. 근거를 다시 고르거나 답변을 확인하세요: {{text}}'
  tests_nothing: 아직 아무것도 평가하지 않는 케이스입니다. 답변, 핵심 사실, 가이드라인 중 하나를 입력하세요.
  no_sql: SQL 케이스인데 아직 SQL이 없습니다.
  value_not_told: '기대하는 값인데 사용자가 더 이상 말하지 않습니다: {{text}}'
besides:
  changed: '{{name}}: {{from}} → {{to}}'
  added: '{{name}} 추가: {{to}}'
  removed: '{{name}} 삭제: {{from}}'
  of_case: '케이스 {{id}}에서 함께 바뀌는 내용:'
error:
  other: '처리하지 못했습니다. 담당자에게 이 내용을 전해 주세요: {{detail}}'
  duplicate_case: '같은 질문의 케이스가 이미 있습니다({{id}}). 그 케이스를 고치거나 다른 질문을 입력하세요.'
  no_sql: SQL 케이스에는 SQL이 있어야 합니다. SQL을 입력하거나 다른 유형을 고르세요.
  tests_nothing: 이대로는 아무것도 평가하지 않습니다. 답변, 핵심 사실, 가이드라인 중 하나를 입력하세요.
  bad_brief: '저장하지 않았습니다. 목표는 꼭 적고, 정보는 "이름: 값"으로, 나중에 하는 말은 "확인을 요청받으면:" 또는 "처리가 끝나면:" 뒤에, 최대 발화 수는 1~50으로 적으세요. ({{detail}})'
  bad_case: 케이스를 저장할 수 없습니다. 질문이나 유형이 비었거나 내용이 너무 긴지 확인하세요.
  bad_form: '양식을 읽을 수 없습니다. 이 부분을 고치세요: {{detail}}'
  bad_grade: 내용이 너무 깁니다. 20,000자 이내로 줄여서 다시 저장하세요.
  bad_request: 요청을 읽을 수 없습니다. 입력이 비었거나 너무 긴지 확인하고, 페이지를 새로 고치세요.
  bad_tag: 태그는 이름=값 형식으로 입력하세요.
  bad_tool_call: '도구 호출이 도구 정의와 맞지 않습니다: {{detail}}'
  case_purged: 그사이 영구 삭제된 케이스입니다. 저장하지 않았습니다.
  cut_short: 전송이 중간에 끊겨 저장하지 못했습니다. 다시 시도하세요.
  editor_failed: '편집기를 실행하지 못했습니다: {{detail}}'
  empty_result: SQL 실행 결과가 비어 있습니다. 조건을 확인하세요.
  journal_replaced: 그사이 변경 이력이 바뀌어 저장하지 않았습니다. 케이스를 다시 여세요.
  no_answer_shown: 채점할 답변이 없습니다.
  no_comment: 먼저 의견을 입력하세요.
  no_guideline: 가이드라인을 입력하세요.
  no_run: 채점할 실행 결과가 없습니다.
  no_such_side: 이미 해결된 충돌입니다. 케이스를 다시 확인하세요.
  no_tables: 원본 자료에 표가 없어 SQL을 실행하지 못했습니다.
  no_tools: 원본 자료에 도구 정의가 없어 호출을 확인하지 못했습니다.
  not_graded: 먼저 답변이 맞는지 틀린지 고르세요.
  personal_column: SQL 실행 결과에 개인정보 열의 값이 있습니다. 다른 열을 조회하세요.
  quote_not_found: 고른 문장이 원문에 없습니다. 문서가 바뀌었을 수 있으니 근거를 다시 고르세요.
  source_missing: 원본 자료에서 문서를 찾을 수 없습니다.
  sql_failed: 'SQL을 실행하지 못했습니다: {{detail}}'
  sql_reads_no_table: SQL이 어떤 표도 읽지 않습니다. 표에서 조회하도록 고치세요.
  sql_refused: 조회문(SELECT) 하나만 실행할 수 있습니다. SQL을 고치세요.
  sql_timeout: SQL이 제한 시간 안에 끝나지 않았습니다. 더 간단하게 고치세요.
  sql_too_many_rows: SQL 실행 결과의 행이 너무 많습니다. 조건이나 LIMIT으로 줄이세요.
  system: 파일을 저장하거나 읽지 못했습니다. 담당자에게 알리고 다시 시도하세요.
  tie_at_limit: LIMIT 경계에 값이 같은 행이 있어 결과가 하나로 정해지지 않습니다. 정렬 기준이나 LIMIT을 고치세요.
  too_large: 내용이 1MB를 넘어 저장하지 않았습니다. 줄여서 다시 저장하세요.
  unauthorized: 링크가 불완전하거나 만료 또는 취소되었습니다. 새 링크를 요청하세요.
  unknown_case: 그 케이스를 찾을 수 없습니다.
  write_failed: 파일을 저장하지 못했습니다. 담당자에게 알리고 다시 시도하세요.
