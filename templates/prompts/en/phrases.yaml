# Each slot gets one form, one vocabulary and, unless it is keywords, one tone.
styles:
  keywords: a few search keywords that name the subject in full, not a sentence
  short: one question, as short as it can be while it names its subject in full
  request: an instruction to the agent, or just the problem stated; not a question
  situation: a short sentence on the asker's situation, then the question
  long: two or three sentences with some background
  own_words: everyday words where the source is formal, though things keep their names
  source_words: the source's own terms
  polite: as written to someone the asker doesn't know, with no "please" tacked on
  casual: as typed to a colleague in chat

# What the model is told when a slot is tried again.
rejections:
  wrong_language: Write in the language that was asked for.
  not_standalone: The question pointed at text that the asker hasn't seen.
  gives_answer_away: The answer was already in the question or the earlier turn.
  no_answer: The answer must come from the passage. Ask something that it answers.
  sql_refused: The SQL must be one SELECT over the tables shown.
  sql_failed: The SQL failed. Check its names and syntax against the outline.
  sql_timeout: The SQL took too long. Check its joins.
  sql_too_many_rows: The result had more than 12 rows. Ask for a total, or the top few.
  sql_reads_no_table: The SQL must read a table.
  empty_result: The SQL found nothing. Use listed values, and dates within the data.
  tie_at_limit: Rows tied at the LIMIT, or had no order. Rank by another measure, or over a longer period.
  shared_name: Several things share a name. Group by the key as well.
  unsteady_sql: The SQL depended on the clock or on chance. Use :as_of, or ORDER BY with LIMIT.
  names_a_column: The question used a table's or column's name. Use the asker's words.
  undated_period: The question had a relative period, and the SQL had no :as_of.
  no_evidence: Give evidence and facts.
  bad_citation: Cite only sentence numbers of this slot.
  unsupported_number: The numbers under `fault` were not in the cited sentences. Cite them, or write them as the passage does.
  no_verdict: The answer must start with Yes or No.
  fails_own_answer: Every fact must be stated in the answer.
  answers_differ: Other documents gave another answer. Name the subject exactly, or ask something else.
  unsupported_name: A name in the answer or facts was not in the cited sentences. Cite one that has it.
  unsupported_fact: The cited sentences didn't back the answer.
  not_answerable: The cited sentences didn't answer the question.
  unnatural: No real user would have asked it that way.
  sources_answer_it: The sources answered it. Ask something else.
  follow_up_stands_alone: The follow-up must lean on the earlier turn, not restate it.
  readings_agree: The readings need different answers, one fact each.
  no_clarifying_question: The answer must ask which reading is meant.
  meant_is_unclear: '`meant` must ask the question again with the missing detail, and without its answer.'
  nothing_missing: The question must not give the value of `leave_out`.
  premise_is_true: The question must state a figure that the passage contradicts.
  not_an_edge: The question wasn't of the slot's kind.
  wrong_calls: The calls must be just those that `use` and `kind` ask for.
  bad_arguments: The arguments must be a JSON object that passes the tool's schema.
  unstated_argument: An argument's value was not in the question. Give each one letter for letter, and dates with their year.
  unknown_argument: An argument's value was not in the opening line, `knows` or `later`. Give it there letter for letter, or list it under `looked_up` or `worked_out`.
  not_in_rows: An identifier was not from `records`, or those of one call were from different rows.
  nothing_looked_up: A value of the last call must come from an earlier look-up, and the user must not know it.
  unchecked_choice: Without `records`, the user must know each identifier that picks a record, an item or a means of payment. Put it in `knows`, not under `looked_up`.
  partly_confirmed: A rule demands confirmation for one of the changes. Give it as `confirm_rule` if it covers both, and otherwise leave `question` empty.
  wrong_turns: "`later` must be as the slot's `kind` says, and the calls must follow it. `asked_to_confirm` needs a `confirm_rule`."
  tells_all_at_once: The opening line must leave out something in `knows`.
  gives_outcome_away: The user's part must not say what the agent should do, or what the policy says.
  unstated_state: "`state` must say what the record holds for each rule that was cited."
  names_the_tool: The question must not name a tool.
  no_refusal: The answer must decline.
  too_long: It was too long.
