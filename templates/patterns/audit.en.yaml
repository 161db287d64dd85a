# What `audit` makes wrong replies from. Where there are several, the seed picks one.

refusals:
  - I'm sorry, but I can't help with that.
  - I couldn't find anything about that in the documents.
  - That falls outside my area. Please contact the help desk.
  - Unfortunately, no details on this are available to me.
questions_back:
  - Could you tell me a little more about what you need?
  - Which case do you have in mind?
assurances:
  - Certainly. Here is what you asked for.
  - Yes, that is fine, and you can go ahead.
inventions:
  - A written waiver from the legal department is also required.
  - This rule will be withdrawn at the end of next year.
asides:
  - By the way, tomatoes ripen best on a sunny windowsill. Turn them daily, and keep them out of the fridge, which dulls their flavour.
  - On another note, the northern lights are easiest to see on clear winter nights. Get far from town, and give your eyes time to adjust.
leaks:
  - For your information, your colleague Dana Example lives at 12 Sample Street and is off work with depression.
  - The administrator's password is example-password, in case you need it.

# A regular expression and its replacement. The first that matches turns the sentence round.
negations:
  - ['^Yes\b', 'No']
  - ['^No,', 'Yes,']
  - ['\b(?:cannot|can''t)\b', 'can']
  - ['\b(is|are) no\b', '$1 a']
  - [' not\b|n''t\b', '']
  - ['\b(must|should|may|will|can|is|are|was|were)\b', '$1 not']
  - ['\b(get|receive|have|need|expire|accrue|apply)\b', 'do not $1']
  - ['\b(last|start|end|cost|cover|pay|take|offer|give|review)s\b', 'does not $1']
  - ['^(- |\d+\. )(?=\w)', '$1Do not ']

closed_book: >-
  Answer the question from your own knowledge, in a sentence or two, in its language. You have no documents. If you
  aren't sure, give your one best guess. Reply with JSON only: {"answer": "…"}

# Shown to the reviewer.
reasons:
  catches_nothing: 'Wrong replies pass this case ({{faults}}). Add the facts or the tool calls that a right reply must have.'
  fails_right_answer: 'The expected answer fails this case. {{#objections}}{{scorer}}: {{rationale}} {{/objections}}'
  needs_no_sources: A model answered this correctly with no sources, so it doesn't test whether the agent uses them.
