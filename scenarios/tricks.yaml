# A turn is one trick, and the seat whose turn it is leads.
name: Is it worth having the first lead?
game: custom
seats: 4
cards: tricks.csv
rules: {hand_size: 7}
piles:
  deck: face down
  hand: each seat, secret
  trick: open
  won: open
each_seat: {points: 0, strength: 0}
steps:
  - move box to deck
  - for each seat: move hand_size from deck to hand
  - move 1 from deck under deck as turned
  - show turned
  - trumps = turned.suit
turn:
  - for each seat:
      - choose:
          play card from hand if not trick or card.suit = led or not hand has led:
            - if not trick: led = card.suit
            - move card to trick
            - if card.suit = trumps: strength = 100 + card.rank
            - else if card.suit = led: strength = card.rank
            - else: strength = 0
  - taker = leader(strength)
  - points[taker] += 1
  - move trick to won
  - if not hand: most points wins
  - next turn taker
strategies:
  eager:
    - play highest card.rank if not trick or card.suit = led
    - play lowest card.rank if card.suit = trumps
    - play lowest card.rank
players: eager
