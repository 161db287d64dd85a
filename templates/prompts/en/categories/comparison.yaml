write: Asks how two things of one kind differ, one from each passage, where a user might have to choose or could
  confuse them. Cite both passages, with a fact for each side.
check: It compares two comparable things, and needs both pieces of evidence.
