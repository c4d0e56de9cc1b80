name: First to 6
game: dice
seats: 2
games: 200
rules:
  goal: 6
each_seat: {points: 0}
turn:
  - points += d6
  - if points >= goal: win seat
variants:
  longer: {goal: 8}
