# 이 폴더의 casemill 설정입니다. API 키는 여기에 적지 말고 환경 변수에 두세요.

# 에이전트가 무엇을 하고 누가 묻는지 적습니다. 범위 밖 질문은 이 설명을 기준으로 정합니다.
agent:
  description: 가상의 회사 '온새미랩' 직원들이 묻는 근무, 휴가, 출장 경비, 재택근무, 보안, 복리후생, 매출 질문에 답합니다.

# 파일, 폴더, 글로브를 이 파일 기준의 경로로 적습니다. `casemill generate 경로`를 실행하면 목록에 추가됩니다.
sources: [docs, data, tools.json]

# 질문을 쓰는 모델: rules(모델 없음), local, openai:NAME, azure:DEPLOYMENT,
# databricks:ENDPOINT, ollama:NAME. 문서는 직접 지정한 모델에만 전달됩니다.
# model: openai:gpt-6-luna
# checker: openai:gpt-6-sol # 초안을 검사하는 모델. 기본값은 같은 모델입니다.

# 새 질문과 검토 화면의 언어입니다. 적지 않으면 문서의 언어를 따릅니다.
language: ko

# `generate`가 추가할 케이스 수(`generate --fill`의 목표 수)와 유형별 비중입니다.
# count: 80
# mix: {factual: 5, procedure: 2, out_of_scope: 1, ambiguous: 1, edge: 1}

# 모델이 질문을 어떤 말투로 쓸지 정합니다.
# personas: [신입 사원, 팀장]
# question_guidelines:
#   - 시험 문제가 아니라 메신저로 묻듯이 쓴다.
# like: real-questions.txt # 실제 사용자의 질문을 한 줄에 하나씩 적은 파일

# 문서 검색만 하는 builtin 에이전트에 맞춘 낮은 기준입니다. 실제 에이전트를 평가할 때는 이 줄을 지우세요.
# 기본 기준은 전체와 각 그룹(SQL, 도구 호출 등)의 통과율 0.80입니다.
thresholds: {fact_match: 0.5, behavior_match: 0.6, retrieval_recall: 0.8}
