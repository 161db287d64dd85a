task: >-
  Decide, passage by passage, whether what the agent retrieved helps to answer the last user turn of `conversation`.
  Grade each passage by itself.
labels:
  relevant: it holds all or part of what the answer needs.
  irrelevant: it doesn't, even if it is on the same topic.
