# Player 2 always has the last word, so player 1 never holds the Hacan when a round is counted.
name: What if both players bribe whenever they can?
game: hacan-sequence
rounds: 8
steps:
  - {player: 1, do: income, amount: 3}
  - {player: 2, do: income, amount: 3}
  - {player: 1, do: bribe}
  - {player: 2, do: bribe}
  - {player: 1, do: bribe}
  - {player: 2, do: bribe}
