game: hacan
players: [aggressive, greedy]
games: 1
rules:
  max_rounds: 2
