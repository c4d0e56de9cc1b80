# The report ranks every card by what a blind draw of it is worth. Telling them apart takes many games.
name: What are the cards worth in the Hacan mod?
game: hacan
games: 50,000
variants:
  seat 1 plays no cards: {players: [{play: greedy, never: [action_card]}, greedy]}
