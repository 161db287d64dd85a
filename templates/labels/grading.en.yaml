# The words for grading a run's answers, in the terminal, on the page and in Excel.
verdict:
  right: right
  wrong: wrong
  ungraded: not graded
count:
  right: '{{count}} right'
  wrong: '{{count}} wrong'
  disputed: '{{count}} disputed'
  ungraded: '{{count}} to grade'
ended:
  by_user: The user ended the conversation.
  max_turns: The conversation was stopped at its limit of turns.
  recorded: The answer was recorded, so the user could not reply to it.
grading:
  turn: 'Turn {{number}}'
  call: Call
  result: Result
  ending: End
  reply: The agent's answer
  steps: The agent's tool calls
  citations: The agent cites
  expected: Expected
  verdicts: Verdicts
  judge: The judge
  checks: Automatic checks
  ask_comment: Your comment. Worded as what a good answer does, it can become a guideline.
  ask_corrected_answer: What should the agent have said?
  waiting: 'Still to grade: {{count}}. Press Enter to go to them.'
  finished: Every answer is graded.
  summary: 'Run {{run}}: {{counts}}.'
  next: 'To test the judges against the grades, run:'
graded:
  right: ✓ Graded as right.
  wrong: ✗ Graded as wrong.
  remark: ✓ Saved with your grade.
  guideline: '✓ The case now has the guideline: {{text}}'
  guideline_known: The case already has that guideline.
  undo: Undid your last step.
hint:
  right: right
  wrong: wrong
  go_on: next
  ungraded: answers to grade
  comment: comment
  correct: correct it
  to_guideline: make it a guideline
  to_shared: shared guideline
help:
  right: The answer is right. Then the judge's verdict is shown
  wrong: The answer is wrong. Then the judge's verdict is shown
  go_on: Go on to the next answer that needs a grade
  ungraded: At the end, go to the answers still to grade
  comment: Comment on the answer that you graded
  correct: Write the answer that the agent should have given
  to_guideline: Make your comment a guideline of the case
  to_shared: Make your comment a guideline of the category, or of every case
column:
  reply: Agent's answer
  expected: Expected
  verdict: Grade
  to_guideline: Make it a guideline
  corrected_answer: Corrected answer
grade_sheet:
  name: Grades
  guide: How to grade
  'yes': 'yes'
  how: >-
    Read each question and the agent's answer, and choose right or wrong in the Grade column. Grey columns are only for
    reading. Leave a row empty if you can't tell. A conversation gets one grade, for all its turns together.

    You may add a comment, and the answer that the agent should have given.

    If your comment says what a good answer must do, choose yes beside it. It then becomes a guideline of that case.

    Type your name in the Reviewer column. Once is enough.

    Save the file as .xlsx and send it back. It is read with: casemill import FILE.xlsx
