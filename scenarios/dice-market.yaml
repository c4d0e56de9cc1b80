# Roll two dice and pick one. Every building with that number pays its owner, whoever rolled it.
name: Does the first of four seats build the best town?
game: custom
games: 20,000
seats: 4
cards: dice-market.csv
rules:
  goal: 15
  wage: 1
  late_bonus: 0
  points: town.points
piles:
  market: open
  town: each seat, open
each_seat: {coins: 3 + late_bonus * (seat - 1)}
phrases:
  gain <n> coins: coins += n
  gain <n> coins for each <kind>: coins += n * count(town where it is kind)
  take <n> coins from each rival:
    - owner = seat
    - for each rival:
        - paid = min(n, coins)
        - coins -= paid
        - coins[owner] += paid
steps:
  - move box to market
  - for each seat: move 1 from market where farm to town
turn:
  - coins += wage
  - choose:
      use die from 2d6:
        - for each seat:
            - for each building in town where roll = die: do building.text
  - choose:
      buy card from market where cost <= coins:
        - coins -= card.cost
        - move card to town
      save: nothing
  - if points >= goal: win
strategies:
  builder:
    - use highest count(town where roll = die)
    - buy highest card.cost
players: builder
variants:
  late seats start richer: {late_bonus: 1}
targets:
  seat1_score: 22%..28%
