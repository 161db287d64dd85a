write: 'A question that leaves out the one detail on which the answer depends, so that it has two readings with
  different answers. Cite the evidence of each. Write one fact for each reading, as "reading: its answer". The answer
  asks which is meant and names the choices. Keep the missing detail out whatever the style. An agent may also
  answer every reading, so leave `guidelines` empty. Add the key `meant`: the same question with the detail put in,
  as the asker says it when asked back. It is the reading of the first fact, so put the less obvious reading first.'
check: It has two likely readings with different answers, so that asking back is better than guessing. It is answerable,
  supported and natural if the evidence backs each reading in the facts; vagueness is intended.
