# Player 1 starts as the ally and spends Hacan ships freely. Each costly fight makes the next bribe dearer.
name: How soon does a careless ally lose the Hacan?
game: hacan-sequence
rounds: 6
start: {ally: 1, mistrust: [1, 3], trade_goods: [6, 2]}
rules:                             # two readings other than the usual ones
  foil_covers: any
  empire_point: on_success
steps:
  - {player: 1, do: income, amount: 2}
  - {player: 1, do: costly_raid, chance: 60%}
  - {player: 2, do: attack, chance: 50%}
  - {player: 1, do: costly_raid, chance: 60%}
  - {player: 2, do: empire, if: not allied}
  - {player: 1, do: bribe}
