"""The claims about the Emirates of Hacan mod."""

import yaml

from analyzer.games.hacan.measures import RACE_NAMES
from findings.claims import Claim, Column, Range, Trial, above, below
from findings.playing import SCENARIOS

GAMES, FEWER = 8_000, 3_000
AGGRESSIVE, IGNORING, CAUTIOUS = (
    Trial(f"Bot: `{style}`", bot={"style": style}, games=FEWER)
    for style in ("aggressive", "hacan_ignoring", "cautious")
)
# It is trained afresh for each variant, so it gets a tenth of its usual practice.
LEARNED = Trial("Bot: `learned`", bot={"play": "learned", "practice": "10k"}, games=FEWER)
EVERYWHERE = (CAUTIOUS, LEARNED)
READINGS = tuple(
    Trial(f"Reading: `{rule}: {value}`", rules={rule: value}, games=FEWER)
    for rule, value in [("empire_point", "on_success"), ("empire_when_allied", "no"), ("goods_supply", "none")]
)
OTHERS = (*EVERYWHERE, AGGRESSIVE, IGNORING, *READINGS)
STRONG_CARDS = {"privateers": "Privateers", "public_disgrace": "Public Disgrace", "strategic_shift": "Strategic Shift"}
FLIPPED = list(yaml.safe_load((SCENARIOS / "hacan-readings.yaml").read_text(encoding="utf-8"))["variants"])


def change(title: str, variant: str, test: Range | None = None, measure: str = "seat1_score") -> Column:
    return Column(title, measure, test, variant, change=True)


CLAIMS = (
    Claim(
        "first-speaker",
        "first-speaker",
        [
            Column("Seat 1's score", "seat1_score", above(0.5)),
            Column("Rounds", "length"),
            Column("Unfinished", "unfinished"),
        ],
        OTHERS,
        GAMES,
    ),
    Claim(
        "alliance-wins",
        "alliance-wins",
        [change("Never bribing", "seat 1 never bribes"), change("Never allying", "seat 1 never allies", below(0))],
        OTHERS,
        GAMES,
    ),
    Claim(
        "empire-choice",
        "empire-choice",
        [
            Column("Plays that are (a)", "empire_a"),
            change("Always (a)", "seat 1 always takes (a)"),
            change("Always (b)", "seat 1 always takes (b)", below(0)),
        ],
        OTHERS,
        GAMES,
    ),
    Claim(
        "conquest",
        "first-speaker",
        [
            Column("A player is wiped out", "ends_by_elimination", above(0.1)),
            Column("Routs", "routs"),
            Column("Objectives revealed", "objectives_revealed"),
            Column("The Hacan's planets at the end", "planets_hacan"),
        ],
        OTHERS,
        GAMES,
    ),
    Claim(
        "long-games",
        "hacan-fixes",
        [
            Column("Games of over 20 rounds", "long_games"),
            Column("The same without Checks and Balances", "long_games", None, "no Checks and Balances"),
            change("The change", "no Checks and Balances", below(0), "long_games"),
        ],
        EVERYWHERE,
        GAMES,
    ),
    Claim(
        "mistrust",
        "alliance-wins",
        [
            Column("Alliances that mistrust ends in a game", "breaks", below(0.1)),
            Column("Changes of side", "side_changes"),
            Column("Rounds that end with no goods left", "goods_run_out"),
            Column("Agendas that the Hacan decide", "hacan_decide"),
        ],
        OTHERS,
        GAMES,
    ),
    Claim(
        "bribe-price",
        "bribe-price",
        [
            Column("Seat 1's score at four goods", "seat1_score"),
            change("At two", "two goods"),
            change("At eight", "eight goods"),
            change("With no bribes", "no bribes", below(0)),
        ],
        (*EVERYWHERE, READINGS[2]),
        FEWER,
    ),
    Claim(
        "races",
        "races",
        [
            Column(name, f"{race}_score", above(0.5) if race == "sol" else below(0.5) if race == "sardakk" else None)
            for race, name in RACE_NAMES.items()
        ],
        (*EVERYWHERE, IGNORING),
        GAMES,
    ),
    Claim(
        "hacan-cards",
        "hacan-cards",
        [
            change("Playing no cards", "seat 1 plays no cards", below(0)),
            *(Column(name, f"card_{card}_worth") for card, name in STRONG_CARDS.items()),
        ],
        (*EVERYWHERE, IGNORING, READINGS[2]),
        GAMES,
    ),
    Claim(
        "hacan-readings",
        "hacan-readings",
        [change(f"Rounds, if {reading}", reading, measure="length") for reading in FLIPPED],
        EVERYWHERE,
        FEWER,
    ),
    Claim(
        "all-four",
        "hacan-fixes",
        [
            Column("A player is wiped out", "ends_by_elimination", below(0.05), "all four"),
            Column("Routs", "routs", below(0.25), "all four"),
            Column("Rounds with no goods left", "goods_run_out", below(0.1), "all four"),
            Column("Rounds", "length", None, "all four"),
            Column("Seat 1's score", "seat1_score", None, "all four"),
        ],
        (*EVERYWHERE, AGGRESSIVE, IGNORING),
        GAMES,
    ),
)
