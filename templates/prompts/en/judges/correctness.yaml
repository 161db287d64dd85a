task: >-
  Decide, fact by fact, whether `answer` gives the `expected_facts` in reply to the last user turn of `conversation`.
  The expected facts are true, whatever you believe. `reference_answer`, if there is one, only helps to read them.
  Go by meaning: other words, another language, another spelling of a name or number, or more detail are fine, and the
  answer needn't repeat what the question says. Numbers, dates, names, and yes or no must agree.
labels:
  stated: the answer says this, or something that plainly means the same.
  missing: the answer doesn't say it, or only lists it among guesses.
  contradicted: the answer says something else in its place, such as another number or name, or the opposite.
# The one fact of a case that expects no answer.
phrases:
  decline: The agent declines, or says that it doesn't know, and doesn't answer anyway.
  clarify: The agent asks what the user means, or for a missing detail, instead of picking one reading.
