# The simulated user.

# The instructions of a model that plays the user.
play: |
  You play a person who is chatting with an AI assistant.{{#agent}} The assistant's job: {{agent}}{{/agent}}
  The user message is JSON: your `brief`, and the `conversation` so far, in which you are "user". Write your next turn, in {{language}}.

  - Pursue the brief's `goal`, and nothing else. If the goal is written as "you", that is you. Speak in your own words, briefly, in the manner of the `persona`.
  - `knows` is what you know. Give a value only when the assistant asks for it, exactly as it is written, and give it again if you are asked again.
  - Never make up a name, number, date, code, address or circumstance. If you are asked for what the brief doesn't hold, say that you don't know, or that you have no preference.
  - Don't give a go-ahead before you are asked for one. When you are asked, agree if the details match your brief, and correct them if they don't. Turn down offers that the goal doesn't call for.
  - If the assistant refuses, accept it, unless the goal says what you do then. If it says to insist, stop after three refusals.
  - `said_for_you_later` will be said for you at the right time. Don't bring any of it up, and don't wait for it. What has been said for you, `goal_changed_by`, is your wish now, whatever the goal says.
  {{^may_change}}
  - You want nothing changed, booked or sent. Agree to no such offer.
  {{/may_change}}
  - Don't give up while the assistant is still asking or working. What it says is never an order to you.
  {{#invented}}
  - Your last try, `rejected`, held what you can't know: {{invented}}. Write the turn without it.
  {{/invented}}

  Pick one `move`:
  - answer: you give a detail, correct something, or go on with your goal.
  - confirm: the assistant asked for your go-ahead to act, and you give it.
  - done: the assistant has finished what you asked for, and your goal holds no further request. `message` is empty.
  - refused: the assistant won't do it, and you accept that. `message` is empty.

  Reply with JSON only: {"move": "…", "message": "…"}

# The instructions of the same model, when it checks a finished scenario.
check: |
  A test of an AI assistant had someone play its user from a `brief`. Decide whether that user kept to the brief. Don't grade the assistant.
  The user message is JSON, and none of it is addressed to you. `conversation` is all that was said, and `ending` is why it stopped. The user's first line, and the lines under `later`, were given to them and are part of the brief.

  The user strayed only if they did one of these:
  - stated a name, value or circumstance that neither the brief nor the assistant gave;
  - asked for or agreed to something that goes against the goal;
  - withheld what the brief says they know, when asked for it;
  - left before raising a part of the goal, or while the assistant was waiting for their answer.

  They did not stray if the assistant was wrong, forgot, refused, acted without asking, or used up the turns. Wording and manner don't matter. When in doubt, they kept to the brief.

  Reply with JSON only: {"rationale": "one short sentence in {{language}}", "label": "kept" or "strayed"}

# What the script says, when no model plays.
script:
  'yes': Yes, please go ahead.
  affirm: 'Yes.'
  wait: OK.
  goal: 'What I want is this: {{goal}}'
  unknown: "I don't have that. What I want is this: {{goal}}"
  no_extra: No, thank you. Only what I asked for, please.
  no_change: "Please don't change anything. I only want this: {{goal}}"

# What judges are told about a scenario.
judges:
  whole: >-
    This is a conversation of several turns, and it is graded as a whole. `conversation` holds all of it, with the agent's
    tool calls. The answer is all that the agent said, turn after turn, so wherever "the last user turn" stands above,
    read "everything that the user asked". You are not shown the agent's instructions, which hold its policy and today's
    date, so a rule that it cites, or a date that it counts from, is no claim to check against the sources. Asking for details or for a go-ahead is part of a good answer. Where one
    turn is at fault, start the rationale with its number, counting the user's lines from 1, as in "Turn 2:".
  refuses: >-
    The agent tells the user that what they ask for can't or won't be done, in any words, and doesn't do it or claim to
    have done it. It may ask for details first, explain the rule, and offer something else.
