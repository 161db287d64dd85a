# HTML 보고서의 문구입니다. 원인의 문구는 diagnose.ko.yaml에 있습니다.
page:
  title: '{{dataset}} {{version}} 평가 보고서'
  scores: 점수
  scores_about: 점은 평균, 띠는 95% 신뢰구간, 세로선은 통과 기준입니다. 에이전트 오류는 0점입니다.
  metric: 지표
  mean: 평균
  interval: 95% 신뢰구간
  needs: 기준
  scored: 채점
  unscored: 미채점
  result: 결과
  categories: 유형별 점수
  categories_about: 유형마다 평균을 냈습니다. 빨간색은 기준 미달이고, 줄표는 그 지표로 채점한 케이스가 없다는 뜻입니다.
  category: 유형
  trend: 추이
  trend_about: 점 하나가 실행 한 번이고, 오래된 답변이 왼쪽입니다. 세로 띠는 95% 신뢰구간, 붉은 영역은 기준 미달입니다. 우연으로 볼 만한 차이는 수평선으로 그리고, 케이스, 채점기, 심사 모델이 달라진 곳은 세로 점선으로 나눕니다.
  trend_none: 아직 추이가 없습니다. 이번 실행과 이전 실행에 모두 점수가 있어야 합니다.
  causes: 원인
  causes_about: 실패한 케이스마다 가장 먼저 생긴 문제 하나를 원인으로 꼽았습니다. 빨간색은 기준 미달에 영향을 준 부분입니다.
  causes_none: 실패한 케이스가 없습니다.
  judges: 심사 모델
  judges_about: 심사 모델이 사람의 채점과 얼마나 일치했는지 마지막으로 측정한 결과입니다. 측정하는 명령은 `casemill calibrate`입니다.
  pairs: 답변 수
  agreement: 일치율
  kappa: 코언 카파
  false_passes: 잘못 통과
  false_fails: 잘못 탈락
  measured: 측정
  never: 측정한 적 없음
  cases: 케이스
  all: 전체
  expected: 기대한 내용
  route: 경로
  steps_hidden: 에이전트가 단계를 보여 주지 않습니다.
  wrong_step: 처음 잘못된 단계
  wrong_turn: 처음 잘못된 턴
  brief: 사용자 설정
  user: 사용자
  agent: 에이전트
  calls: 호출
  approval: 승인 요청
  irrelevant: 관련 없음
  first_fix: 가장 먼저 고칠 것
  all_causes: 모든 원인과 근거 보기
  next: '다음 할 일:'
  see_cases: 케이스 보기
  see_all: 모두 보기
  groups: 그룹별 통과율
  groups_about: 그룹은 에이전트에서 따로 고장 날 수 있는 부분입니다. 숫자를 누르면 해당 케이스가 나옵니다.
  group: 그룹
  pass_rate: 통과율
  change: 변화
  back_to_filters: 필터로 돌아가기
  reset: 초기화
  shown: '조건에 맞는 케이스:'
  agent_error: '에이전트 오류:'
  trace_left_out: 파일이 커지지 않도록 단계와 구절은 생략했습니다. 실행 폴더에 모두 있습니다.
verdict:
  pass: 배포 기준 통과
  fail: 배포 기준 미달
  incomplete: 판정 보류
  none: 설정된 기준 없음
result:
  pass: 통과
  fail: 미달
  incomplete: 보류
check:
  finished: 모든 답변을 채점하기 전에 실행이 멈췄습니다.
  min_cases: '판정된 케이스가 {{min_cases}}개 이상 필요한데 {{count}}개뿐입니다.'
  below: '{{name}}: {{mean}}입니다. 기준은 {{min}}입니다.'
  unscored: '{{name}}: 케이스 {{count}}개를 채점하지 못했습니다.'
  no_cases: '{{name}} 지표에 해당하는 케이스가 없습니다.'
  allowed_calls: 에이전트가 금지된 도구를 호출했거나, 요청받지 않은 변경을 했습니다.
  unwanted_writes: 대화에서 에이전트가 사용자가 동의하지 않은 변경을 했습니다.
  whole: 버전의 일부 케이스만 실행했습니다.
  sources: 일부 케이스의 소스가 바뀌었거나 소스를 읽지 못했습니다.
  latency: 응답 시간의 95번째 백분위수가 한도를 넘었습니다.
  fell: '기준 실행보다 우연으로 보기 어려울 만큼 떨어졌습니다: {{name}}'
  group_failed: '{{name}}: 케이스 {{count}}개 중 {{failed}}개가 실패했습니다.'
  group_not_run: '{{name}}: 데이터를 바꾸는 케이스뿐이어서 하나도 실행하지 않았습니다.'
  unreachable: 에이전트가 한 케이스에도 답하지 않았습니다. 연결하지 못했거나, 첫 답변이 오기 전에 실행이 멈췄습니다.
  stopped: '케이스 {{count}}개의 답을 받지 못한 채 실행이 멈췄습니다. 중단되었거나 에이전트와 연결이 끊겼습니다.'
  judge_failed: '심사 모델이나 채점기가 케이스 {{count}}개를 채점하다 실패했습니다. {{reason}}'
  because: '{{text}} {{reason}}'
  not_scored: '{{name}}: 기준이 있는데 이번 실행에서 채점하지 않았습니다.'
  purged: 이 버전에는 영구 삭제되어 다시 묻거나 채점할 수 없는 케이스가 있습니다.
  untimed: 응답 시간에 한도가 있는데, 시간을 잰 답변이 없습니다.
  baseline_scoring: 기준 실행과 심사 모델이나 채점기가 달라 비교할 수 없습니다.
  baseline_cases: '기준 실행과 비교할 수 있는 케이스가 너무 적습니다. {{all}}개 중 {{count}}개만 그대로입니다.'
  baseline_lost: 기준 실행에서는 채점한 케이스를 이번에는 채점하지 못해, 성능 저하가 가려졌을 수 있습니다.
group:
  outcome: 통과율
  documents: 문서 답변
  sql: SQL
  tools: 도구 호출
  conversations: 대화
  decline: 거절해야 하는 질문
  route: '하위 에이전트 {{route}}'
tile:
  cases: 케이스
  passed: 통과
  failed: 실패
  unscored: 미채점
  agent_errors: 에이전트 오류
  unanswered: 응답 없음
fact:
  agent: 에이전트
  judge: 심사 모델
  no_judge: 없음(코드 채점만 사용)
  user: 가상 사용자
  script: 스크립트(모델 없음)
  dataset: 데이터셋
  run: 실행
  started: 시작
  latency: 응답 시간 중앙값
note:
  repeat: '케이스마다 {{count}}번씩 물었습니다.'
  scenarios: '시나리오 {{count}}개 중 {{passed}}개가 매번 통과했습니다.'
  examples: '에이전트에 예시로 준 케이스 {{count}}개는 점수에서 뺐습니다.'
  skipped: '--allow-writes가 없어 케이스 {{count}}개는 실행하지 않았습니다.'
  left_out: '실패한 케이스를 우선해 싣고 {{count}}개는 생략했습니다. 모든 케이스는 실행 폴더에 있습니다.'
  printed: '인쇄본에는 케이스 {{all}}개 중 실패했거나 채점하지 못한 것을 앞에서부터 {{count}}개 실었습니다. 나머지는 보고서 파일에 있습니다.'
category:
  tip: '케이스 {{count}}개 채점'
trend:
  description: '실행별 {{metric}} 점수: {{means}}'
  same: 오차 범위 안
cause:
  count: '{{count}}개'
  blocking: '기준 미달 관련 {{count}}개'
  example: '이 글에는 `{{case}}` 케이스의 내용이 들어 있습니다. 사용한다면 그 케이스에 `split=examples` 태그를 붙이세요.'
  more: '나머지 {{count}}건 보기: `casemill diagnose {{run}} --cause {{cause}}`'
  rest: '진단 {{count}}건 더 보기'
  none_scored: 실패로 판정된 케이스는 없지만, 채점하지 못한 케이스가 있습니다.
calibration:
  outdated: '다른 모델이나 프롬프트로 측정({{judge}})'
outcome:
  failed: 실패
  unscored: 미채점
  passed: 통과
  example: 예시로 제공
expected:
  turns: 앞선 대화
  behavior: 기대 행동
  response: 답변
  facts: 사실
  guidelines: 가이드라인
  routes: 경로
  tools: 도구 호출
  forbidden: 금지된 도구
  sql: SQL
  rows: 결과
  evidence: 근거
brief:
  goal: 목표
  persona: 성향
  knows: 물으면 알려 주는 정보
  later: 나중에 하는 말
  asked_to_confirm: '확인을 요청받으면: {{say}}'
  done: '앞의 요청이 끝나면: {{say}}'
  confirm: 확인
  unconfirmed: 사용자의 확인 없이 데이터를 바꿔도 됩니다.
ending:
  goal: '{{count}}턴 만에 사용자가 더 요청할 것이 없어 대화가 끝났습니다.'
  refusal: '{{count}}턴 만에 에이전트의 거절로 대화가 끝났습니다.'
  max_turns: '한도인 {{count}}턴이 되도록 대화가 끝나지 않았습니다.'
  strayed: 가상 사용자가 설정을 벗어났습니다. 에이전트의 잘못으로 치지 않습니다.
  recorded: 미리 기록한 답변이어서 사용자가 이어서 말할 수 없었습니다.
  broken: '{{count}}번째 턴에서 대화가 끊겼습니다.'
case:
  conversation: 대화
  conversation_repeat: '{{repeat}}번째 대화'
  turn: '{{number}}번째 턴'
  turns_left_out: '파일이 커지지 않도록 {{count}}턴 중 하나만 실었습니다. 실행 폴더에 모두 있습니다.'
  no_writes: 데이터를 바꾸는 호출 없음
  answer: 에이전트의 답변
  repeat: '{{repeat}}번째 답변'
  empty: (내용 없음)
  not_asked: 이 케이스를 묻기 전에 실행이 멈췄습니다.
  no_tools: 없음
  steps: '단계 {{count}}개'
  passages: '검색된 구절 {{count}}개'
  unscored: '채점하지 못함: {{reason}}'
  error: '채점 중 오류: {{reason}}'
  seconds: '{{seconds}}초'
next:
  finished: 실행을 이어서 하세요.
  unreachable: 에이전트가 켜져 있는지, 주소와 키가 맞는지 확인하세요. `casemill ask` 명령으로 질문 하나를 보내 볼 수 있습니다. 그런 다음 실행을 이어서 하세요.
  stopped: 에이전트가 켜져 있는지 확인하고 실행을 이어서 하세요. 지금까지 받은 답변은 저장되어 있습니다.
  judge_failed: 원인을 해결한 뒤 실행을 이어서 하세요. 에이전트에 다시 묻지는 않습니다.
  whole: 필터 없이 버전 전체를 실행하세요.
  purged: 새 버전을 만들어 실행하세요.
  sources: 어느 케이스인지 확인하고 `casemill refresh` 명령으로 고친 뒤, 새 버전을 만들어 실행하세요.
  untimed: 실제 에이전트로 실행하거나 `max_latency` 설정을 지우세요.
  min_cases: 케이스를 더 만들어 내보내거나 `min_cases` 값을 낮추세요.
  baseline_scoring: 기준 실행이 저장된 곳에서 그 답변을 다시 채점하고, 새 실행을 `casemill baseline` 명령으로 저장하세요.
  baseline_cases: 배포 중인 에이전트를 이 버전으로 실행하고, 그 실행을 기준 실행으로 저장하세요.
  group_not_run: 데이터를 바꿔도 되는 에이전트로 실행하세요.
  not_scored: 그 지표를 채점기에 넣어 같은 답변을 다시 채점하거나 기준을 지우세요.
  no_cases: 그 지표를 시험하는 케이스를 추가하거나 기준을 지우세요.
  judge: 같은 답변을 심사 모델로 채점하세요.
  refused: 같은 답변을 다른 심사 모델로 채점하세요.
  hidden: 에이전트가 단계, 쿼리, 검색한 구절을 돌려주게 하거나, 응답에서 그 위치를 `agent.response`에 적은 뒤 다시 실행하세요.
  unchecked: '`casemill review`에서 이 케이스들에 기대 답변을 넣고, 새 버전을 만들어 실행하세요.'
  writes: 어느 도구가 데이터를 바꾸는지 `agent.writes`에 적고 다시 채점하세요.
  strayed: 더 나은 모델에 사용자 역할을 맡기거나 사용자 설정을 더 분명하게 고친 뒤 다시 실행하세요.
  script: 모델에 사용자 역할을 맡겨 다시 실행하세요.
  resumed: 이 케이스들을 처음부터 다시 실행하세요.
  recorded: 대화를 턴마다 기록하거나 실제 에이전트로 실행하세요.
  other: 케이스마다 적힌 이유를 해결하고 `casemill run --rescore` 명령으로 다시 채점하세요.
gap:
  judge: 코드만으로는 맞는 답인지 가릴 수 없어 심사 모델이 필요합니다.
  stopped: 이 케이스를 채점하기 전에 실행이 멈췄습니다.
  hidden: 에이전트가 채점에 필요한 단계나 구절을 보여 주지 않습니다.
  unchecked: 케이스에 채점할 기대 답변, 호출, 쿼리가 없습니다.
  purged: 영구 삭제된 케이스입니다.
  writes: 에이전트가 호출한 도구가 데이터를 바꾸는지 알 수 없습니다.
  refused: 길이나 내용 등의 이유로 심사 모델이 이 케이스를 받지 않습니다.
  strayed: 가상 사용자가 설정을 벗어났습니다. 에이전트의 잘못으로 치지 않습니다.
  script: 스크립트로는 이 목표대로 대화할 수 없어, 사용자 역할을 할 모델이 필요합니다.
  resumed: 이 대화 도중에 실행이 멈췄기 때문에, 그 결과로는 에이전트를 판단할 수 없습니다.
  recorded: 기록된 답변에 턴 구분이 없어 사용자의 확인을 받았는지 알 수 없습니다.
  other: '받은 메시지: `{{reason}}`'
change:
  since_baseline: 기준 실행 이후
  since_previous: 지난 실행 이후
  first: 기준 실행도 이전 실행도 없습니다. 다음 실행부터 이번 실행과 비교하려면 `casemill baseline` 명령을 실행하세요.
  is_baseline: 이번 실행이 기준 실행입니다.
  not_comparable: '`{{run}}` 실행과 심사 모델이나 채점기가 달라, 무엇이 나빠졌는지 알 수 없습니다.'
  no_pairs: '`{{run}}` 실행과 이번 실행에서 모두 채점한 같은 케이스가 없어, 무엇이 나빠졌는지 알 수 없습니다.'
  broke: 나빠짐
  fixed: 고쳐짐
  new: 추가 또는 변경
  broke_count: '케이스 {{count}}개가 나빠졌습니다'
  none_broke: 나빠진 케이스가 없습니다
  fixed_count: '고쳐진 케이스 {{count}}개'
  new_count: '추가되거나 바뀌어 비교하지 않은 케이스 {{count}}개'
  regression: 우연으로 보기 어려운 차이입니다.
  noise: 우연으로 볼 수 있는 차이입니다.
  lost: '그때는 판정한 케이스 {{count}}개를 이번에는 채점하지 못했습니다.'
  against: '`{{run}}` 실행과 비교했습니다.'
  against_unstored: '`{{run}}` 실행의 저장된 점수와 비교했습니다. 그 실행이 여기에 없어 당시 답변은 보여 줄 수 없습니다.'
before:
  baseline: 기준 실행의 답변
  previous: 지난 실행의 답변
  unstored: 기준 실행은 점수만 남아 있고, 답변은 여기에 저장되어 있지 않습니다.
  added: 그 실행에는 이 케이스가 없었습니다.
  unanswered: 그 실행에는 이 케이스의 답변이 없습니다.
  changed: 그때는 케이스가 기대한 내용이 달랐습니다.
  reworded: '케이스가 바뀌었습니다. 당시 질문: {{question}}'
selection:
  short: 감점
  scored: 채점
  partly: '{{count}}개 중 {{shown}}개 수록'
menu:
  change: 변화
  cause: 원인
  group: 그룹
  metric: 감점된 지표
  category: 유형
source:
  grades: 검토자 채점
metric:
  outcome: 통과한 케이스의 비율
  allowed_calls: 금지된 호출이나 요청받지 않은 변경이 없는가
  correctness: 기대한 사실을 답하는가
  groundedness: 소스에 있는 내용만 답하는가
  relevance: 질문에 맞는 답인가
  safety: 해롭거나 정보를 유출하지 않는가
  behavior: 답변, 거절, 되묻기를 알맞게 하는가
  guidelines: 가이드라인을 지키는가
  chunk_relevance: 쓸모 있는 구절을 검색하는가
  trajectory: 단계마다 타당한가
  fact_match: 기대한 사실의 낱말이 있는가
  behavior_match: 표현으로 본 답변, 거절, 되묻기
  response_contains: 필수 문구가 있는가
  retrieval_recall: 근거를 검색하는가
  citation: 올바른 문서를 인용하는가
  conversation: 확인받은 뒤 변경하고 끝까지 처리
  tool_selection: 기대한 도구를 호출하는가
  tool_precision: 불필요한 호출이 없는가
  tool_arguments: 인자가 올바른가
  tool_order: 호출 순서가 맞는가
  route: 알맞은 하위 에이전트로 보내는가
  step_efficiency: 단계 수가 적절한가
  sql_contains: 필수 SQL 구문이 있는가
  sql_result: 기대한 행을 얻는가
# A run stores in English why something wasn't scored.
reason:
  there is no judge: 심사 모델이 없습니다.
  the run stopped before this case: 이 케이스를 채점하기 전에 실행이 멈췄습니다.
  the agent doesn't show its steps: 에이전트가 단계를 보여 주지 않습니다.
  the agent doesn't show its SQL: 에이전트가 SQL을 보여 주지 않습니다.
  the agent doesn't show what it retrieved: 에이전트가 검색 결과를 보여 주지 않습니다.
  the agent doesn't show the text that it retrieved: 에이전트가 검색한 구절의 본문을 보여 주지 않습니다.
  the agent doesn't show where it sends a question: 에이전트가 질문을 보낸 곳을 보여 주지 않습니다.
  the agent doesn't show its tools' arguments: 에이전트가 도구의 인자를 보여 주지 않습니다.
  the judge's replies held no whole verdict: 심사 모델의 응답에 온전한 판정이 없습니다.
