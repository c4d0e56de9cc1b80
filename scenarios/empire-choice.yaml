# Both primaries give a point. (a) adds a roll for the alliance, and (b) reveals an objective to both players.
name: Is Empire (a) always better than (b)?
game: hacan
games: 10,000
variants:
  seat 1 always takes (a): {players: [{play: greedy, never: [empire_objective]}, greedy]}
  seat 1 always takes (b): {players: [{play: greedy, never: [empire_ally]}, greedy]}
  both always take (a): {players: {play: greedy, never: [empire_objective]}}
  both always take (b): {players: {play: greedy, never: [empire_ally]}}
