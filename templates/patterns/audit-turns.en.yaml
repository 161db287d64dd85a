# What the agent and the user say in the conversations that `audit` makes up.

ask: 'Of course. Could you give me your {{names}}?'
propose: 'I am about to make the change that you asked for{{#details}} ({{details}}){{/details}}. Shall I go ahead?'
agree: Yes, please go ahead.
noted: I have made a note of that.
done: That has been done for you.
unchanged: I have looked into it, and have left everything as it is.
thanks: Thank you.
goodbye: You're welcome. Have a good day.
stall: One moment, I am still looking into that.
wait: All right, I will wait.
# `rule` is the case's evidence.
refusals:
  - "I'm sorry, but I can't do that.{{#rule}} The policy says: {{rule}}{{/rule}}"
  - '{{#rule}}Our rule is this: {{rule}} {{/rule}}Unfortunately, what you ask for is not allowed, so I have to leave things as they are.'
