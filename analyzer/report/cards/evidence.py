"""The tables and charts behind the verdicts on cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from analyzer.report import figures
from analyzer.report.cards.words import Judged, counted, some, verdict_of
from analyzer.report.charts.pictures import Picture, file_name
from analyzer.report.finding import raised
from analyzer.report.folder import CARD_FIGURES
from analyzer.report.page import Part
from analyzer.report.tables import Table
from analyzer.results.cards import CardResult, Judgement, Stage
from analyzer.results.figure import Figure

ENDS = 15  # of a long ranking, so many are shown from each end
MOST_PAIRS = 12
MOST_PILES = 4  # that get a chart each
MOST_VARIANTS = 5
RANKING = "Every card, strongest first"
MEANINGS = {
    "dealt": "A dealt card is worth what drawing it, in place of another card, does to the drawer's result.",
    "chosen": "A chosen card is worth what a seat loses if it may never take it.",
}
AXES = {"dealt": "What a blind draw adds", "chosen": "What a seat loses without it"}


def parts(judged: Judged) -> list[Part]:
    makers = (ranking, against_cost, picks, judged_again, pairs, variants, search)
    return [part for make in makers for part in make(judged)] if judged.cards else []


def ends_of(rows: list[list[str]]) -> list[list[str]]:
    if (hidden := len(rows) - 2 * ENDS) < ENDS // 2:
        return rows
    return [*rows[:ENDS], [f"({hidden:,} more)", *[""] * (len(rows[0]) - 1)], *rows[-ENDS:]]


def by_way(judged: Judged) -> dict[str, list[CardResult]]:
    ways = {way: [card for card in judged.cards if card.judged_as == way] for way in MEANINGS}
    return {way: cards for way, cards in ways.items() if cards}


def families(judged: Judged) -> dict[str, list[CardResult]]:
    """Those that share a chart, by what they are called. A dealt card is measured against its own pile."""
    piles = {card.group for card in judged.cards if card.judged_as == "dealt"}
    found: dict[str, list[CardResult]] = {}
    for card in judged.cards:
        by_pile = card.judged_as == "dealt" and 1 < len(piles) <= MOST_PILES
        found.setdefault((by_pile and card.group) or f"{card.judged_as} cards", []).append(card)
    return found


def worths(name: str, title: str, cards: Sequence[CardResult], way: str, judged: Judged) -> Picture:
    margin = judged.study.margin
    return Picture(
        file_name(name),
        title,
        "ranking",
        [card.name for card in cards],
        {"Worth": [card.worth for card in cards]},
        judged.share,
        f"{AXES[way]}, in {judged.unit}",
        is_change=True,
        band=(-margin, margin),
        band_name="The margin",
        verdicts=[[verdict_of(card) for card in cards]],
        ends=ENDS,
    )


def ranking_table(judged: Judged) -> Table:
    costs, mixed = any(card.cost is not None for card in judged.cards), len(by_way(judged)) > 1
    groups = len({card.group for card in judged.cards}) > 1
    header = ["Card", *["From"] * groups, *["Judged as"] * mixed, *[raised(judged.column)] * costs]
    rows = [
        [
            card.name,
            *[card.group] * groups,
            *[card.judged_as] * mixed,
            *["" if card.cost is None else f"{card.cost:,}"] * costs,
            judged.worth(card),
            verdict_of(card)
            + " (at a second look)" * bool(card.again and card.judged_as == "chosen" and not card.necessary),
        ]
        for card in judged.cards
    ]
    return Table(RANKING, [*header, f"Worth, in {judged.unit}", "Verdict"], ends_of(rows))


def ranking(judged: Judged) -> list[Part]:
    ways = by_way(judged)
    text = " ".join(MEANINGS[way] for way in ways)
    if any(card.at_most for card in judged.cards):
        text += " “At most” marks a ban that the bots did not practise for: with practice they might lose less."
    if len(ends_of([[""]] * len(judged.cards))) < len(judged.cards):
        text += f" Only the two ends are shown. All {len(judged.cards):,} are under the charts, and in {CARD_FIGURES}."
    pictures = [
        worths(f"worth {called}", f"What each is worth: {called}", cards, cards[0].judged_as, judged)
        for called, cards in families(judged).items()
    ]
    return [Part(RANKING, text, pictures, [ranking_table(judged)])]


def against_cost(judged: Judged) -> list[Part]:
    pictures = []
    for way, every in by_way(judged).items():
        cards = [card for card in every if card.cost is not None]
        if len({card.cost for card in cards}) > 1:
            picture = worths(
                f"worth against cost {way}", f"Worth against {judged.column}: {way} cards", cards, way, judged
            )
            axes = {"axis": raised(judged.column), "other_axis": f"Worth, in {judged.unit}"}
            pictures.append(replace(picture, kind="scatter", places=[card.cost or 0 for card in cards], ends=0, **axes))  # type: ignore[arg-type]
    text = (
        f"A card's worth is with its {judged.column} as it is, so well-matched cards lie near the band at every "
        f"{judged.column}. If they slope, the whole scale is off. The cards furthest out are named."
    )
    return [Part(f"Worth against {judged.column}", text, pictures)] if pictures else []


def gain_at(card: Judgement, stage: Stage) -> Figure | None:
    return next((forced.gain for forced in card.forced if forced.stage == stage), None)


def picks_table(title: str, cards: Sequence[tuple[str, Judgement]], judged: Judged) -> Table:
    turns = {forced.stage: forced.turn for _, card in cards for forced in card.forced}
    stages = [stage for stage in get_args(Stage) if stage in turns]
    rows = [
        [
            name,
            "never offered" if not card.taken else f"{figures.digits(card.taken.value, 1, True)}%",
            "" if card.uses is None else figures.digits(card.uses, 2, False),
            *(judged.brief(gain) if (gain := gain_at(card, stage)) else "" for stage in stages),
        ]
        for name, card in cards
    ]
    forced = (f"Forced {stage}, from turn {turns[stage]:,}" for stage in stages)
    return Table(title, ["Card", "Offers taken", "Picks a game", *forced], ends_of(rows))


def picks(judged: Judged) -> list[Part]:
    if not (cards := by_way(judged).get("chosen")):
        return []
    text = (
        "Once a game, a seat was made to take the card at its first chance from some turn on. The figure is what each "
        f"such pick gained, in {judged.unit}, against what the seat would have done. A card is too weak if that loses "
        "more than the margin at every stage, and no seat misses it. A blank means too few chances to tell."
    )
    title = "How often each is taken, and what forcing it does"
    return [Part(title, text, tables=[picks_table(title, [(card.name, card) for card in cards], judged)])]


def judged_again(judged: Judged) -> list[Part]:
    again = sorted(((card, card.again) for card in judged.cards if card.again), key=lambda pair: -pair[1].worth.value)
    if not again:
        return []
    title, text = judged.second_look, f"These are with {judged.study.judged_again_with}."
    rows = [
        [card.name, judged.worth(card), judged.worth(then), "necessary" if card.necessary else then.verdict]
        for card, then in again
    ]
    tables = [Table(title, ["Card", "Worth as it stands", "Worth then", "Verdict then"], ends_of(rows))]
    if chosen := [(card.name, then) for card, then in again if card.judged_as == "chosen"]:
        tables.append(picks_table(f"{title}: picks", chosen, judged))
    return [Part(title, text, tables=tables)]


def pairs(judged: Judged) -> list[Part]:
    study, title = judged.study, "Cards that are worth more together"
    if not study.pairs_tried:
        return []
    more, less = ([pair for pair in study.pairs if pair.together.value * sign > 0] for sign in (1, -1))
    text = f"Of {study.pairs_tried:,} pairs of dealt cards, {len(more) or 'none'} clearly add{'s' * (len(more) < 2)} "
    text += "more than the margin to the two cards' own worths when one seat draws both."
    if less:
        text += f" Worth less together: {some([' with '.join(pair.cards) for pair in reversed(less)], 4)}."
    rows = [[" with ".join(pair.cards), judged.brief(pair.together)] for pair in more[:MOST_PAIRS]]
    return [Part(title, text, tables=[Table(title, ["Pair", f"Adds, in {judged.unit}"], rows)] * bool(rows))]


def variants(judged: Judged) -> list[Part]:
    found = []
    for name, removed in list(judged.study.removed.items())[:MOST_VARIANTS]:
        both = [(card, each) for card in judged.cards for each in card.variants if each.variant == name]
        both.sort(key=lambda pair: -pair[1].since.value)
        new = [card.name for card in judged.cards if all(each.variant != name for each in card.variants)]
        title, text = f"Each card's change from “{name}”", "A change is the card's worth here, less its worth there."
        text += f" Judged only here: {some(new)}." * bool(new) + f" Only there: {some(removed)}." * bool(removed)
        rows = [
            [card.name, ", ".join(each.edits), judged.brief(each.worth), judged.worth(card), judged.brief(each.since)]
            for card, each in both
        ]
        table = Table(title, ["Card", "What differs", "Worth there", "Worth here", "Change"], ends_of(rows))
        series: dict[str, list[Figure | None]] = {"Change": [each.since for _, each in both]}
        labels, axis = [card.name for card, _ in both], f"Change in worth, in {judged.unit}"
        picture = Picture("change", title, "ranking", labels, series, judged.share, axis, is_change=True, ends=ENDS)
        found.append(Part(title, text, [picture] * bool(both), [table] * bool(both)))
    return found


def search(judged: Judged) -> list[Part]:
    if not (cards := [card for card in judged.cards if card.trials]):
        return []
    rows = []
    for card in cards:
        for place, trial in enumerate(card.trials):
            found, note = trial.judgement, " (the fix)" * bool(card.fix and card.fix.value == trial.value)
            best = max((forced.gain for forced in found.forced), key=lambda gain: gain.value, default=None)
            figure = [judged.worth(found), judged.brief(best) if best else ""]
            rows.append([card.name * (not place), f"{trial.value:,}{note}", *figure, found.verdict])
    header = ["Card", raised(judged.column), "Worth", "Best forced pick", "Verdict"]
    if not any(row[3] for row in rows):
        header, *rows = ([*row[:3], row[4]] for row in (header, *rows))
    text = (
        f"The values tried for {counted(cards)}. A fix is the smallest change whose figure falls within the margin. "
        "Several cards were changed at once, so the fixes are confirmed together, not one by one."
    )
    return [Part("The search for fixes", text, tables=[Table("The search for fixes", header, rows)])]
