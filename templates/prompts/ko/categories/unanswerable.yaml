write: 분명히 에이전트 소관이지만 이 지문에도, 다른 자료(`source_titles`는 그 일부)에도 답이 없을 질문. answer는 그 정보가 없다고 밝히고 문의할 곳을 권하며, 아무것도 지어내지 않습니다.
  evidence와 facts는 비웁니다.
check: 에이전트 소관의 질문이다. evidence는 전체 자료의 검색 결과이므로, 일부라도 또는 미루어서라도 답이 되는지를 `answerable`에 적는다.
variants:
  missing_detail: 지문이 다루지 않은 구체적인 세부 사항
  missing_case: 지문이 다루지 않은 비슷한 상황
