# Each change answers one of the findings. Together they favour seat 1, so a fourth gives seat 2 more goods.
name: Which rule changes would most improve the Hacan mod?
game: hacan
games: 8,000
variants:
  an objective every round: {reveal_each_round: yes}
  bribes go to the supply: {bribes_go_to: supply}
  no Checks and Balances: {banned_political_cards: [Checks and Balances]}
  all four:
    reveal_each_round: yes
    bribes_go_to: supply
    banned_political_cards: [Checks and Balances]
    starting_goods: [1, 5]
targets:
  seat1_score: 48%..52%
  ends_by_elimination: below 5%
  routs: below 25%
  long_games: below 1%
  goods_run_out: below 10%
