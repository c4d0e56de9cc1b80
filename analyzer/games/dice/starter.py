"""The file that `analyzer new dice` writes."""

STARTER = """\
# A duel with a die of your own. Change it a line at a time: `analyzer check` finds slips, and `analyzer replay`
# shows whether it means what you meant. For other starts, see `analyzer new dice --like risk-attack`.
name: Does striking first win the duel?
game: dice
seats: 2

# Your settings. Each is a number, yes or no, a formula, or a table such as {1: 38, 2..5: 0}.
rules:
  health: 8
  attack_dice: 3
  block_chance: 25%

# Your dice, as a list of faces, or as {face: copies}. Decks are written the same way, under decks:.
dice:
  attack: [miss, miss, miss, axe, axe, axe axe]

# The numbers that each seat has, with their start. wounds is the mover's, and wounds[rival] the next seat's.
each_seat: {wounds: 0}

# What each seat plays in turn. For something that is played only once, write steps: instead.
turn:
  - hits = attack_dice attack count axe
  - if hits > 0 and chance(block_chance): hits -= 1
  - wounds[rival] += hits
  - if wounds[rival] >= health: win

# What to find out, besides who wins. Each is read as the game stops.
measures:
  winners_wounds: wounds[winner] given winner > 0
  unscathed: wounds[winner] == 0 given winner > 0

# Each variant is the above plus its own changes, played on the same dice.
variants:
  head start: {each_seat: {wounds: 2 - seat}}

# What balanced means to you.
targets:
  seat1_score: 45%..55%
"""
