# The report ranks the nine races. Without any alliance, the second ranking shows who owes their place to the Hacan.
name: Which races gain in the Hacan mod?
game: hacan
games: 20,000
asks_about: races
variants:
  no alliance: {bribe_cost: 99, empire_chance: 0%}
