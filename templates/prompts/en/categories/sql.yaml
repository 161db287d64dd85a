write: Each item is one business question that one query answers.
check: A business question in a user's words. The evidence is SQL with its result. Answerable and supported only if
  that SQL computes just what the question asks, with the same measure, filters, period and count, and no join
  counts a row twice.
variants:
  count: how many there are of something, perhaps with a condition
  total: a total, for one period if the data has dates
  average: an average, overall or for each of a few groups
  top: the top one, three or five by a measure
  filter: a figure for the rows that meet two conditions
  share: one group's percentage of the whole
  join: a question that needs two or more tables
  growth: the change from one month, quarter or year to the next
  relative: a figure for "last month" or "last quarter", with `:as_of` in the SQL
