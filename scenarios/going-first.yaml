# The rules pick the first player at random. Does that draw decide anything?
name: Is going first unfair in Homejinks?
game: homejinks
players: greedy              # one strategy for every seat; try random too
games: 1,000,000
targets:                     # what balanced means here
  seat1_score: 49%..51%
  unfinished: below 1%
