"""Games that a bot learns in a moment, and whose best play is plain."""

LEARNED = {"play": "learned", "practice": 2000}


def purse(ending="most points wins", gold="points += 2 + d6", **keys):
    """In each of four rounds a seat takes gold or copper. Gold is better."""
    return {
        "game": "custom",
        "seats": 2,
        "each_seat": {"points": 0},
        "turn": [
            {"choose": {"gold": gold, "copper": "points += d6"}},
            {"if round = 4 and seat = seats": ending},
        ],
        "strategies": {"poor": ["copper"], "rich": ["gold"]},
        "games": 2000,
    } | keys


def pointless(**keys):
    """Its choices change nothing."""
    return purse(gold="points += d6", **keys)


def orchard(**keys):
    """A tree bears fruit in each later round, so it pays to plant in the first six rounds of twelve or so."""
    return {
        "game": "custom",
        "seats": 2,
        "cards": {"tree": {"fruit": 1, "price": 0}, "basket": {"fruit": 0, "price": 6}},
        "piles": {"shop": "open"},
        "each_seat": {"points": 0, "trees": 0},
        "steps": ["move box to shop"],
        "turn": [
            "points += trees + d20",
            {"choose": {"buy card from shop": ["trees += card.fruit", "points += card.price"]}},
            {"if round = 12 and seat = seats": "most points wins"},
        ],
        "strategies": {"planter": ["buy tree"]},
        "players": "planter",
        "games": 2000,
    } | keys
