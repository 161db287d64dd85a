# slot마다 형태, 어휘, 말투가 하나씩 정해집니다.
styles:
  keywords: 문장이 아닌 검색어 몇 개(대상의 이름은 빠짐없이)
  short: 대상의 이름은 다 밝히되 되도록 짧은 한 문장
  request: 의문문이 아닌 요청이나 용건
  situation: 자기 상황을 짧게 말한 뒤 질문
  long: 배경을 곁들인 두세 문장
  own_words: 딱딱한 표현은 일상어로 풀되 제도나 제품의 이름은 그대로
  source_words: 원문의 용어를 쓰되 문장은 옮기지 않고
  polite: 존댓말
  casual: 메신저 말투나 반말

# slot을 다시 시도할 때 모델에게 알려 주는 말입니다.
rejections:
  wrong_language: 질문과 답을 반드시 한국어로 쓰세요.
  not_standalone: 묻는 사람이 보지 못한 글을 가리켰습니다.
  gives_answer_away: 질문이나 앞선 대화에 답이 드러났습니다.
  no_answer: 지문으로 답할 수 있는 것을 물으세요.
  sql_refused: SQL은 주어진 테이블을 읽는 SELECT 문 하나여야 합니다.
  sql_failed: SQL이 실패했습니다. 이름과 문법을 개요와 맞춰 보세요.
  sql_timeout: SQL이 너무 오래 걸렸습니다. 조인을 확인하세요.
  sql_too_many_rows: 결과가 12행을 넘었습니다. 합계나 상위 몇 개만 물으세요.
  sql_reads_no_table: SQL은 테이블을 읽어야 합니다.
  empty_result: SQL 결과가 비었습니다. 개요에 나온 값과 데이터 범위 안의 날짜를 쓰세요.
  tie_at_limit: LIMIT 경계에서 동점이거나 순서가 없었습니다. 다른 기준이나 더 긴 기간으로 순위를 매기세요.
  shared_name: 이름이 같은 대상이 여럿입니다. 키로도 묶으세요.
  unsteady_sql: SQL이 현재 시각이나 우연에 좌우됩니다. :as_of를 쓰거나 ORDER BY와 LIMIT을 쓰세요.
  names_a_column: 질문에 테이블이나 열 이름이 그대로 들어갔습니다. 묻는 사람의 말로 쓰세요.
  undated_period: 질문의 기간은 상대적인데 SQL에 :as_of가 없었습니다.
  no_evidence: evidence와 facts를 채우세요.
  bad_citation: 이 slot에 있는 문장 번호만 인용하세요.
  unsupported_number: 인용한 문장에 없는 숫자(`fault`)를 썼습니다. 그 숫자가 있는 문장을 인용하거나 지문의 표기대로 쓰세요.
  no_verdict: answer는 "네," 또는 "아니요,"로 시작해야 합니다.
  fails_own_answer: facts는 모두 answer에 들어 있어야 합니다.
  answers_differ: 다른 문서에서는 답이 달랐습니다. 대상을 정확히 밝히거나 다른 것을 물으세요.
  unsupported_name: answer나 facts의 이름이 인용한 문장에 없었습니다. 그 이름이 든 문장을 인용하세요.
  unsupported_fact: 인용한 문장이 답을 뒷받침하지 못했습니다.
  not_answerable: 인용한 문장으로는 답할 수 없는 질문이었습니다.
  unnatural: 실제 사용자가 그렇게 묻지 않습니다.
  sources_answer_it: 자료에 답이 있는 질문이었습니다. 다른 것을 물으세요.
  follow_up_stands_alone: 후속 질문은 앞선 질문을 되풀이하지 말고 거기에 기대야 합니다.
  readings_agree: 해석마다 답이 달라야 하고, facts에 하나씩 적어야 합니다.
  no_clarifying_question: 어느 쪽을 말하는지 되물어야 합니다.
  meant_is_unclear: '`meant`는 빠진 정보를 채워 다시 묻는 말이어야 하고, 답을 담으면 안 됩니다.'
  nothing_missing: 질문에 `leave_out`의 값을 넣으면 안 됩니다.
  premise_is_true: 지문과 어긋나는 수치를 질문에 넣어야 합니다.
  not_an_edge: slot의 kind에 맞지 않았습니다.
  wrong_calls: '`use`와 `kind`가 요구하는 호출만 빠짐없이 써야 합니다.'
  bad_arguments: arguments는 도구의 스키마에 맞는 JSON 객체여야 합니다.
  unstated_argument: 인자 값이 질문에 없었습니다. 값은 글자 그대로, 날짜는 연도까지 질문에 쓰세요.
  unknown_argument: 인자 값이 첫 메시지, `knows`, `later` 어디에도 없었습니다. 글자 그대로 넣거나 `looked_up`, `worked_out`에 적으세요.
  not_in_rows: ID가 `records`에 없었거나, 한 호출의 값이 서로 다른 행에서 왔습니다.
  nothing_looked_up: 마지막 호출의 값 하나는 앞선 조회에서 나와야 하고, 사용자는 그 값을 몰라야 합니다.
  unchecked_choice: '`records`가 없으면 대상, 품목, 결제 수단을 고르는 ID는 사용자가 알아야 합니다. `looked_up`이 아니라 `knows`에 넣으세요.'
  partly_confirmed: 변경 중 하나에 동의를 요구하는 규정이 있습니다. 둘 다에 적용되면 `confirm_rule`에 적고, 아니면 `question`을 비우세요.
  wrong_turns: '`later`는 slot의 `kind`대로 쓰고 호출도 그에 맞아야 합니다. `asked_to_confirm`에는 `confirm_rule`이 있어야 합니다.'
  tells_all_at_once: 첫 메시지에는 `knows`의 일부를 빼야 합니다.
  gives_outcome_away: 사용자 쪽 내용에 에이전트가 할 일이나 규정을 적으면 안 됩니다.
  unstated_state: 인용한 규정마다 대상의 상태가 어떤지 `state`에 적어야 합니다.
  names_the_tool: 질문에 도구 이름을 쓰면 안 됩니다.
  no_refusal: 답은 거절이어야 합니다.
  too_long: 너무 길었습니다.
