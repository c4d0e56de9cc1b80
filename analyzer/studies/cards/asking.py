"""What the designer asks of the study: which cards, which column, and what margin."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from analyzer.kit import Card, Refusal
from analyzer.kit.cell import Cell, Strategy
from analyzer.kit.names import find, suggestion
from analyzer.kit.numbers import number, proportion
from analyzer.kit.picking import cards_where
from analyzer.kit.typed import Place, Text, quoted
from analyzer.scenario.reader import Scenario
from analyzer.scenario.tweaks import Tweak
from analyzer.studies.bans import result_measures
from analyzer.studies.figures import Figures

MARGIN = 0.03
# Between two seats whose points are unrelated, a tenth of a standard deviation moves the score by about 3 points.
MARGIN_IN_DEVIATIONS = 0.1
COSTS = ("cost", "price", "mana_cost", "mana", "energy_cost")


@dataclass(frozen=True)
class Asked:
    """As typed. `dashes` is what stands before an option's name."""

    only: str | None = None
    by: str | None = None
    margin: str | None = None
    dashes: str = ""

    def at(self, option: str) -> Text:
        return Text(getattr(self, option), Place(self.dashes + option))

    @property
    def flags(self) -> list[str]:
        given = {"--only": self.only, "--by": self.by, "--margin": self.margin}
        return [word for flag, value in given.items() if value is not None for word in (flag, value)]


def check_game(cell: Cell) -> None:
    if not cell.game.cards(cell.setup):
        fix = "ask it of a card game, such as duel or your own game: custom, or of hacan."
        raise Refusal(f"{cell.game.title} has no cards to judge.", fix)
    if not result_measures(cell):
        fix = "add a goal, such as if life[rival] <= 0: win, or name what counts `points`."
        raise Refusal("a card is worth what it does to a seat's result, but nobody can win this game or score.", fix)


def with_learners(scenario: Scenario) -> Scenario:
    """Bots that teach themselves play, unless the scenario names others."""
    base = scenario.cells[0]
    if any("players" in cell.places for cell in scenario.cells) or not (base.shape.choices and base.game.observe):
        return scenario
    layer = scenario.origin.layer([Tweak(("players",), Text("learned", Place("players")))])
    seated = ((cell, (Strategy("learned"),) * cell.setup.seats) for cell in scenario.cells)
    cells = [replace(cell, players=players, rules=cell.packed_rules) for cell, players in seated]
    return replace(scenario, cells=cells, layers=[*scenario.layers, layer]).sized_for(())


def picked(cell: Cell, asked: Asked) -> list[Card]:
    if asked.only is None:
        return list(cell.game.cards(cell.setup))
    try:
        cards = cards_where(cell.game, cell.setup, asked.at("only"))
    except Refusal as refusal:
        first = refusal.problems[0]
        raise Refusal(first.cause, first.fix, asked.at("only")) from None
    if not cards:
        raise Refusal(
            f"no card fits {quoted(asked.only)}.", "write what the cards to judge have in common.", asked.at("only")
        )
    return cards


def column_of(cards: Sequence[Card], asked: Asked) -> str:
    """The column that fixes change. It is empty if none is asked for and the cards have no cost."""
    columns = list(dict.fromkeys(column for card in cards for column in card.keys))
    if asked.by is None:
        return next((column for column in COSTS if column in columns), "")
    if column := find(asked.by, columns):
        return column
    if not columns:
        raise Refusal("this game's cards have no numbers that can be changed.", "leave it out.", asked.at("by"))
    cause = f"the cards have no column of numbers called {quoted(asked.by)}."
    raise Refusal(cause, suggestion(asked.by, columns), asked.at("by"))


def margin_of(asked: Asked, in_points: bool) -> float | None:
    """In a game for a win, `5`, `5 points`, `5%` and `0.05` are all the same."""
    if asked.margin is None:
        return None
    text = asked.margin.strip().removeprefix("±")
    bare = text.lower().removesuffix("s").removesuffix("point")
    value = number(bare) if in_points else proportion(bare)
    if value is not None and not in_points and number(bare) is not None and (value >= 1 or bare != text.lower()):
        value /= 100
    if value is None or not 0 < value < (math.inf if in_points else 0.5):
        fix = "write points of score, above 0% and below 50%, such as 5%."
        fix = "this game is played for points, so write a number of them, such as 0.5." if in_points else fix
        raise Refusal(f"the margin cannot be {quoted(asked.margin)}.", fix, asked.at("margin"))
    return float(value)


def deviation_of(base: Figures) -> float:
    """Of a seat's points from game to game. Where they never vary, it is 1."""
    variances = []
    for name in result_measures(base.cell):
        shares = base.distributions.get(name, {0: 1.0})
        mean = sum(value * share for value, share in shares.items())
        variances.append(sum((value - mean) ** 2 * share for value, share in shares.items()))
    return math.sqrt(sum(variances) / len(variances)) or 1.0


def usual_margin(deviation: float | None) -> float:
    return MARGIN if deviation is None else float(f"{MARGIN_IN_DEVIATIONS * deviation:.2g}")
