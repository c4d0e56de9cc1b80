"""The measures of what dealt cards are worth, from the notes that `luck` takes.

A card's worth is the mean of its luck times the drawer's result, over the mean of the luck's variance. That is the
result with this card, less the result with another card of the same pile in its place.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace

from analyzer.kit import luck
from analyzer.kit.dice import MAX_DEALT, MAX_PAIRED
from analyzer.kit.game import Setup
from analyzer.kit.measures import Measure, Ratio

CARD_PARTS = {
    luck.GAIN: ("luck", "Luck with {}, times the result"),
    luck.WEIGHT: ("weight", "Variance of the luck with {}"),
    luck.FIRST_LUCK: ("luck1", "Seat 1's luck with {}"),
    luck.LATER_LUCK: ("luck2", "The later seats' luck with {}"),
}
PAIR_PARTS = {
    luck.PAIR_GAIN: ("pairluck", "Luck with {}, times the result"),
    luck.PAIR_WEIGHT: ("pairweight", "Variance of the luck with {}"),
    luck.PAIR_FIRST_LUCK: ("pairluck1", "Seat 1's luck with {}"),
    luck.PAIR_LATER_LUCK: ("pairluck2", "The later seats' luck with {}"),
    luck.PAIR_WITH_ONE: ("overlap1", "Luck with {}, times the luck with the first"),
    luck.PAIR_WITH_OTHER: ("overlap2", "Luck with {}, times the luck with the second"),
}
BASELINES = {"1": "seat 1", "2": "a later seat"}


def worth_measures(
    setup: Setup, cards: Mapping[str, str], *, points: bool = False, taken: Collection[str] = ()
) -> list[Measure | Ratio]:
    """`cards` has each one's name, by its word. A card's worth is `WORD_worth`, in score, or with `points` in points.

    Each seat's usual result is taken from its results, since it would only add noise. The measures that serve for
    that, and those of pairs, keep clear of the names that are `taken`.
    """
    if len(cards) > MAX_DEALT:
        raise ValueError(f"a game may measure the worth of {MAX_DEALT:,} cards at most")
    if not cards:
        return []
    seats, baseline = dict(list(BASELINES.items())[: setup.seats]), clear_of("luck_baseline", taken)
    usual = Measure(luck.RESULTS, baseline + "{}", "Usual result of {}", per="note", labels=seats)
    unit = "points" if points else "score"

    def centred(ratio: Ratio, start: str) -> Ratio:
        return replace(ratio, less=[*ratio.less, *((f"{start}{seat}", baseline + seat) for seat in seats)])

    worths = worths_of(cards, f"Change in {unit} from drawing {{}}", points)
    pairs = {label: (one, other) for (one, other), label in pair_labels(setup, cards, taken).items()}
    titles = {label: f"{cards[one]} and {cards[other]}" for label, (one, other) in pairs.items()}
    together = (
        Ratio(
            f"{label}_together",
            f"Change in {unit} from drawing both {titles[label]}, beyond their own worths",
            [f"{label}_pairluck"],
            [f"{label}_pairweight"],
            less=[(f"{label}_overlap{n}", f"{word}_worth") for n, word in enumerate(words, 1)],
            signed=not points,
            detail=True,
            among=len(pairs),
        )
        for label, words in pairs.items()
    )
    return [
        *(centred(worth, f"{word}_luck") for word, worth in zip(cards, worths, strict=True)),
        *(centred(ratio, f"{label}_pairluck") for label, ratio in zip(pairs, together, strict=True)),
        *parts_of(cards, list(CARD_PARTS)[: 2 + len(seats)]),
        *parts_of(titles, list(PAIR_PARTS) if pairs else []),
        as_part(usual),
    ]


def worths_of(cards: Mapping[str, str], title: str, points: bool = False) -> list[Ratio]:
    """Their intervals hold for all of these at once."""
    return [
        Ratio(
            f"{word}_worth",
            title.replace("{}", name),
            [f"{word}_luck"],
            [f"{word}_weight"],
            signed=not points,
            detail=True,
            among=len(cards),
        )
        for word, name in cards.items()
    ]


def parts_of(labels: Mapping[str, str], numbers: list[int]) -> list[Measure]:
    parts = ((number, *(CARD_PARTS | PAIR_PARTS)[number]) for number in numbers)
    return [as_part(Measure(number, f"{{}}_{end}", title, labels=labels)) for number, end, title in parts]


def as_part(measure: Measure) -> Measure:
    return replace(measure, out_of=luck.UNIT, detail=True, sampled_only=True)


def clear_of(start: str, taken: Collection[str]) -> str:
    while any(name.startswith(start) for name in taken):
        start += "_"
    return start


def pair_labels(setup: Setup, cards: Mapping[str, str], taken: Collection[str]) -> dict[tuple[str, str], str]:
    """Of the first few cards, if pairs are asked for, in the order in which the luck is counted."""
    words, labels = list(cards)[: MAX_PAIRED * setup.pairs], dict[tuple[str, str], str]()
    for place, one in enumerate(words):
        for other in words[:place]:
            label = clear_of(f"{other}_and_{one}", taken)
            while label in labels.values():
                label += "_"
            labels[one, other] = label
    return labels


def pairs_of(setup: Setup, cards: Mapping[str, str], taken: Collection[str] = ()) -> dict[str, dict[str, str]]:
    """For each card's word, and the word of each that it is paired with, the measure of what they add together."""
    found: dict[str, dict[str, str]] = {word: {} for word in cards}
    for (one, other), label in pair_labels(setup, cards, taken).items():
        found[one][other] = found[other][one] = f"{label}_together"
    return found
