game: pig.py
games: 500
variants:
  short: {goal: 10}
rules:
  goal: 12
