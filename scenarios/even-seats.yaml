# As written, seat 1 scores about 53%. Starting both players with a large ship takes most of that edge away.
# Other starts give seat 2 an extra ship instead. This searches them, and takes the first listed that will do:
#   analyzer tune going-first --vary "start=[[medium], [medium]]; [[large], [large]]; [[small], [small, small]]"
name: Does a large starting ship even out Homejinks' seats?
game: homejinks
players: greedy
games: 1,000,000
rules:
  start: [[large], [large]]
targets:
  seat1_score: 49%..51%
  unfinished: below 1%
