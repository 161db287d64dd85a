# The words that only the review page has. It also uses those of en.yaml and grading.en.yaml.
web:
  title: casemill review
  tab_review: Cases
  tab_grading: Answers
  others: 'Also here: {{names}}'
  also: 'Also open for: {{names}}'
  showing: 'Showing: {{filter}}'
  run: 'Run {{run}}'
  facts: Facts that the answer must state, one to a line
  category: Category of the new case
  form_title: Every expectation, as YAML
  form_hint: Ctrl+Enter confirms, Esc cancels
  finished: Nothing is pending, and every decision is saved. Is a question missing? Add it.
  pending: 'Still pending: {{pending}}. Those that someone else has open are left to them.'
  last_answer: That was the last answer.
  waiting: 'Still to grade: {{count}}. Those that someone else has open are left to them.'
  thanks: Every grade is saved, so you can close this page.
  blind: Is this answer right? The judge's verdict appears once you have graded it.
  disputed: The reviewers disagree. Until they agree, this answer isn't used to test the judge.
  settle_first: Choose a side of the conflict first.
  not_saved: Not saved.
  stale: This has changed since it was shown. Look at it again, then decide.
  too_late: That step is no longer your last, or the server was restarted since.
  offline: The server can't be reached. What was shown as saved is safe.
  no_run: The server was started without --run, so there are no answers to grade.
  locked_title: You need a link to review.
  locked: This link is incomplete, has expired or was revoked. Open your link again, or ask for a new one.
button:
  keep: Keep
  drop: Drop
  skip: Skip
  edit: Edit
  form: All fields
  guidelines: Guidelines
  history: History
  undo: Undo
  previous: Previous
  next: Next
  filter: Filter
  search: Search
  bulk: Bulk
  add: Add a case
  cancel: Cancel
  end_search: End search
  pending: Go to the pending cases
  right: Right
  wrong: Wrong
  go_on: Next
  comment: Comment
  correct: Correct the answer
  to_guideline: Make it a guideline
  ungraded: Go to the answers to grade
  save: Save
  apply: Show
  close: Close
  retry: Try again
help:
  form: Edit every expectation, as YAML
  previous: Go back one
  next: Go forward one, whoever has it open
  end_search: End a search
