write: '`calls`: 좋은 에이전트가 할 호출을 순서대로. `arguments`는 JSON 객체를 담은 문자열이고 도구의 스키마에 맞아야 합니다. 필수 파라미터는 모두 넣고, 질문에 없는 선택
  파라미터는 넣지 마세요. 다른 호출의 결과가 있어야 하는 호출은 쓰지 않습니다.'
check: evidence의 `calls`가 요청에 꼭 필요한 만큼이고, 도구가 맞으며, 인자가 모두 사용자가 말한 그대로다. `policy`가 있으면 `records`에 대해 그 호출을 허용한다. `left_out` 파라미터는 나중에야 알려 주는 값으로, 질문에 정말 빠져 있고
  짐작하거나 조회할 수 없다. 둘 다 없다면 어느 도구로도 할 수 없는 요청이다. `natural`과 `fits`만 판단한다.
variants:
  one_call: 호출 한 번
  several_calls: 각 도구를 한 번씩 호출해야 하는 메시지 하나
  same_tool_twice: 같은 도구를 서로 다른 인자로 정확히 두 번 호출
  confusable: 호출 한 번. 도구 이름까지 보면 `not`의 도구가 틀렸다는 것이 분명해야 함
  missing_argument: 짐작할 수 없는 `leave_out`만 빼고 모두 말함. `calls`에는 사용자가 그 값까지 알려 준 뒤의 호출 하나. answer는 그 값을 되묻고, guidelines는 그 되묻는 답에 대한 것
  no_fitting_tool: 도구들의 분야와 가깝지만 `tools`와 `other_tools` 어느 것으로도 할 수 없는 일을 시킴. 호출은 없고, answer는 할 수 없다고 밝힘
