"""The claims about Homejinks."""

from findings.claims import Claim, Column, Range, Trial, above

GAMES = 100_000
RANDOM = Trial("Bot: `random`", bot={"play": "random"}, games=200_000)
CARELESS = Trial("Bot: `greedy`, 10% mistakes", bot={"mistakes": "10%"})
SEARCH = Trial("Bot: `search`, budget 200", bot={"play": "search", "budget": 200}, games=500)
PERFECT = Trial("Bot: `perfect`", bot={"play": "perfect"}, exact=True)
READINGS = tuple(
    Trial(f"Reading: `{rule}: {value}`", rules={rule: value})
    for rule, value in [
        ("must_act", "yes"),
        ("sacrifice", "as_well"),
        ("sacrifices_per_turn", 2),
        ("sacrifice_roll", "once"),
        ("sacrifice_roll", "turn"),
    ]
)
TWO_SEATS = (RANDOM, CARELESS, PERFECT, *READINGS)
THREE_SEATS = (RANDOM, CARELESS, SEARCH, *READINGS)

CLAIMS = (
    Claim(
        "going-first",
        "going-first",
        [
            Column("Seat 1's score", "seat1_score", above(0.5)),
            Column("Unfinished", "unfinished"),
            Column("Turns", "length"),
        ],
        TWO_SEATS,
        GAMES,
    ),
    Claim(
        "even-seats",
        "even-seats",
        [
            Column("Seat 1's score", "seat1_score", Range(0.49, 0.51)),
            Column("Unfinished", "unfinished"),
            Column("Turns", "length"),
        ],
        TWO_SEATS,
        GAMES,
    ),
    Claim(
        "connected",
        "connected",
        [
            Column("Unfinished", "unfinished", above(0.25), "connected"),
            Column("Change in unfinished", "unfinished", None, "connected", change=True),
            Column("Change in turns", "length", None, "connected", change=True),
        ],
        TWO_SEATS,
        GAMES,
    ),
    Claim(
        "attack-idea",
        "attack-idea",
        [
            Column("Change in unfinished", "unfinished", above(0), "pips too", change=True),
            Column("Change in turns", "length", above(0), "pips too", change=True),
            Column("Seat 1's share of the wins", "seat1_share_of_wins", None, "pips too"),
            Column("Change in wins from behind", "comebacks", None, "pips too", change=True),
        ],
        TWO_SEATS,
        GAMES,
    ),
    Claim(
        "three-players",
        "three-players",
        [
            Column("Unfinished", "unfinished", above(0.05)),
            Column("Seat 1's share of the wins", "seat1_share_of_wins"),
            Column("Seat 3's share of the wins", "seat3_share_of_wins"),
            Column("Turns that the first one out waits", "wait"),
        ],
        THREE_SEATS,
        GAMES,
    ),
)
