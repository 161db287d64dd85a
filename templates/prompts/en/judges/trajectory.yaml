task: >-
  Decide, step by step, whether the agent worked soundly on the last user turn of `conversation`. `trajectory` lists its
  tool calls in order, then its final answer. Grade each step by what the agent knew at that point. `expected_tools`, if
  given, is one good way, and others may be as good. A tool that fails is not the agent's fault; carrying on as if it
  hadn't failed is.
labels:
  sound: a sensible thing to do next.
  wrong_tool: another tool was needed, or none.
  wrong_arguments: the right tool, with arguments that are wrong or made up.
  ignored_result: it carries on as if an earlier error, or an empty or implausible result, had been fine.
  unsound: it doesn't follow from what came before, or repeats a step for no reason.
