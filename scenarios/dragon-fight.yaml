# The dragon is no seat: after each hero's turn, it plays the top card of its own deck.
name: Do the heroes win about half the time, however many they are?
game: custom
cooperative: yes
games: 20,000
seats: 3
cards: dragon-fight.csv
rules:
  hero_life: 12
  dragon_life: 10 * seats
piles:
  deck: each seat, face down, refills from discard
  hand: each seat, secret
  discard: each seat, open
  lair: face down, refills from spent
  spent: open
each_seat: {life: hero_life}
phrases:
  deal <n> damage:
    - wounds += n
    - if wounds >= dragon_life: win
  lose <n> life:
    - life -= n
    - if life <= 0: out
  each hero loses <n> life:
    - for each seat: lose n life
  any hero gains <n> life:
    - choose:
        heal hero from seats: life[hero] = min(life[hero] + n, hero_life)
  put the dragon's next card under its deck: move 1 from lair under lair
  discard a card at random: move 1 random from hand to discard
  the dragon heals <n>: wounds = max(wounds - n, 0)
steps:
  - move box where dragon to lair
  - for each seat:
      - copy box to deck
      - move 2 from deck to hand
turn:
  - move 1 from deck to hand
  - choose:
      play card from hand:
        - move card to discard
        - do card.text
  - move 1 from lair to spent as attack
  - do attack.text
strategies:
  steady:
    - play bandage if life <= 6
    - play heavy blow
    - play slash
    - heal lowest life[hero]
players: steady
sweep:
  seats: 1..4
targets:
  everyone_wins: 40%..60%
