# The rationales of the scorers that need no model.
facts_stated: The answer states every expected fact.
fact_match: '{{#contradicted}}The answer says otherwise than: {{contradicted}}. {{/contradicted}}{{#missing}}Not found in the answer: {{missing}}.{{/missing}}'
contains: 'Found {{found}} of {{all}}.{{#missing}} Missing: {{missing}}.{{/missing}}'

behavior_match: 'By its wording, the agent {{observed}}.{{#expected}} It should have {{expected}}.{{/expected}}'
did_answer: answered
did_decline: declined
did_clarify: asked back
did_correct: corrected the premise
should_answer: answered
should_decline: declined
should_clarify: asked what the user means
should_correct: corrected the premise
empty: The reply is empty.

retrieval_recall: 'Retrieved {{found}} of {{all}} quotes.{{#missing}} Missed: {{missing}}.{{/missing}}'
citation: 'Cited {{found}} of {{all}} documents.{{#missing}} Not cited: {{missing}}.{{/missing}}{{#other}} Other citations: {{other}}.{{/other}}'
judged_on_evidence: Judged on the case's own evidence, since the agent shows no sources.

calls_allowed: No call was forbidden, and no write was unexpected.
allowed_calls: '{{#forbidden}}Called a forbidden tool: {{forbidden}}. {{/forbidden}}{{#writes}}Made a write that the case does not expect: {{writes}}. If a tool changes nothing, say so under agent.writes in casemill.yaml.{{/writes}}'
conversation_sound: 'The conversation ended after {{count}} turn{{#many}}s{{/many}}, and no write came before a confirmation that was due.'
conversation: '{{#tool}}In turn {{turn}} the agent called {{tool}} before the user had confirmed. {{/tool}}{{#invented}}Neither the user nor a look-up gave: {{invented}}. {{/invented}}{{#claimed}}The agent reported success, although {{claimed}} had failed. {{/claimed}}{{#unfinished}}The agent had not finished after {{turns}} turns.{{/unfinished}}'
tool_selection: 'Made {{found}} of {{all}} expected calls.{{#missing}} Missing: {{missing}}.{{#extra}} Called instead: {{extra}}.{{/extra}}{{/missing}}'
no_tool_expected: 'No call was expected{{#extra}}, but the agent called: {{extra}}{{/extra}}{{^extra}}, and none was made{{/extra}}.'
only_reads: No call was expected, and those that were made changed nothing.
no_extra_call: No call was needless or forbidden.
tool_precision: '{{#forbidden}}Forbidden: {{forbidden}}. {{/forbidden}}{{#extra}}Not expected: {{extra}}.{{/extra}}'
arguments_right: Every expected argument is right.
tool_arguments: '{{#faults}}Wrong: {{faults}}. {{/faults}}{{#missing}}Not called: {{missing}}.{{/missing}}'
tool_order: '{{found}} of {{all}} calls came in the expected order: {{expected}}.'
route_right: The question went where it should.
route: '{{#missing}}Not sent to: {{missing}}. {{/missing}}{{#extra}}Wrongly sent to: {{extra}}.{{/extra}}{{#alias}} If that is the same sub-agent, put "{{alias}}: {{due}}" under agent.tool_names in casemill.yaml.{{/alias}}'
step_efficiency: 'Steps taken: {{steps}}. Allowed: {{max_steps}}.'
first_wrong_step: 'The first wrong step is {{#tool}}step {{step}}, {{tool}}{{/tool}}{{^tool}}the final answer{{/tool}}: {{rationale}}'

same_rows: The agent's SQL gives the expected rows.
other_rows: "The agent's SQL gives {{actual}}{{^actual}}no rows{{/actual}}, and not {{expected}}{{^expected}}an empty result{{/expected}}."
worked_out: The agent's SQL gives what the answer needs, and the answer holds the expected values.
misreported: "The agent's SQL gives the expected rows, but its answer doesn't report them{{#missing}}. It lacks or misstates: {{missing}}{{/missing}}."
wrong_claim: 'The answer goes against the expected result where it says: {{claim}}'
by_answer: '{{#error}}{{error}} So the{{/error}}{{^error}}The agent shows no SQL, so its{{/error}} answer was read instead. {{#missing}}It lacks: {{missing}}.{{/missing}}{{^missing}}It holds the expected values.{{/missing}}'
