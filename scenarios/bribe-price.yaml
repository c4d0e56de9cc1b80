# Seat 1 courts the Hacan, and seat 2 never bribes. Bribes are too cheap if seat 1's score climbs far above
# what it is when nobody can afford one, and too dear if it sinks below that.
name: Is four trade goods the right price for a bribe?
game: hacan
players: [hacan_courting, {play: greedy, never: [bribe]}]
games: 5,000
variants:
  free: {bribe_cost: mistrust}
  two goods: {bribe_cost: 2 + mistrust}
  six goods: {bribe_cost: 6 + mistrust}
  eight goods: {bribe_cost: 8 + mistrust}
  no bribes: {bribe_cost: 99}
