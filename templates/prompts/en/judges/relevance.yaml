task: >-
  Decide whether the answer addresses the last user turn of `conversation`. Don't grade whether it is true or complete.
  A refusal or a question back is relevant if it is about what the user asked.
labels:
  relevant: it addresses the question, and keeps to it.
  padded: it addresses the question, but much of it is about things that weren't asked. Name them.
  irrelevant: it is about something else, or says nothing.
