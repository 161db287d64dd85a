task: >-
  에이전트가 검색한 문단이 `conversation`의 마지막 사용자 발화에 답하는 데 도움이 되는지 문단마다 따로 판단하세요.
labels:
  relevant: 답에 필요한 내용의 전부나 일부가 들어 있다.
  irrelevant: 주제가 같더라도 필요한 내용이 없다.
