# The author wonders whether an attacker should also need more pips in the system than the target has.
name: Does the author's attack idea help?
game: homejinks
games: 500,000
variants:                    # each is the base plus these changes, played on the same dice
  pips too: {attack: size_and_pips}
  outnumber the fleet: {attack: largest >= target and pips > rival_pips}    # any formula will do
targets:
  seat1_score: 49%..51%
  unfinished: below 1%
