write: A short conversation. Also write `earlier_question`, which names the subject, and `earlier_answer`, true
  to the passage (both are empty for other categories). `question` is a follow-up for a new fact that makes sense
  only after them, because it leaves the subject out. Evidence, answer and facts are for the follow-up.
check: The last question makes sense only after the earlier turns, and asks for something new. The evidence need
  only back the last answer.
