game: custom
seats: 2
games: 4000
cards:
  Sword: {power: 9, cost: 1}
  Axe: {power: 4, cost: 1}
  Luck: {power: 1, cost: 0}
  Gloom: {power: 0, cost: 1}
piles: {market: open, deck: "each seat, face down", hand: "each seat, open"}
each_seat: {total: 0}
steps:
  - for each seat: copy box where power > 1 to market
  - for each seat: copy box where power <= 1 to deck
turn:
  - move 1 from deck to hand
  - choose:
      buy card from market: move card to hand
  - total = hand.power - hand.cost + d20
  - if seat = seats: most total wins
strategies:
  best: [buy highest card.power - card.cost]
players: best
variants:
  last week: {cards.sword.cost: 3}
