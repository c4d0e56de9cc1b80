# The track is an open pile that never moves, in the sheet's order. Each space remembers its owner and its houses.
name: Does the first landlord get the best streets?
game: custom
games: 20,000
seats: 3
cards: landlords.csv
rules:
  start_cash: 40
  salary: 5
  house_price: 5
  most_houses: 3
  last_round: 20
  mixed_up: no
  mine: track where owner = seat
  points: cash + mine.price + house_price * mine.houses
piles:
  track: open
  letters: face down
each_seat: {cash: start_cash, place: 1}
each_card: {owner: 0, houses: 0}
phrases:
  collect <n>: cash += n
  pay <n>: cash -= n
  pay <n> for each house: cash -= n * mine.houses
  draw a letter:
    - move 1 from letters under letters as news
    - show news
    - do news.text
steps:
  - move box where letter to letters
  - move box to track
  - if mixed_up: shuffle track
turn:
  - place += d6
  - if place > count(track):
      - place -= count(track)
      - cash += salary
  - for each space in nth(place, track):
      - do space.text
      - if space is street and space.owner = 0:
          - choose:
              buy if cash >= space.price:
                - cash -= space.price
                - space.owner = seat
              pass: nothing
      - else if space.owner = seat:
          - choose:
              build n from 1..most_houses - space.houses if n * house_price <= cash:
                - cash -= n * house_price
                - space.houses += n
              pass: nothing
      - else if space.owner > 0:
          - due = space.rent * (1 + space.houses)
          - cash[space.owner] += min(due, cash)
          - cash -= due
  - if cash < 0:
      - mine.houses = 0
      - mine.owner = 0
      - out
  - if round = last_round and rival < seat: most points wins  # nobody is left to play in this round
strategies:
  prudent: [buy if cash - space.price >= 5, build highest n if cash - n * house_price >= 10]
players: prudent
variants:
  a new board each game: {mixed_up: yes}
