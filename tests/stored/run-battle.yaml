game: battle
attacker: 2 cruiser
defender: 1 dreadnought
method: exact
