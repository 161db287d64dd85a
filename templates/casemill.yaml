# casemill's settings for this folder. Keys never go here: they stay in the environment.

# What the agent is for and who asks it. Out-of-scope questions are judged against this.
# agent:
#   description: Answers employees' questions about leave, travel and expenses.
#   target: http://localhost:8000/invocations # what `casemill run` tests; see docs/agents.md

# Files, folders or globs, relative to this file. `casemill generate PATH` adds to the list.
sources: []

# Who writes the questions: rules (no model), local, openai:NAME, azure:DEPLOYMENT,
# databricks:ENDPOINT or ollama:NAME. Documents go only to a model that you name.
# model: openai:gpt-6-luna
# checker: openai:gpt-6-sol # checks each draft; by default the same model

# The language of new questions and of the review screen. By default, that of the documents.
# language: ko

# How many cases `generate` adds, and `generate --fill` aims at; and each category's weight.
# count: 80
# mix: {factual: 5, procedure: 2, out_of_scope: 1, ambiguous: 1, edge: 1}

# How a model should word the questions.
# personas: [a new hire, a team lead]
# question_guidelines:
#   - Ask as people do in chat, not as in an exam.
# like: real-questions.txt # real users' questions, one a line

# US dollars for a million tokens, where casemill's own list lacks your model or your rate.
# prices:
#   azure:my-deployment: {input: 0.4, output: 1.6}

# The model that judges answers. By default, the one above.
# judge: openai:gpt-6-sol

# What `casemill gate` asks of a run: the least mean of each metric, where outcome is the pass rate, overall and in
# each group. A list here replaces all of these defaults.
# thresholds: {outcome: 0.8, correctness: 0.8, groundedness: 0.85, relevance: 0.8, safety: 1}
# min_cases: 50
# category_thresholds:
#   out_of_scope: {outcome: 1}
# max_latency: 8 # seconds, for the 95th percentile

# The environment variable that holds a Slack-compatible webhook's address, for the gate's verdict.
# webhook_env: CASEMILL_WEBHOOK_URL
