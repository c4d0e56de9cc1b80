game: homejinks
games: 500
sweep:
  max_turns: [10, 20]
targets:
  length: below 25
