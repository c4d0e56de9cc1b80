game: pig.py
games: 200
rules:
  goal: 6
sweep:
  goal: 6..8
