# Should this fleet take on a war sun, and what would tip the odds? `analyzer rules battle` lists every setting.
name: Two dreadnoughts against a war sun
game: battle                 # exact; add  method: sample  to roll the dice instead
attacker: 2 dreadnoughts, 1 carrier, 3 fighters
defender: 1 war sun, 2 destroyers, 2 fighters
variants:                    # each is the base plus these changes
  assault cannon: {attacker_mods: assault_cannon}
  under PDS fire:
    defender: 1 war sun, 2 destroyers, 2 fighters, 2 pds
  two rounds only: {max_rounds: 2}             # then one side retreats
  weaker war sun: {war_sun_dice: 2}            # each unit's value, dice and cost is a setting
