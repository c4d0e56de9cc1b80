"""What can be laid on a race until the round ends, by a card or a vote. Each is a bit of `Race.effects`."""

(
    OWN_SECONDARIES,  # may follow its own strategy cards, for no counter
    NO_SECONDARIES,
    PARALYSED,  # may not follow the card now being played
    NO_CARD_DRAWS,
    NO_PRODUCTION,
    ONE_DOCK,
    NO_TROOP_PURCHASES,
    NO_INVASIONS,
    ONLY_MECATOL,  # may invade only that planet
    NO_NEUTRAL_LANDINGS,
    TRUCE,  # may not activate enemy ships, or invade
    CONTAINED,  # a tactical action costs one more counter
    GOODS_GO_LEFT,
    NO_TECHNOLOGY,
    NO_TECHNOLOGY_PURCHASES,
    NO_GREEN,
    NO_YELLOW,
    SPONSORED,  # this and the next two last for one purchase
    BLACK_BOX,
    FOCUSED,
    DISGRACED,  # -1 on combat rolls
    GRAND_ARMADA,
    NO_VOTE,
    BOUGHT_FIGHTERS,  # at least two
    SACKED_LAST_DOCK,
) = range(25)
FOR_ONE_PURCHASE = 1 << SPONSORED | 1 << BLACK_BOX | 1 << FOCUSED

# What a card can add to one move: the bits of `Plan.boost`.
FLANK_SPEED, SILENT_RUNNING = 1, 2
