write: One real need that takes a fact from each passage, as when one names a condition and the other says what
  follows from it. Not two questions joined by "and". Cite both passages, with a fact from each.
check: It is one need, and neither piece of evidence answers it alone.
