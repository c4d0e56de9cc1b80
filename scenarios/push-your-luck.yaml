# Turn over cards until you leave with your haul, or meet the same danger twice and lose it.
name: When should a diver turn back?
game: custom
games: 20,000
seats: 1
cards:
  shell: {copies: 5, value: 1}
  coin: {copies: 4, value: 2}
  pearl: {copies: 2, value: 5}
  shark: {copies: 3, type: danger}
  eel: {copies: 3, type: danger}
rules:
  dives: 3
  enough: 6
piles:
  sea: face down
  haul: open
each_seat: {points: 0}
phrases:
  the dive ends:
    - move haul to sea
    - if round = dives: end game
    - end turn
steps:
  - move box to sea
turn:
  - while yes:
      - move 1 from sea to haul as found
      - if found is danger and count(haul where it is found) = 2: the dive ends
      - choose:
          dive: nothing
          surface:
            - points += haul.value
            - the dive ends
strategies:
  careful: [surface if haul has danger and haul.value >= enough, dive]
players: careful
sweep:
  enough: 0..12
