# A raid costs trust when the Hacan lose half their force. The chance of that comes from the battle itself.
name: Can the Hacan's starting fleet raid every round?
game: hacan-sequence
rounds: 6
start: {ally: 1}
steps:
  - {player: 1, do: income, amount: 2}
  - {player: 1, do: bribe}
  - {player: 1, do: raid, hacan: "2 carrier, 1 cruiser, 2 fighter", enemy: "1 dreadnought, 1 destroyer"}
