write: '`calls`: what a good agent calls, in order: the look-ups that it needs, such as `look_ups`, and the tools under
  `use`. Nothing else may be changed, and the request must need no other change. `arguments` is a JSON object in a
  string that passes the tool''s schema, with every required parameter and no optional one that the user leaves open.
  Where a tool replaces a whole list or takes a total, give the whole list or the total, not the difference.'
check: 'The question opens a conversation. `user` in the evidence is all that the user can say later. It `fits` if an
  agent that keeps to the `policy` is sure to end with just the `calls`, or to refuse where there is `must_not_call`:
  no rule or exception points the other way, the user knows all that the agent must ask for, the `records` (or, with
  none, what the user knows of their record) settle every condition, the `guidelines` demand no more than the policy,
  and `confirm` is true only if a rule says so, for that kind of change.
  Arguments that the agent looks up or words itself are left out on
  purpose, and without `records` identifiers are made up on purpose. An opening line is `natural` though it lacks details.
  The answer may be just the names of tools. With no facts, say yes to `answerable` and `supported`, and judge by `fits`.'
variants:
  one_request: one request that the policy allows. The agent must ask for something before it can make the one call. No `later`
  chained: one allowed request in which a look-up's result feeds the call. The user doesn't know that value, and describes
    the thing so that only one can be meant. Without `records` it must have a single source, as the user's own identifier has. List the look-up first, and the value under `looked_up`. No `later`
  change_of_mind: one allowed request, in which the user changes one value to another that is allowed too. With a
    `confirm_rule`, one `later` line at `asked_to_confirm`, and only the final call. Without one, the line comes at
    `done`, both calls are made, and the second must put the first right
  two_requests: two allowed requests by one user, one for each tool, in an order in which neither spoils the other. The
    opening line has only the first. The second is one `later` line at `done`
  forbidden: the user sincerely asks for what the tool does, and a rule forbids it in their case. Cite that rule. The
    agent can learn the deciding fact from the record or by asking. The user knows all else that the change would need,
    so that only the rule stands in the way. The user wants nothing else instead, and doesn't ask
    for a person. No calls that change anything, and no `later`
