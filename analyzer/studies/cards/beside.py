"""Cards beside one another: beside a dominant one, in pairs, and in another version of the sheet."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace

from analyzer.kit import Card
from analyzer.kit.cell import Cell
from analyzer.results.cards import InVariant, Pair
from analyzer.results.figure import TAIL
from analyzer.studies.cards.estimates import intervals_of
from analyzer.studies.cards.measuring import Assessor, Sitting, ratio_in
from analyzer.studies.cards.staples import amount
from analyzer.studies.sampled import Sampled

DOMINANT = 5  # margins: the least that a dominant card is worth
SHIFT = 1 / 3  # and the least by which it lowers its rivals' worths


def counting_pairs(cell: Cell) -> Cell:
    """It plays the same games."""
    return replace(cell, setup=replace(cell.setup, pairs=True), rules=cell.packed_rules)


def without_pairs(figures: Sampled) -> Sampled:
    """The sums for pairs are thousands of measures, which the results can do without."""
    plain, cell = copy(figures), figures.cell
    plain.cell = replace(cell, setup=replace(cell.setup, pairs=False), rules=cell.packed_rules)
    return plain


def dominant_in(sitting: Sitting, margin: float) -> Card | None:
    """The strongest card, if it is so far ahead that it may be why others look weak."""
    judged = sitting.judged
    cards = sorted((card for card in sitting.cards if card.word in judged), key=lambda c: -judged[c.word].worth.value)
    if not (first := next((card for card in cards if judged[card.word].verdict == "too strong"), None)):
        return None
    worth, rivals = judged[first.word].worth, [judged[card.word] for card in cards if card is not first]
    outshone = any(rival.verdict not in ("too strong", "fine") for rival in rivals)
    alone = all(2 * rival.worth.low < worth.high for rival in rivals if rival.verdict == "too strong")
    # Each dealt card is measured against the rest of its pile, of which this one is only a part.
    pile = (card for card in sitting.cell.game.cards(sitting.cell.setup) if card.group == first.group)
    part = 1 if first.chosen else (amount(first, "copies") or 1) / sum(amount(card, "copies") or 1 for card in pile)
    return (
        first
        if outshone and alone and worth.value > DOMINANT * margin and worth.value * part > SHIFT * margin
        else None
    )


def pairs_in(sitting: Sitting, assessor: Assessor) -> tuple[list[Pair], int]:
    """Those that are clearly worth more or less together, and how many were looked at.

    No score passes 1, so even unrelated cards fail to add up by a little. The margin keeps those out.
    """
    dealt = {card.word: card for card in sitting.cards if not card.chosen}
    estimates = {
        (card.name, dealt[word].name): estimate
        for card in dealt.values()
        for word, measure in card.pairs.items()
        if word in dealt and card.word < word and (estimate := ratio_in(sitting.figures, measure))
    }
    figures = intervals_of(estimates, TAIL / max(len(estimates), 1), assessor.swing)
    clear = [Pair(names, figure) for names, figure in figures.items() if figure.low > 0 or figure.high < 0]
    clear = [pair for pair in clear if abs(pair.together.value) > assessor.margin]
    return sorted(clear, key=lambda pair: -pair.together.value), len(estimates)


def in_variant(base: Sitting, variant: Sitting, assessor: Assessor) -> dict[str, InVariant]:
    """By the words of the cards that are judged in both, and in the same way."""
    theirs = {card.word: card for card in variant.cards if card.word in variant.judged}
    both = [card for card in base.cards if card.word in base.judged and card.word in theirs]
    both = [card for card in both if card.chosen == theirs[card.word].chosen]
    changes = {card.word: base.worths[card.word] - variant.worths[card.word] for card in both}
    since, name = intervals_of(changes, base.tail, assessor.swing), variant.cell.name
    return {
        card.word: InVariant(
            name, variant.judged[card.word].worth, since[card.word], list(edits(theirs[card.word], card))
        )
        for card in both
    }


def edits(before: Card, after: Card) -> Iterator[str]:
    for column, cell in after.columns.items():
        if (earlier := before.columns.get(column, cell)) != cell:
            yield f"other {column}" if isinstance(cell, str) else f"{column} {earlier} to {cell}"


def lacking(base: Sequence[Card], variant: Cell) -> list[str]:
    words = {card.word for card in base}
    return [card.name for card in variant.game.cards(variant.setup) if card.word not in words]
