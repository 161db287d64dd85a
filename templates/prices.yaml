# US dollars for a million tokens: OpenAI's list prices, as third parties quoted them from March to June 2026.
# Cached input is counted at the full rate. Azure and Databricks rates depend on your contract, so none is listed.
# To add a model or correct a rate, use `prices` in casemill.yaml.
prices:
  openai:gpt-4.1: {input: 2, output: 8}
  openai:gpt-4.1-mini: {input: 0.4, output: 1.6}
  openai:gpt-4.1-nano: {input: 0.1, output: 0.4}
  openai:gpt-4o: {input: 2.5, output: 10}
  openai:gpt-4o-mini: {input: 0.15, output: 0.6}
  openai:gpt-5: {input: 1.25, output: 10}
  openai:gpt-5-mini: {input: 0.25, output: 2}
  openai:gpt-5-nano: {input: 0.05, output: 0.4}
  openai:gpt-5.1: {input: 1.25, output: 10}
  openai:gpt-5.4: {input: 2.5, output: 15}
  openai:o3: {input: 2, output: 8}
