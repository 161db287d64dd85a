# How rules word questions about tables. sql-glossary.yaml gives the words for the columns.
#
# measure   revenue, number of orders, average price        most    the highest revenue, the most orders
# total     total revenue, number of orders, average price  least   the lowest revenue
# metric    revenue, units sold, as after "by"              whole   revenue, orders
# rows      orders (row: order)                             groups  regions (group: region)
# when      " in March 2026", or nothing                    where   " in the Online channel", or nothing
# is, has   in the past tense when there is a period        value   the figure that the SQL returned

# One of a shape's questions is chosen at random.
shapes:
  total:
    questions:
      - 'What {{is}} the {{total}}{{where}}{{when}}?'
      - 'Can you give me the {{total}}{{where}}{{when}}?'
      - 'I need the {{total}}{{where}}{{when}}.'
      - 'What {{is}} our {{total}}{{where}}{{when}}?'
    answer: 'The {{total}}{{where}}{{when}} {{is}} {{value}}.'
  count:
    questions:
      - 'How many {{rows}} {{do}} we have{{where}}{{when}}?'
      - 'How many {{rows}} {{are}} there{{where}}{{when}}?'
    answer: 'There {{are}} {{value}} {{rows}}{{where}}{{when}}.'
  average:
    questions:
      - 'What {{is}} the {{measure}}{{where}}{{when}}?'
      - 'Can you tell me the {{measure}}{{where}}{{when}}?'
    answer: 'The {{measure}}{{where}}{{when}} {{is}} {{value}}.'
  top:
    questions:
      - 'What {{are}} the top {{n}} {{groups}} by {{metric}}{{when}}?'
      - 'Which {{n}} {{groups}} {{have}} {{most}}{{when}}?'
      - 'Show me the top {{n}} {{groups}} by {{metric}}{{when}}.'
      - 'List the {{n}} {{groups}} with {{most}}{{when}}.'
    answer: 'The top {{n}} {{groups}} by {{metric}}{{when}} {{are}} {{list}}.'
  best:
    questions:
      - 'Which {{group}} {{has}} {{most}}{{where}}{{when}}?'
      - 'What {{is}} our top {{group}} by {{metric}}{{where}}{{when}}?'
    answer: '{{name}} {{has}} {{most}}{{where}}{{when}}: {{value}}.'
  worst:
    questions:
      - 'Which {{group}} {{has}} {{least}}{{when}}?'
      - 'Which {{group}} ranks last by {{metric}}{{when}}?'
    answer: '{{name}} {{has}} {{least}}{{when}}: {{value}}.'
  breakdown:
    questions:
      - 'Can you break down the {{total}}{{when}} by {{group}}?'
      - 'What {{is}} the {{measure}} for each {{group}}{{when}}?'
      - 'Show me {{metric}} by {{group}}{{when}}.'
    answer: 'By {{group}}, the {{measure}}{{when}} {{is}}: {{list}}.'
  growth:
    questions:
      - 'By what percentage did the {{total}}{{where}} change from {{before}} to {{period}}?'
      - 'What was the percentage change in the {{total}}{{where}} between {{before}} and {{period}}?'
      - 'How did the {{total}}{{where}}{{when}} compare with {{before}}, in percent?'
    answer: >-
      The {{total}}{{where}} {{#fell}}fell{{/fell}}{{^fell}}rose{{/fell}} by {{change}},
      from {{old}} in {{before}} to {{new}} in {{period}}.
    fact: '{{#fell}}Fell{{/fell}}{{^fell}}Rose{{/fell}} by {{change}}'
  peak:
    questions:
      - 'Which month of {{period}} had {{most}}{{where}}?'
      - 'In which month of {{period}} did we have {{most}}{{where}}?'
    answer: '{{name}} had {{most}}{{where}}: {{value}}.'
  trend:
    questions:
      - 'Show me the {{total}}{{where}} for each quarter of {{period}}.'
      - 'What was the {{total}}{{where}} in {{period}}, quarter by quarter?'
    answer: 'By quarter, the {{measure}}{{where}} in {{period}} was: {{list}}.'
  share:
    questions:
      - 'What percentage of {{whole}}{{when}} {{be}}{{where}}?'
      - 'What share of our {{whole}}{{when}} {{be}}{{where}}?'
    answer: '{{value}} of {{whole}}{{when}} {{be}}{{where}}.'
  distinct:
    questions:
      - 'How many different {{groups}} {{have}} at least one {{row}}{{when}}?'
    answer: '{{value}} different {{groups}} {{have}} at least one {{row}}{{when}}.'
  above:
    questions:
      - 'How many {{rows}}{{when}} {{have}} {{a_figure}} of more than {{limit}}?'
      - 'Count the {{rows}}{{when}} with {{a_figure}} above {{limit}}.'
    answer: '{{value}} {{rows}}{{when}} {{have}} {{a_figure}} above {{limit}}.'
  ranked_rows:
    questions:
      - 'Which {{n}} {{rows}}{{where}} have the highest {{figure}}?'
      - 'List the top {{n}} {{rows}}{{where}} by {{figure}}.'
    answer: 'The top {{n}} {{rows}}{{where}} by {{figure}} are {{list}}.'
  begun:
    questions:
      - 'How many {{rows}} {{began}}{{when}}?'
    answer: '{{value}} {{rows}} {{began}}{{when}}.'

phrases:
  count: 'number of {{name}}'
  count_most: 'the most {{name}}'
  count_least: 'the fewest {{name}}'
  sum_total: 'total {{name}}'
  average: 'average {{name}}'
  average_of: 'average {{row}} {{name}}'
  average_per: 'average {{name}} per {{row}}'
  most: 'the highest {{name}}'
  least: 'the lowest {{name}}'
  month: '{{month_name}} {{year}}'
  quarter: 'Q{{quarter}} {{year}}'
  year: '{{year}}'
  last_month: last month
  last_quarter: last quarter
  when: ' in {{period}}'
  when_always: ' overall'
  when_relative: ' {{period}}'
  where_place: ' in {{value}}'
  where_group: ' in the {{value}} {{name}}'
  where_named: ' for the {{name}} {{value}}'
  where_trait: ' where the {{name}} is "{{value}}"'
  item: '{{name}} ({{value}})'
  quarter_name: 'Q{{quarter}}'
  month_name: '{{month_name}}'
  guideline_figures: Gives figures from the data, rounded at most, and doesn't estimate or make up any
  guideline_period: 'Makes clear that the answer is for {{period}}'
  guideline_order: Lists them in the order of the ranking
  guideline_names: Gives names, not only ids or codes
  guideline_direction: Says whether it rose or fell

# Places that take "the".
with_article: [USA, US, UK, UAE, United States, United Kingdom, Netherlands, Czech Republic, Philippines]
