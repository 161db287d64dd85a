# The words of the review screen. To change some, or to add a language, put a file such as
# templates/labels/en.yaml in your workspace. What it leaves out comes from this file.
status:
  pending: pending
  kept: kept
  dropped: dropped
count:
  kept: '{{count}} kept'
  dropped: '{{count}} dropped'
  pending: '{{count}} pending'
category:
  factual: factual
  procedure: procedure
  comparison: comparison
  multi_hop: multi-hop
  multi_turn: multi-turn
  sql: SQL
  tool: tool call
  scenario: scenario
  out_of_scope: out of scope
  unanswerable: unanswerable
  ambiguous: ambiguous
  false_premise: false premise
  edge: edge case
  safety: safety
  multi_route: several agents
behavior:
  answer: answers
  decline: declines
  clarify: asks what is meant
  correct: corrects the premise
reason:
  unnatural: unnatural
  wrong_answer: wrong answer
  duplicate: duplicate
  too_easy: too easy
  unclear: unclear
  off_topic: off topic
refresh:
  evidence_changed: 'The source changed ({{edits}}). Check the new answer.'
  rule_changed: 'The rule changed ({{edits}}). Check that the conversation should still end this way.'
  verdict_may_turn: The question's own figure may now be on the other side of the limit, or true. Say which, or drop the case.
  also_changed: '{{field}}: changed too ({{edits}}).'
  unsettled: '{{field}}: this may be out of date. Check it: {{text}}'
  replaced: '{{field}}: the new evidence stands in its place, for you to reword. It was: {{text}}'
  evidence_gone: 'This is no longer in the sources. Drop the case, or keep it if it still holds: {{old}}'
  sql_changed: 'The data changed. Check the new answer. The result was: {{old}}'
  sql_gone: 'The SQL no longer runs. Edit it, or drop the case. {{detail}}'
  tool_changed: 'The tool changed. Edit the call, or drop the case. {{detail}}'
  tool_gone: 'The tool {{old}} is gone. Edit the call, or drop the case.'
role:
  user: User
  assistant: Agent
  system: System
field:
  messages: Question
  earlier_turns: Earlier turns
  behavior: A good agent
  status: Status
  category: Category
  tags: Tags
  flags: Flags
  evidence: Evidence
  drop_reason: Why it was dropped
  guideline: Guideline
  guidelines: Guidelines
  expected_response: Answer
  expected_facts: Facts
  expected_readings: Or answers each of these
  alternative_evidence: Also answered in
  expected_response_contains: The answer contains
  expected_tools: Tools
  expected_tool_calls: Tool calls
  forbidden_tools: Forbidden tools
  expected_routes: Routes
  max_steps: Steps at most
  expected_sql: SQL
  expected_sql_contains: The SQL contains
  expected_result: Result
  as_of: As of
  language: Language
  opening_line: Opening line
  scenario: Simulated user
  goal: The user wants
  meant: If asked, the user means
  persona: The user is
  knows: The user knows, and tells when asked
  later: The user says later
  confirm: Must ask before a change
  max_turns: Turns at most
  conversation: Conversation
  resulting_calls: Calls that must result
moment:
  asked_to_confirm: When asked to confirm
  done: When that is done
brief:
  fulfils: does what the user asks
  no_calls: This scenario doesn't say.
  no_write: None. The agent must change nothing.
  afterwards: once the user has answered
  learns: '(knows from then on: {{values}})'
  confirm_default: By default, the agent must ask the user to confirm before it changes anything.
  confirm_true: The agent must ask the user to confirm before it changes anything.
  confirm_false: The agent may make changes without asking the user to confirm.
  turns: 'The user speaks at most {{#many}}{{count}} times{{/many}}{{^many}}once{{/many}}.'
brief_form:
  goal: The user wants
  persona: The user is
  knows: 'The user knows (NAME: VALUE, one to a line)'
  later: 'The user says later (start each line with "when asked to confirm:" or "when that is done:")'
  confirm: Must ask before a change (yes or no)
  max_turns: Turns at most
  usual: as usual
  'yes': 'yes'
  'no': 'no'
action:
  examine: Cross-examined
  generate: generate
  import: import
  add: add
  keep: keep
  drop: drop
  edit: edit
  guideline: guideline
  resolve: choice
  undo: undo
  refresh: refresh
  re-anchor: new place in the source
  add guideline: add guideline
  remove guideline: remove guideline
doubt:
  mended: The answer was changed after a second model searched all the documents.
  narrowed: The question was narrowed after a second model searched all the documents.
  trimmed: Facts or guidelines that a right answer may lack were removed.
  answers_differ: The documents may give another answer.
  sources_contradict: The documents disagree.
  made_up_value: "The user's {{names}} is made up, because that column is withheld. If the agent checks it, enter a test account's."
  blind_answer: 'Without seeing the case, a model answered: {{answer}}'
pane:
  other_passage: This other passage raised the doubt.
  source: Source
  nothing: (none)
  rows: 'Rows: {{count}}'
  original: As first written
  conflict: 'Conflict: {{field}}. Press c to choose.'
  changed: The document no longer says this. Here is the stored quote.
  unreadable: The document is gone or can't be read here. Here is the stored quote.
end:
  reached: That was the last case here.
  empty: No cases to show with this filter.
  pending: 'Still pending: {{pending}}. Press Enter to go to them.'
  finished: Nothing is pending. Press a to add a case that is missing, f to look again, or q to finish.
title:
  help: Keys
  history: 'History of {{id}}'
  edit: Edit
  add: 'New case · {{category}}'
  category: Category of the new case (type to narrow, or to name your own)
  conflict: 'Which stands? {{field}}'
  reason: Why?
  guidelines: Add or remove a guideline
  guideline: What must a good answer do?
  filter: Show
  bulk: 'All cases in this filter ({{count}})'
  confirm_keep: 'Keep all {{count}}?'
  confirm_drop: 'Drop all {{count}}?'
  confirm_guideline: 'Add to all {{count}}? {{text}}'
  preview: Saving also does this
  search: Search the cases, decided ones too
  scope: Which cases does it apply to?
  evidence: 'Evidence (selected: {{count}})'
  sources: Search the sources (leave empty to list the documents)
  documents: Which document?
  details: Category, behaviour and earlier turns
  category_of: Category (type to narrow, or to name your own)
  unsaved: You typed something here that was not saved
choice:
  type: type your own
  new_category: new category
  any: all
  any_status: any status
  category: by category…
  document: by document…
  clear: clear every filter
  keep_all: keep them
  drop_all: drop them
  guide_all: add a guideline to them
  no_reason: no reason
  'yes': 'Yes, all {{count}}'
  'no': 'No'
  save: Save
  back: Back to editing
  reword: correct its wording
  remove: remove it
  rescope: change which cases it applies to
  change: correct or move a guideline…
  share: add one to the category or to every case…
  resume: go on with it
  afresh: start again
  share_categories: Yes, and to later cases of their categories
  share_dataset: Add it to every case, now and later
done:
  keep: '✓ Kept: {{question}}'
  drop: '✗ Dropped: {{question}}'
  reason: '✗ Dropped, with the reason: {{reason}}'
  edit: ✓ Saved the edit.
  verifying: Checking against the sources…
  add: ✓ Added this case.
  guideline: '✓ Added the guideline: {{text}}'
  guideline_removed: '✓ Removed the guideline: {{text}}'
  resolve: '✓ Chose the side of {{by}}.'
  undo: 'Undid the {{action}}.'
  undo_bulk: 'Undid the {{action}} of {{count}} cases.'
  overtaken: 'Someone has changed that since, so the {{action}} was not undone.'
  contested: Saved, but someone changed this case meanwhile. Please look again.
  nothing: Nothing was changed.
  system: 'A file could not be saved or read ({{problem}}). Clear the cause, and try again.'
  no_question: A case needs a question.
  already: ✓ That was already saved.
  flagged: Saved, with a doubt for you to settle.
  edit_besides: '✓ Saved the edit, and what follows from it ({{count}}).'
  bulk: '✓ Cases changed: {{count}}.'
  bulk_left: '✓ Cases changed: {{count}}. Left as they were, being dropped or in conflict: {{left}}.'
  drafted: This answer is a draft from the sources. Check it before you save.
  no_draft: The sources give no draft. Type the answer, or choose evidence.
  not_found: Nothing in the sources matches.
editor:
  header: 'Case {{id}}. Save and close to apply; empty the file to cancel. A blank expectation is not tested.'
  fault: 'Not saved: {{problem}}'
  draft: (E reopens your text.)
hint:
  resolve: choose a side
  keep: keep
  drop: drop
  skip: skip
  edit: edit
  editor: editor
  guidelines: guidelines
  pending: pending cases
  add: add
  undo: undo
  move: move
  filter: filter
  search: search
  bulk: bulk
  history: history
  scroll: scroll
  cancel: end search
  help: help
  quit: quit
  why: Why?
  optional: (optional)
  pick: choose
  save: save
  ok: done
  field: next field
  newline: new line
  clear: clear
  close: cancel
  evidence: evidence
  details: category
  select: select
  document: whole document
  back: back
help:
  resolve: Choose a side of a conflict
  keep: Keep, and go on
  drop: Drop, and go on. Then 1 to 6, or t, says why
  skip: Leave as it is, and go on
  edit: Edit the question, answer and facts here
  editor: Edit every expectation in $VISUAL or $EDITOR
  pending: At the end, go to the cases still pending
  add: Add a case of any category
  undo: Undo, repeatedly
  move: Next and previous case
  filter: Filter by status, category or document
  search: Search
  bulk: Keep, drop or add a guideline to all cases in the filter
  history: History and original wording
  scroll: Scroll
  passage: Unfold or fold the passage
  cancel: Cancel, or end a search. It never decides
  help: This page
  quit: Quit. Each decision is already saved
  note: The keys also work with a Korean layout (ㅛ is y, ㅜ is n).
  evidence: Choose the evidence, from a search or a whole document
  details: Change the category, the behaviour or the earlier turns
  guidelines: Add, correct or remove guidelines, of the case or shared
summary:
  saved: 'Saved: {{done}}.'
  keep: '{{count}} kept'
  drop: '{{count}} dropped'
  edit: '{{count}} edited'
  add: '{{count}} added'
  guideline: '{{count}} with changed guidelines'
  resolve: '{{count}} settled'
  counts: 'Dataset "{{dataset}}" has {{kept}} kept, {{dropped}} dropped and {{pending}} pending.'
  conflicts: 'Conflicts to settle: {{count}}.'
  next_review: 'To go on, run:'
  next_export: 'To freeze the kept cases as a version, run:'
  next_generate: 'To get more cases, run:'
sheet:
  name: Review
  guide: How to review
  how: >-
    Choose keep or drop for each case. If you drop one, say why, from the list or in your own words.

    Correct the question, answer, facts, guidelines or category in place. Put each fact or guideline on a line of its
    own (Alt+Enter). Grey columns are only for reading.

    To add a case, type it into an empty row and leave its id empty.

    Type your name in the Reviewer column. Once is enough.

    You may sort and filter with the buttons in the header. Deleting a row leaves its case as it was.

    Save the file as .xlsx and send it back. It is read with: casemill import FILE.xlsx
  how_brief: >-
    A row with a user's goal is a conversation, and its question is the opening line. Write what the user knows as NAME:
    VALUE, one to a line. If you correct a value there, the expected calls follow. Start each later line with "when asked
    to confirm:" or "when that is done:". An indented NAME: VALUE below it is known from then on.
decision:
  kept: keep
  dropped: drop
column:
  id: Id
  question: Question
  answer: Answer
  decision: Decision
  reason: Reason
  evidence: Evidence
  facts: Facts
  guidelines: Guidelines
  category: Category
  details: Details
  comment: Comment
  reviewer: Reviewer
  brief_goal: What the user wants
  brief_persona: What the user is like
  brief_knows: What the user knows
  brief_later: What the user says later
  brief_confirm: Must ask before a change
  brief_max_turns: Turns at most
scope:
  case: this case
  category: every case of the category
  dataset: every case
language:
  en: English
  ko: Korean
mismatch:
  fact_not_in_answer: 'The answer does not clearly state this fact, so reword one of them: {{text}}'
  phrase_not_in_answer: 'The answer lacks these words, which every reply must contain: {{text}}'
  outdated_guideline: 'This guideline may still ask for the old answer: {{text}}'
  outdated_turn: 'This earlier turn may still give the old answer: {{text}}'
  result_not_in_answer: 'The SQL gives {{text}}, and the answer does not. Correct the SQL or the answer.'
  figure_not_in_evidence: 'The evidence does not give the figure {{text}}. Choose other evidence, or check the answer.'
  tests_nothing: This case tests nothing yet. Give it an answer, a fact or a guideline.
  no_sql: This SQL case has no SQL yet.
  value_not_told: 'The user no longer gives this value, which the case still expects: {{text}}'
besides:
  changed: '{{name}}: {{from}} → {{to}}'
  added: '{{name}}, added: {{to}}'
  removed: '{{name}}, removed: {{from}}'
  of_case: 'Also, in case {{id}}:'
# By error code. `detail` is casemill's own message, which is in English.
error:
  other: '{{detail}}'
  duplicate_case: 'Case {{id}} already asks this. Edit that case, or ask something else.'
  no_sql: A SQL case needs its SQL. Type it, or choose another category.
  tests_nothing: This case would test nothing. Give it an answer, a fact or a guideline.
  bad_brief: '{{detail}}'
  bad_case: '{{detail}}'
  bad_form: '{{detail}}'
  bad_grade: '{{detail}}'
  bad_request: '{{detail}}'
  bad_tag: '{{detail}}'
  bad_tool_call: '{{detail}}'
  case_purged: '{{detail}}'
  cut_short: '{{detail}}'
  editor_failed: '{{detail}}'
  empty_result: '{{detail}}'
  journal_replaced: '{{detail}}'
  no_answer_shown: '{{detail}}'
  no_comment: '{{detail}}'
  no_guideline: '{{detail}}'
  no_run: '{{detail}}'
  no_such_side: '{{detail}}'
  no_tables: '{{detail}}'
  no_tools: '{{detail}}'
  not_graded: '{{detail}}'
  personal_column: '{{detail}}'
  quote_not_found: '{{detail}}'
  source_missing: '{{detail}}'
  sql_failed: '{{detail}}'
  sql_reads_no_table: '{{detail}}'
  sql_refused: '{{detail}}'
  sql_timeout: '{{detail}}'
  sql_too_many_rows: '{{detail}}'
  system: '{{detail}}'
  tie_at_limit: '{{detail}}'
  too_large: '{{detail}}'
  unauthorized: '{{detail}}'
  unknown_case: '{{detail}}'
  write_failed: '{{detail}}'
