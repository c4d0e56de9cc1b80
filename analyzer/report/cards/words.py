"""What the sentences, tables and charts about cards have in common."""

from collections.abc import Sequence
from dataclasses import dataclass

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.results.cards import CardResult, CardStudy, Judgement
from analyzer.results.figure import Figure
from analyzer.results.model import ResultsData

MOST_NAMED = 10
LONGEST_NAME = 60


@dataclass(frozen=True)
class Judged:
    """The study's part of the results."""

    cards: list[CardResult]
    study: CardStudy

    @classmethod
    def of(cls, results: ResultsData) -> "Judged":
        if results.cards is None or results.card_study is None:
            raise ValueError("these results judge no cards")
        return cls(results.cards, results.card_study)

    @property
    def share(self) -> bool:
        return not self.study.in_points

    @property
    def unit(self) -> str:
        return "points of score" if self.share else "points"

    @property
    def column(self) -> str:
        return self.study.column.replace("_", " ")

    @property
    def margin(self) -> str:
        size = f"{self.study.margin * (100 if self.share else 1):.6g}"
        return f"{size} {self.unit.replace('points', 'point') if size == '1' else self.unit}"

    @property
    def second_look(self) -> str:
        taken_out = str(self.study.judged_again_with).endswith(".copies=0")
        return f"With {self.study.dominant} {'taken out' if taken_out else 'fixed'}"

    def having(self, verdict: str) -> list[CardResult]:
        return [card for card in self.cards if verdict_of(card) == verdict]

    def brief(self, figure: Figure) -> str:
        """`+4.1 (+2.9 to +5.3)`"""
        return figures.moved(figure, self.share).replace(" points", "")

    def full(self, figure: Figure) -> str:
        """`+4.1 points of score (+2.9 to +5.3)`"""
        size, _, interval = self.brief(figure).partition(" ")
        return f"{size} {self.unit} {interval}".strip()

    def worth(self, card: Judgement) -> str:
        """An interval that only bounds it from above is told by that end."""
        if not card.at_most:
            return self.brief(card.worth)
        return f"at most {figures.digits(card.worth.high, 1 if self.share else 2, self.share, '+')}"


def verdict_of(card: CardResult) -> str:
    return "necessary" if card.necessary else card.verdict


def name_of(card: CardResult) -> str:
    return card.name if len(card.name) <= LONGEST_NAME else f"{card.name[:LONGEST_NAME]}…"


def some(names: Sequence[str], most: int = MOST_NAMED) -> str:
    shown = names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most:,} more"]
    return listing(shown, "and")


def named(cards: Sequence[CardResult]) -> str:
    return some([name_of(card) for card in cards])


def are(cards: Sequence[object]) -> str:
    return "is" if len(cards) == 1 else "are"


def counted(cards: Sequence[object]) -> str:
    return f"{len(cards):,} card{'s' * (len(cards) != 1)}"


def sheet_files(study: CardStudy) -> list[str]:
    return [f"fixed-cards{f'-{n + 1}' * (len(study.sheets) > 1)}.csv" for n in range(len(study.sheets))]
