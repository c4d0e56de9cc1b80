game: battle
attacker: 1 cruiser
defender: 1 destroyer
