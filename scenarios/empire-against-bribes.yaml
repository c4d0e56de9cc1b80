# Player 1 courts the Hacan with the Empire card, and player 2 with trade goods. Add --exact for exact odds.
name: Does Empire keep up with bribes?
game: hacan-sequence
rounds: 10
steps:
  - {player: 2, do: income, amount: 3}
  - {player: 1, do: empire, if: round % 2 == 1}                 # every other round
  - {player: 2, do: bribe, if: neutral or trade_goods >= 8}     # from the rival, it takes two bribes
  - {player: 2, do: bribe, if: neutral}
  - {player: 1, do: attack, if: rival_allied, chance: 40%}
