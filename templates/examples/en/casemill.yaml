# casemill's settings for this example. Alderwick Instruments and its policies are made up.
# Keys never go here: they stay in the environment.

# What the agent is for and who asks it. Out-of-scope questions are judged against this.
agent:
  description: Answers Alderwick employees' questions about leave, travel, expenses, remote work, security, benefits and sales.

# Files, folders or globs, relative to this file. `casemill generate PATH` adds to the list.
sources: [docs, data, tools.json]

# Who writes the questions: rules (no model), local, openai:NAME, azure:DEPLOYMENT,
# databricks:ENDPOINT or ollama:NAME. Documents go only to a model that you name.
# model: openai:gpt-6-luna

# How many cases `generate` adds, and each category's weight.
# count: 80
# mix: {factual: 5, procedure: 2, out_of_scope: 1, ambiguous: 1, edge: 1}

# How a model should word the questions.
# personas: [a new hire, a team lead]
# question_guidelines:
#   - Ask as people do in chat, not as in an exam.

# A low bar for the builtin agent, which only searches the documents. Delete this list before you test a real agent:
# the default gate asks for a pass rate of 0.80 overall and in each group, such as SQL and tool calls.
thresholds: {fact_match: 0.5, behavior_match: 0.6, retrieval_recall: 0.8}
