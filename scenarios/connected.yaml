# The author tried a "connected" rule for movement, and dropped it because the endgame went on and on.
name: Does connected movement make games endless?
game: homejinks
games: 200,000
variants:
  connected: {movement: connected}
targets:
  unfinished: below 1%
  length p90: at most 100
