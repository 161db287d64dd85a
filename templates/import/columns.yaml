# The headers that `casemill import` knows for each field, besides the field's own name. Letter case, spaces and
# punctuation don't count. Where a file has several, the earliest here is used and the others become tags.
# To teach it your team's headers, put a file of this shape at templates/import/columns.yaml in your workspace.
question:
  [
    questions,
    user question,
    test question,
    user input,
    user query,
    query,
    request,
    input,
    messages,
    conversation,
    conversations,
    prompt,
    utterance,
    instruction,
    opening line,
    opening message,
    first message,
    q,
    질문,
    질의,
    질문 내용,
    사용자 질문,
    예상 질문,
    테스트 질문,
    평가 질문,
    문의,
    문의 내용,
    문제,
    발화,
    입력,
    첫 마디,
    첫 발화,
    첫 메시지,
  ]
history: [conversation history, chat history, earlier turns, 이전 대화, 대화 이력]
choices: [options, answer choices, answer options, 보기, 선택지, 선지]
answer:
  [
    expected response,
    expected answer,
    expected output,
    reference answer,
    ground truth,
    ground truth answer,
    ground truths,
    gold answer,
    golden answer,
    correct answer,
    answer key,
    ideal answer,
    model answer,
    정답,
    모범 답안,
    모범 답변,
    기대 답변,
    예상 답변,
    기대 응답,
    기대 결과,
    answer,
    answers,
    답변,
    답변 내용,
    답,
    expected,
    ideal,
    reference,
    response,
    output,
    응답,
    a,
  ]
facts: [expected facts, key facts, key points, 핵심 사실, 핵심 내용]
guidelines: [guideline, rubric, rubrics, criteria, grading notes, 가이드라인, 평가 기준, 채점 기준, 지침]
evidence:
  [
    expected retrieved context,
    reference contexts,
    reference context,
    contexts,
    context,
    quote,
    quotes,
    source quote,
    source text,
    원문,
    passage,
    근거,
    근거 문장,
    인용,
    인용문,
    문맥,
    컨텍스트,
  ]
document: [doc uri, source file, source doc, source document, source, 출처, 문서, 문서명, 근거 문서, 참고 문서]
category: [type, question type, test type, 구분, 유형, 질문 유형, 분류, 카테고리]
behavior: [behaviour, expected behavior, 기대 동작]
language: [lang, 언어]
status: [상태]
tags: [metadata, 태그]
expectations: []
expected_response_contains:
  [response contains, answer contains, expected keywords, must contain, 답변에 들어갈 말, 필수 키워드]
expected_tools: [expected tool, 기대 도구, 예상 도구, 도구]
expected_tool_calls: [reference tool calls, expected calls, expected actions, actions, 도구 호출]
forbidden_tools: [금지된 도구, 금지 도구]
expected_routes: [expected route, 경로]
max_steps: [최대 단계 수, 최대 단계]
expected_sql: [gold sql, sql, 정답 SQL]
expected_sql_contains: [sql contains, SQL에 들어갈 말]
expected_result: []
as_of: [기준일]
scenario: [시나리오]
goal: [user goal, user's goal, 목표, 사용자 목표, 사용자의 목표]
persona: [user persona, 페르소나, 사용자 성향, 사용자의 성향, 성향]
knows:
  [
    user knows,
    what the user knows,
    known info,
    known information,
    아는 정보,
    알고 있는 정보,
    아는 것,
    사용자가 아는 정보,
  ]
later: [later lines, says later, 나중에 할 말, 나중에 하는 말, 후속 발화]
confirm: [must confirm, needs confirmation, 확인 필요, 실행 전 확인]
max_turns: [maximum turns, turn limit, most turns, 최대 턴, 최대 턴 수, 최대 대화 수, 최대 발화 수]
