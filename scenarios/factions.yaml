# Both seats send a card to each battle, unseen. The sweep plays every faction against every other.
name: Does any faction beat all the others?
game: custom
games: 20,000
seats: 2
cards: factions.csv
rules:
  sides: [elves, orcs]
  hand_size: 3
  battles: 7
piles:
  deck: each seat, face down, refills from discard
  hand: each seat, secret
  field: each seat, open
  discard: each seat, open
each_seat: {points: 0, might: 0, bonus: 0}
phrases:
  draw <n> cards: move n from deck to hand
  +<n> power in the next battle: bonus += n
  your rival discards a card at random: move 1 random from hand[rival] to discard[rival]
  return this to the top of your deck: move this on top of deck
steps:
  - for each seat:
      - copy box where faction = sides[seat] to deck
      - draw hand_size cards
turn:
  - for each seat: draw 1 card
  - choose together:
      send card from hand:
        - move card to field
        - might = card.power + bonus + d6
        - bonus = 0
  - if leader(might) > 0: points[leader(might)] += 1
  - for each seat:
      - do field.text
      - move field to discard
  - fought += 1
  - if fought = battles: most points wins
strategies:
  strongest: [send highest card.power]
players: strongest
sweep:
  sides.1: [elves, orcs, dwarves]
  sides.2: [elves, orcs, dwarves]
