game: pig.py
games: 200
rules:
  goal: 8
