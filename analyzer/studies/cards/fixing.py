"""Seeks several cards' fixes at once, so that one training serves them all, and confirms them on fresh games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from analyzer.kit import Refusal
from analyzer.kit.cell import Cell
from analyzer.kit.numbers import as_formula
from analyzer.kit.question import SEED
from analyzer.kit.typed import Place, Text
from analyzer.results.cards import OUT_OF_LINE, Fix
from analyzer.scenario.tweaks import Origin, Tweak
from analyzer.studies.cards.ladder import Ladder, plain
from analyzer.studies.cards.measuring import CONFIRMING, TRYING, Assessor, Sitting
from analyzer.studies.cards.verdicts import excess
from analyzer.studies.tune import FRESH

MOST_ROUNDS = 6
MOST_CONFIRMATIONS = 3

Rungs = Mapping[str, int]  # by the cards' words


def changed(origin: Origin, values: Mapping[str, Fraction]) -> Cell:
    """The base with these numbers, by their keys."""
    place = Place("a fix")
    tweaks = [
        Tweak(origin.path_of(Text(key, place)), Text(as_formula(value, False), place)) for key, value in values.items()
    ]
    return origin.varied(tweaks) if tweaks else origin.cell


@dataclass
class Fixing:
    assessor: Assessor
    ladders: dict[str, Ladder] = field(default_factory=dict)  # these are all by the cards' words
    refused: dict[str, str] = field(default_factory=dict)  # why no change will do
    fixes: dict[str, Fix] = field(default_factory=dict)
    fresh: Sitting | None = None  # the one that confirmed the fixes

    def __post_init__(self) -> None:
        self.origin, self.seed = self.assessor.study.scenario.origin, self.assessor.study.scenario.seed

    @property
    def open(self) -> dict[str, Ladder]:
        return {word: ladder for word, ladder in self.ladders.items() if word not in self.refused}

    @property
    def best(self) -> dict[str, int]:
        return {word: rung for word, ladder in self.open.items() if (rung := ladder.best)}

    def values(self, rungs: Rungs) -> dict[str, Fraction]:
        ladders = ((self.ladders[word], rung) for word, rung in sorted(rungs.items()))
        return {ladder.card.keys[ladder.column]: ladder.value_at(rung) for ladder, rung in ladders}

    def cell_at(self, rungs: Rungs) -> Cell:
        return changed(self.origin, self.values(rungs))

    def search(self, ladders: Sequence[Ladder]) -> None:
        """Those whose fixes were found earlier keep them meanwhile."""
        self.ladders |= {ladder.card.word: ladder for ladder in ladders}
        for _ in range(MOST_ROUNDS):
            wanted = {word: rung for word, ladder in self.open.items() if (rung := ladder.next_rung())}
            if not (tries := {word: rung for word, rung in wanted.items() if self.can_try(word, rung)}):
                break
            cards = [self.ladders[word].card for word in tries]
            cell = self.cell_at(self.best | tries)
            forced = any(self.ladders[word].card.chosen and not self.ladders[word].strong for word in tries)
            self.take_in(self.assessor.sit(cell, cards, TRYING, self.seed, forced), tries)
        for word, ladder in self.open.items():
            if not ladder.best:
                self.refused[word] = why_not(ladder)

    def can_try(self, word: str, rung: int) -> bool:
        ladder = self.ladders[word]
        try:
            if not self.cell_at({word: rung}).plays_like(self.origin.cell):
                return True
            self.refused[word] = f"No rule reads its {ladder.column}."
        except Refusal as refusal:
            self.refused[word] = f"At {plain(ladder.value_at(rung))} the game cannot be played: {refusal}"
        return False

    def take_in(self, sitting: Sitting, rungs: Rungs) -> None:
        for word, rung in rungs.items():
            if word in sitting.judged:
                self.ladders[word].take_in(rung, sitting.judged[word])
            else:
                self.refused[word] = f"At {plain(self.ladders[word].value_at(rung))} no seat ever gets it."

    def confirm(self) -> None:
        """The search's games flatter whichever value they favour. A fix that fails on others sends it on."""
        for attempt in range(1, MOST_CONFIRMATIONS + 1):
            if not (rungs := self.best):
                return
            seed = (self.seed + attempt * FRESH) % (SEED.high + 1)
            fresh = self.assessor.sit(self.cell_at(rungs), [self.ladders[w].card for w in rungs], CONFIRMING, seed)
            smallest = {word: rung - 1 in (0, *self.ladders[word].tried) for word, rung in rungs.items()}
            kept = {word: rung for word, rung in rungs.items() if self.holds(word, fresh)}
            self.fresh, self.fixes = fresh, {w: self.fix(w, rung, fresh, smallest[w]) for w, rung in kept.items()}
            self.take_in(fresh, rungs)
            if self.best == rungs:
                break
            if attempt < MOST_CONFIRMATIONS:
                self.search([])
        for word in self.open.keys() - self.fixes.keys():
            self.refused[word] = why_not(self.ladders[word])

    def holds(self, word: str, fresh: Sitting) -> bool:
        """A chosen card that stops being needed may stop being wanted too. That is still the lesser fault."""
        ladder, found = self.ladders[word], fresh.judged.get(word)
        if not found:
            return False
        is_shunned = ladder.card.chosen and ladder.strong and found.verdict == "too weak"
        sides = (True,) if ladder.card.chosen and ladder.strong else (True, False)
        # A wide interval excuses no figure that is far out.
        is_near = all(excess(found, ladder.card.chosen, ladder.margin, strong) <= ladder.margin for strong in sides)
        return is_near and (found.verdict not in OUT_OF_LINE or is_shunned)

    def fix(self, word: str, rung: int, fresh: Sitting, smallest: bool) -> Fix:
        ladder = self.ladders[word]
        value, was = plain(ladder.value_at(rung)), plain(ladder.own)
        return Fix(ladder.card.keys[ladder.column], value, was, fresh.judged[word], smallest)


def why_not(ladder: Ladder) -> str:
    column, fault = ladder.column, ladder.start.verdict
    if not ladder.trials:
        return f"Its {column} is already {plain(ladder.own)}."
    if ladder.enough:
        low, high = (plain(ladder.value_at(rung)) for rung in (ladder.too_little, ladder.enough))
        if ladder.excess_at(ladder.enough, other_side=True) > 0:
            return f"It looks {fault} at {low}, and too {'weak' if ladder.strong else 'strong'} at {high}."
        return f"No value held up on fresh games. The likeliest is {high}."
    low, high = plain(min(ladder.own, *ladder.trials)), plain(max(ladder.own, *ladder.trials))
    return f"It stays beyond the margin at each value tried, from {low} to {high}."
