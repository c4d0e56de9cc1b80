game: pig.py
players: {play: search, budget: 10}
games: 200
rules:
  goal: 10
