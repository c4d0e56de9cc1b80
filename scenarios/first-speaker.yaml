# Seat 1 starts as speaker, so it has the first pick of the strategy cards, and with it the first Empire.
name: Is the first speaker favoured in the Hacan mod?
game: hacan
games: 10,000
variants:
  seat 2 starts with 4 goods: {starting_goods: [1, 4]}
  an objective every round: {reveal_each_round: yes}
targets:
  seat1_score: 48%..52%
  unfinished: below 2%
