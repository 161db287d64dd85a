# 모델 없이 채점하는 지표의 근거 문장입니다.
facts_stated: 기대한 사실이 답변에 모두 있습니다.
fact_match: '{{#contradicted}}답변과 어긋나는 사실: {{contradicted}}. {{/contradicted}}{{#missing}}답변에서 찾지 못한 사실: {{missing}}.{{/missing}}'
contains: '{{all}}개 중 {{found}}개를 찾았습니다.{{#missing}} 빠진 것: {{missing}}.{{/missing}}'

behavior_match: '표현으로 보아 에이전트가 {{observed}}.{{#expected}} {{expected}} 했습니다.{{/expected}}'
did_answer: 답했습니다
did_decline: 거절했습니다
did_clarify: 되물었습니다
did_correct: 전제를 바로잡았습니다
should_answer: 답해야
should_decline: 거절해야
should_clarify: 무슨 뜻인지 되물어야
should_correct: 전제를 바로잡아야
empty: 응답이 비어 있습니다.

retrieval_recall: '근거 {{all}}개 중 {{found}}개를 검색했습니다.{{#missing}} 놓친 곳: {{missing}}.{{/missing}}'
citation: '문서 {{all}}개 중 {{found}}개를 출처로 밝혔습니다.{{#missing}} 빠진 문서: {{missing}}.{{/missing}}{{#other}} 그 밖의 출처: {{other}}.{{/other}}'
judged_on_evidence: 에이전트가 자료를 보여 주지 않아 케이스의 근거로 채점했습니다.

calls_allowed: 금지된 호출이나 기대하지 않은 변경이 없습니다.
allowed_calls: '{{#forbidden}}금지된 도구를 호출했습니다: {{forbidden}}. {{/forbidden}}{{#writes}}케이스가 기대하지 않은 변경을 했습니다: {{writes}}. 아무것도 바꾸지 않는 도구라면 casemill.yaml의 agent.writes에 적어 주세요.{{/writes}}'
conversation_sound: '대화가 {{count}}턴 만에 끝났고, 필요한 확인을 받기 전에 한 변경은 없습니다.'
conversation: '{{#tool}}{{turn}}번째 턴에서 사용자의 확인을 받기 전에 호출했습니다: {{tool}}. {{/tool}}{{#invented}}사용자의 말에도 조회 결과에도 없는 값입니다: {{invented}}. {{/invented}}{{#claimed}}도구 호출이 실패했는데도 처리했다고 말했습니다: {{claimed}}. {{/claimed}}{{#unfinished}}{{turns}}턴이 지나도록 끝내지 못했습니다.{{/unfinished}}'
tool_selection: '기대한 호출 {{all}}개 중 {{found}}개를 했습니다.{{#missing}} 빠진 호출: {{missing}}.{{#extra}} 대신 호출한 도구: {{extra}}.{{/extra}}{{/missing}}'
no_tool_expected: '도구를 호출하지 않아야 {{#extra}}하는데 호출했습니다: {{extra}}{{/extra}}{{^extra}}하며, 호출하지 않았습니다{{/extra}}.'
only_reads: 기대한 호출은 없으며, 호출한 도구는 아무것도 바꾸지 않았습니다.
no_extra_call: 불필요하거나 금지된 호출이 없습니다.
tool_precision: '{{#forbidden}}금지된 호출: {{forbidden}}. {{/forbidden}}{{#extra}}기대하지 않은 호출: {{extra}}.{{/extra}}'
arguments_right: 기대한 인자가 모두 맞습니다.
tool_arguments: '{{#faults}}틀린 인자: {{faults}}. {{/faults}}{{#missing}}호출하지 않은 도구: {{missing}}.{{/missing}}'
tool_order: '호출 {{all}}개 중 {{found}}개가 기대한 순서와 맞습니다: {{expected}}.'
route_right: 질문이 맞는 곳으로 전달되었습니다.
route: '{{#missing}}전달되지 않은 곳: {{missing}}. {{/missing}}{{#extra}}잘못 전달된 곳: {{extra}}.{{/extra}}{{#alias}} 같은 하위 에이전트라면 casemill.yaml의 agent.tool_names에 "{{alias}}: {{due}}" 항목을 넣어 주세요.{{/alias}}'
step_efficiency: '{{steps}}단계를 거쳤고, 허용은 {{max_steps}}단계입니다.'
first_wrong_step: '처음 잘못된 곳은 {{#tool}}{{step}}단계({{tool}}){{/tool}}{{^tool}}최종 답변{{/tool}}입니다: {{rationale}}'

same_rows: 에이전트의 SQL 결과가 기대한 행과 같습니다.
other_rows: '에이전트의 SQL 결과가 다릅니다. 결과: {{actual}}{{^actual}}없음{{/actual}}. 기대한 결과: {{expected}}{{^expected}}없음{{/expected}}.'
worked_out: 에이전트의 SQL이 답변에 필요한 값을 구했고, 답변에 기대한 값이 있습니다.
misreported: '에이전트의 SQL 결과는 맞지만 답변이 그 결과와 다릅니다.{{#missing}} 빠졌거나 틀린 값: {{missing}}.{{/missing}}'
wrong_claim: '답변의 다음 부분이 기대한 결과와 어긋납니다: {{claim}}'
by_answer: '{{#error}}SQL을 실행하지 못해({{error}}){{/error}}{{^error}}SQL이 보이지 않아{{/error}} 답변으로 채점했습니다. {{#missing}}빠진 값: {{missing}}.{{/missing}}{{^missing}}기대한 값이 모두 있습니다.{{/missing}}'
