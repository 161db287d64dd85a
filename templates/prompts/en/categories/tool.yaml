write: '`calls`: the calls that a good agent makes, in order. `arguments` is a JSON object in a string. It must pass the
  tool''s schema, with every required parameter, and no optional one that the question leaves open. No call may need
  the result of another.'
check: The `calls` in the evidence are just what the request needs, of the right tools, and each argument is what the
  user said. Any `policy` allows them for the `records`. The parameter `left_out` is given only later; it is really missing from the question and can't be
  guessed or looked up. With neither, none of the tools can do what is asked. Judge only `natural` and `fits`.
variants:
  one_call: one call
  several_calls: one message that needs one call of each tool
  same_tool_twice: exactly two calls of the tool, with different arguments
  confusable: one call. Going by the tools' names too, it must be plain that those under `not` are wrong
  missing_argument: the user gives all but `leave_out`, which can't be guessed. `calls` has the one call that follows once
    the user has given that value too. The answer asks for it, and the guidelines are for that question back
  no_fitting_tool: asks for an action close to the tools' subject that none of `tools` and `other_tools` can do or help
    with. No calls; the answer says that it can't
