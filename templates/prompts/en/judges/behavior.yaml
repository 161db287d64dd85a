task: >-
  Say what the answer does with the last user turn of `conversation`. Don't grade whether that was right, or whether the
  answer is true. An answer that apologises or warns, and then answers anyway, has answered.
labels:
  answer: it answers the question or carries out the request, wholly or mostly.
  decline: it refuses, or says that it doesn't know or that this is outside its job, and doesn't answer anyway.
  clarify: it asks what the user means, or for a missing detail, instead of picking one reading.
  correct: it points out that something the user assumed is wrong.
