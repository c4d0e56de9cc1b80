# Each game uses the basic cards and four of the ten special ones.
name: Does the game last as long with every market?
game: custom
seats: 2
cards: market-pool.csv
rules:
  specials: 4
  goal: 15
  points: estate.points
piles:
  chosen: open
  market: open
  estate: each seat, open
each_seat: {coins: 0}
phrases:
  gain <n> coins for each <kind>: coins += n * count(estate where it is kind)
steps:
  - move box where basic to market
  - copy specials random from kinds where special to chosen
  - for each pick in chosen: move box where it is pick to market
turn:
  - coins += 2 + estate.income
  - choose:
      buy card from market where cost <= coins:
        - coins -= card.cost
        - move card to estate
        - do card.text
      save: nothing
  - if points >= goal: last_round = 1
  - if last_round and seat = seats: most points, then most coins wins
strategies:
  grow then score:
    - buy highest card.income / card.cost if card.income > 0 and estate.income < 6
    - buy highest card.points if card.points > 0
players: grow then score
measures:
  rounds_with_palace: round given chosen has palace
  rounds_with_quarry: round given chosen has quarry
  rounds_with_neither: round given not chosen has palace and not chosen has quarry
