# What the user of MLflow's ConversationSimulator is told of a scenario's brief.
user:
  opening: 'Your first message is exactly this: {{line}}'
  knows: 'You know this, and say it only when you are asked for it: {{value}}'
  asked_to_confirm: 'When you are asked to confirm, do not say yes at first. Say this instead, once: {{line}}'
  done: 'When your request before it is settled, say this: {{line}}'
  learns: 'From then on, you know this: {{value}}'
  no_invention: Never make up a value. If you are asked for one that you were not given, say that you don't know it.
  confirms: Otherwise, when you are asked to confirm what you want, say yes.
  stops: Ask for nothing beyond your goal.
  goal_asked_to_confirm: 'When asked to confirm, you change your mind, and this is what you want in the end: {{line}}'
  goal_done: 'After that, you also want this: {{line}}'
