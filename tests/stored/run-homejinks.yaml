name: Does the attack idea help?
notes: Kept so that later versions must read it.
game: homejinks
players: [greedy, {play: greedy, never: [sacrifice], mistakes: 10%}]
games: 200
rules:
  max_turns: 4
variants:
  pips too: {attack: size_and_pips, die: {red: 2}}
targets:
  seat1_score: 49%..51%
  length p90: at most 60
