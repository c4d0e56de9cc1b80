game: hacan-sequence
games: 200
rounds: 2
rules:
  foil_chance: 10%
steps:                             # played in this order, every round
  - {player: 1, do: bribe}
