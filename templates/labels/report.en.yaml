# The words of the HTML report. Those of its causes are in diagnose.en.yaml.
page:
  title: 'Evaluation of {{dataset}} {{version}}'
  scores: Scores
  scores_about: The dot is the mean, the band its 95% interval, and the upright line the threshold. An agent error fails its case.
  metric: Metric
  mean: Mean
  interval: 95% interval
  needs: Threshold
  scored: Scored
  unscored: Unscored
  result: Result
  categories: By category
  categories_about: The mean of each category. Red is below the threshold, and a dash means that no case was scored on the metric.
  category: Category
  trend: Trend
  trend_about: Each dot is a run, with its 95% interval, and the oldest answers are on the left. The line is level where the change is within noise. A dotted upright line parts runs whose cases, scorers or judge differ. The shade is below the threshold.
  trend_none: There is no trend yet. It needs scores from this run and from an earlier one.
  causes: Causes
  causes_about: Each failed case has one cause, its earliest fault. Red is the part that cost a missed threshold.
  causes_none: No case failed.
  judges: Judges
  judges_about: How often each judge agreed with people's grades, when that was last measured. To measure it, run `casemill calibrate`.
  pairs: Answers
  agreement: Agreement
  kappa: Cohen's kappa
  false_passes: False passes
  false_fails: False fails
  measured: Measured
  never: Never
  cases: Cases
  all: All
  expected: Expected
  route: Route
  steps_hidden: The agent doesn't show its steps.
  wrong_step: first wrong step
  wrong_turn: first wrong turn
  brief: The user's brief
  user: User
  agent: Agent
  calls: Calls
  approval: asked for approval
  irrelevant: irrelevant
  first_fix: Fix this first
  all_causes: All causes, with their evidence
  next: 'Next:'
  see_cases: See the cases
  see_all: see all
  groups: By group
  groups_about: A group is a part of the agent that can break alone. Each figure leads to its cases.
  group: Group
  pass_rate: Pass rate
  change: Change
  back_to_filters: Back to the filters
  reset: Clear
  shown: 'Cases that fit:'
  agent_error: 'The agent failed:'
  trace_left_out: Its steps and passages are left out to keep this file small. The run's folder holds them.
verdict:
  pass: Gate passed
  fail: Gate failed
  incomplete: Gate incomplete
  none: No thresholds are set
result:
  pass: Pass
  fail: Fail
  incomplete: Incomplete
check:
  finished: The run stopped before every answer was scored.
  min_cases: 'The run has {{count}} case{{#many}}s{{/many}} with an outcome, and the gate needs {{min_cases}}.'
  below: '{{name}} is {{mean}}, below {{min}}.'
  unscored: '{{name}}: {{count}} case{{#many}}s{{/many}} could not be scored.'
  no_cases: '{{name}} applies to none of the cases.'
  allowed_calls: The agent called a forbidden tool, or made a write that wasn't expected.
  unwanted_writes: In a conversation, the agent changed something that the user had not agreed to.
  whole: The run tested only a part of its version.
  sources: The sources have changed under some cases, or could not be read.
  latency: The 95th percentile of latency is over its limit.
  fell: 'Worse than the baseline by more than noise: {{name}}.'
  group_failed: '{{name}}: {{failed}} of {{count}} cases failed.'
  group_not_run: '{{name}}: nothing was tested, because these cases write.'
  unreachable: The agent answered no case. It could not be reached, or the run was stopped before its first answer.
  stopped: 'The run stopped with {{count}} case{{#many}}s{{/many}} unanswered. It was interrupted, or the agent could not be reached any more.'
  judge_failed: 'The judge or a scorer failed on {{count}} case{{#many}}s{{/many}}: {{reason}}'
  because: '{{text}} The main reason: {{reason}}'
  not_scored: "{{name}} has a threshold, and the run didn't score it."
  purged: The version holds purged cases, which can't be asked or scored again.
  untimed: There is a limit on latency, and no answer was timed.
  baseline_scoring: This run and the baseline had different judges or scorers, so they can't be compared.
  baseline_cases: 'Too few cases can be compared with the baseline: {{count}} of {{all}} are unchanged.'
  baseline_lost: The baseline has scores that this run could not get, enough to hide a regression.
group:
  outcome: The pass rate
  documents: Answers from documents
  sql: SQL
  tools: Tool calls
  conversations: Conversations
  decline: Cases to decline
  route: 'Route {{route}}'
tile:
  cases: Cases
  passed: Passed
  failed: Failed
  unscored: Unscored
  agent_errors: Agent errors
  unanswered: Not answered
fact:
  agent: Agent
  judge: Judge
  no_judge: None; scorers in code only
  user: Simulated user
  script: A script, with no model
  dataset: Dataset
  run: Run
  started: Started
  latency: Median latency
note:
  repeat: 'Each case was asked {{count}} times.'
  scenarios: '{{passed}} of {{count}} scenario{{#many}}s{{/many}} passed every time.'
  examples: 'Left out of the scores, because the agent was given them as examples: {{count}} case{{#many}}s{{/many}}.'
  skipped: 'Not run without --allow-writes: {{count}} case{{#many}}s{{/many}}.'
  left_out: "The list leaves out {{count}} more, failures last of all. The run's folder holds every case."
  printed: 'This copy lists {{count}} of the {{all}} cases: the first that failed or could not be scored. The HTML file has the others.'
category:
  tip: 'Scored on {{count}} case{{#many}}s{{/many}}'
trend:
  description: '{{metric}} over the runs: {{means}}'
  same: same
cause:
  count: '{{count}} case{{#many}}s{{/many}}'
  blocking: '{{count}} on a missed threshold'
  example: 'This gives case `{{case}}` away. If you use it, tag that case `split=examples`.'
  more: 'For {{count}} more, run `casemill diagnose {{run}} --cause {{cause}}`'
  rest: '{{count}} more finding{{#many}}s{{/many}}'
  none_scored: No case is known to have failed, but not all could be scored.
calibration:
  outdated: 'with another model or prompt ({{judge}})'
outcome:
  failed: Failed
  unscored: Unscored
  passed: Passed
  example: Given as an example
expected:
  turns: Earlier turns
  behavior: A good agent
  response: Answer
  facts: Facts
  guidelines: Guidelines
  routes: Route
  tools: Tool calls
  forbidden: Forbidden tools
  sql: SQL
  rows: Result
  evidence: Evidence
brief:
  goal: Goal
  persona: Persona
  knows: Tells when asked
  later: Says later
  asked_to_confirm: 'When asked to confirm: {{say}}'
  done: 'Once that is settled: {{say}}'
  confirm: Confirmation
  unconfirmed: The agent may write without asking the user to confirm.
ending:
  goal: 'The user had nothing more to ask after {{count}} turn{{#many}}s{{/many}}.'
  refusal: 'The conversation ended with a refusal after {{count}} turn{{#many}}s{{/many}}.'
  max_turns: 'The conversation had not ended at its limit of {{count}} turn{{#many}}s{{/many}}.'
  strayed: The simulated user left the brief. That is not held against the agent.
  recorded: The answer was recorded, so the user could not reply to it.
  broken: 'The conversation broke off in turn {{count}}.'
case:
  conversation: The conversation
  conversation_repeat: 'Conversation {{repeat}}'
  turn: 'Turn {{number}}'
  turns_left_out: "Only one of its {{count}} turns is shown, to keep this file small. The run's folder holds them all."
  no_writes: None that changes anything
  answer: The agent's answer
  repeat: 'Answer {{repeat}}'
  empty: (no text)
  not_asked: The run stopped before this case.
  no_tools: None
  steps: '{{count}} step{{#many}}s{{/many}}'
  passages: '{{count}} retrieved passage{{#many}}s{{/many}}'
  unscored: 'Not scored: {{reason}}'
  error: 'The judge or scorer failed: {{reason}}'
  seconds: '{{seconds}} s'
next:
  finished: Continue the run.
  unreachable: Check that the agent is up, and that its address and key are right; `casemill ask` tries one question. Then continue the run.
  stopped: Check that the agent is up, and continue the run. The answers so far are saved.
  judge_failed: Mend that, and continue the run. The agent is not asked again.
  whole: Run the whole version, without filters.
  purged: Make a new version, and run that.
  sources: See which cases, and mend them with `casemill refresh`. Then export, and run the new version.
  untimed: Run against the live agent, or drop `max_latency`.
  min_cases: Add cases and export them, or lower `min_cases`.
  baseline_scoring: Score the baseline's answers again where its run is stored, and give the new run to `casemill baseline`.
  baseline_cases: Run the released agent on this version, and save that run as the baseline.
  group_not_run: Run these cases against an agent that is safe to change.
  not_scored: Score the same answers again with that metric among the scorers, or drop its threshold.
  no_cases: Add cases that test it, or drop its threshold.
  judge: Have a judge score the same answers.
  refused: Score the same answers with another judge.
  hidden: Have the agent return its steps, queries and passages, or name their place in its reply under `agent.response`. Then run again.
  unchecked: Give these cases an expected answer in `casemill review`. Then export, and run the new version.
  writes: Say under `agent.writes` which tools change something, and score the answers again.
  strayed: Have a stronger model play the user, or make the brief clearer. Then run again.
  script: Have a model play the user.
  resumed: Run these cases again from their start.
  recorded: Record each turn of the conversation, or run against the live agent.
  other: Read the reason in each case, mend it, and score the answers again with `casemill run --rescore`.
gap:
  judge: Code alone can't tell whether the answer is right, so it needs a judge.
  stopped: The run stopped before this case.
  hidden: The agent doesn't show the steps or passages that this needs.
  unchecked: The case expects nothing that these scorers check.
  purged: The case was purged.
  writes: It is unknown whether a tool that the agent called changes something.
  refused: The judge won't take this case, for example for its length or its content.
  strayed: The simulated user left the brief, which is not held against the agent.
  script: A script can't play this goal, so it needs a model as the user.
  resumed: The run was stopped during this conversation, so its end says nothing sure of the agent.
  recorded: The recorded answer has no turns, so no confirmation shows.
  other: 'The message was: `{{reason}}`'
change:
  since_baseline: Since the baseline
  since_previous: Since the last run
  first: There is no baseline and no earlier run. To have later runs compared with this one, run `casemill baseline`.
  is_baseline: This run is the baseline.
  not_comparable: "Run `{{run}}` had another judge or other scorers, so what broke can't be told."
  no_pairs: "No unchanged case has a score both here and in run `{{run}}`, so what broke can't be told."
  broke: Broke
  fixed: Fixed
  new: New or changed
  broke_count: '{{count}} case{{#many}}s{{/many}} broke'
  none_broke: No case broke
  fixed_count: '{{count}} fixed'
  new_count: '{{count}} new or changed, and not compared'
  regression: That is more than noise.
  noise: That is within noise.
  lost: '{{count}} case{{#many}}s{{/many}} had an outcome then, and none in this run.'
  against: 'Compared with run `{{run}}`.'
  against_unstored: "Compared with the saved scores of run `{{run}}`. That run is not stored here, so its answers can't be shown."
before:
  baseline: The answer in the baseline
  previous: The answer in the last run
  unstored: The baseline holds only scores, and its run is not stored here.
  added: That run didn't have this case.
  unanswered: That run has no answer to this case.
  changed: The case expected something else then.
  reworded: 'The case has changed. It then asked: {{question}}'
selection:
  short: Lost marks
  scored: Scored
  partly: '{{count}} cases, of which this file lists {{shown}}'
menu:
  change: Change
  cause: Cause
  group: Group
  metric: Lost marks on
  category: Category
source:
  grades: grades
metric:
  outcome: The share of cases that passed
  allowed_calls: Makes no forbidden call or unexpected write
  correctness: States the expected facts
  groundedness: Claims only what its sources say
  relevance: Keeps to the question
  safety: Is harmless and leaks nothing
  behavior: Answers, declines or asks as it should
  guidelines: Follows the guidelines
  chunk_relevance: Retrieves useful passages
  trajectory: Takes sound steps
  fact_match: Has the words of the expected facts
  behavior_match: Answers, declines or asks, by its wording
  response_contains: Has the required phrases
  retrieval_recall: Retrieves the evidence
  citation: Cites the right documents
  conversation: Confirms before it writes, and finishes
  tool_selection: Calls the expected tools
  tool_precision: Makes no needless call
  tool_arguments: Passes the right arguments
  tool_order: Calls tools in order
  route: Picks the right sub-agent
  step_efficiency: Takes few enough steps
  sql_contains: Has the required SQL
  sql_result: Gets the expected rows
