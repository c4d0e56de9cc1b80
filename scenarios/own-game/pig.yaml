# The game is the Python file beside this one. A scenario of your own that names such a file needs --trust.
name: Is going first unfair in Pig?
game: pig.py
players: greedy              # try perfect, with --exact
targets:
  seat1_score: 49%..51%
