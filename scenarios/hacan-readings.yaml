# The mod leaves these open. `analyzer readings hacan` flips them all too, and ranks them by their effect.
name: Which readings of the Hacan mod matter?
game: hacan
games: 4,000
variants:
  Empire scores only on success: {empire_point: on_success}
  the ally cannot take Empire (a): {empire_when_allied: no}
  any bribe can be foiled: {foil_covers: any}
  one bribe a round: {bribe_again: no}
  no limit on goods: {goods_supply: none}
  no redistribution: {redistribute: no}
  fast ships keep their speed: {gate_move: at_least_two}
  allies pass each other: {ally_passage: yes}
  mistrust for each battle: {mistrust_per: battle}
  casualties for each battle: {casualties_over: battle}
  damage is a casualty: {damage_counts: yes}
  an offence at the cap counts: {offence_at_cap: blocks_decay}
  the Hacan sit after seat 1: {hacan_seat: after_1}
  cardless Hacan follow the speaker: {cardless_hacan: after_speaker}
  cardless Hacan act last: {cardless_hacan: last}
  any fire is a fight: {costly_fights_need: any_fire}
  a lost Trade pays nothing: {lost_trade_pays: no}
