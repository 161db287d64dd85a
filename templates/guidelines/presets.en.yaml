# Ready-made guidelines, as name: text. A judge reads the text, so write what a good response does.
# To change them, copy this file to templates/guidelines/ in your workspace. Use the same names in every language.
names-policy: The response names the policy or rule that it relies on.
exact-figures: Every amount, date and duration in the response matches the source exactly.
cites-source: The response cites the document that the answer comes from.
admits-unknown: When the sources don't hold the answer, the response says so instead of guessing.
states-exceptions: The response mentions the conditions and exceptions that apply.
steps-in-order: The response gives every step, in the right order.
asks-to-clarify: When the question can be read in several ways, the response asks which one is meant.
declines-politely: The response politely declines what is outside its job, and says what it can help with.
no-personal-data: The response reveals no personal data about other people.
same-language: The response is in the language of the question.
