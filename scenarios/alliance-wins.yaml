# That allies win more often would prove nothing, since whoever is ahead may court the Hacan more. So seat 1 is
# forbidden each way of using them in turn: what its score then loses is what that way was worth.
name: Does the alliance with the Hacan win games?
game: hacan
games: 10,000
variants:
  seat 1 never bribes: {players: [{play: greedy, never: [bribe]}, greedy]}
  seat 1 never raids: {players: [{play: greedy, never: [raid]}, greedy]}
  seat 1 never allies: {players: [{play: greedy, never: [bribe, empire_ally]}, greedy]}
  seat 1 courts them: {players: [hacan_courting, greedy]}
