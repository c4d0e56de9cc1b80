# What four trade goods really buy: the bribe may be foiled, and the Hacan may leave in the status phase.
name: What does one bribe buy?
game: hacan-sequence
rounds: 1
start: {trade_goods: [4, 0]}       # one number for each player
steps:                             # played in this order, every round
  - {player: 1, do: bribe}
