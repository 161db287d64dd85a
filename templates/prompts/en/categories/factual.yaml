write: One question that the passage answers with a specific fact.
check: It asks for a specific fact.
