"""The deck's settings and measures, and what a report says of it."""

from analyzer.games.hacan.council.pieces import CouncilRules
from analyzer.kit import Measure, Ratio, Section, Setting, Setup

SETTINGS: tuple[Setting, ...] = ()


def prepare(setup: Setup, rules: CouncilRules) -> None:
    pass


def measures(setup: Setup) -> list[Measure | Ratio]:
    return []


def sections(setup: Setup) -> list[Section]:
    return []


def caveats(setup: Setup) -> list[str]:
    return ["Political holds no vote."]
