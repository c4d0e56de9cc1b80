# The game is written for two or three. With three, someone may be out long before the end.
name: Does Homejinks work with three players?
game: homejinks
seats: 3
games: 200,000
variants:
  random players: {players: random}    # does the answer depend on how the bots play?
targets:
  seat1_score: 32.3%..34.3%
  seat3_score: 32.3%..34.3%
  unfinished: below 1%
  wait p90: at most 30                 # nine times in ten, the first one out waits no more turns than this
