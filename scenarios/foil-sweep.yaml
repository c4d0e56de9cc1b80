# `analyzer run` draws the whole map; `analyzer tune` looks only for the smallest change that meets the target.
name: What keeps bribes from buying the Hacan outright?
game: hacan-sequence
games: 100,000
sweep:                       # one or two settings; every combination is played
  foil_chance: 0%..50%:10%
  bribe_cost: [3 + mistrust, 4 + mistrust, 5 + mistrust, 6 + mistrust]
targets:
  rounds_allied2: 3.5..4.5   # of 8 rounds
