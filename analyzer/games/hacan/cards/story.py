"""The deck's settings and measures, and what a report says of it."""

from analyzer.games.hacan.box.action_cards import COPIES
from analyzer.games.hacan.cards.pieces import CardRules
from analyzer.kit import Measure, Ratio, Section, Setting, Setup

SETTINGS: tuple[Setting, ...] = ()


def prepare(setup: Setup, rules: CardRules) -> None:
    for card, copies in enumerate(COPIES):
        rules.copies[card] = copies


def measures(setup: Setup) -> list[Measure | Ratio]:
    return []


def sections(setup: Setup) -> list[Section]:
    return []


def caveats(setup: Setup) -> list[str]:
    return ["Action cards are drawn, held and discarded, but never played."]
