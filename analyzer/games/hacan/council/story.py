"""The deck's settings and measures, and what a report says of it."""

from collections.abc import Mapping

from analyzer.games.hacan.box.agendas import AGENDA_COUNT, AGENDAS, ELECTS, MOTION
from analyzer.games.hacan.council import notes as n
from analyzer.games.hacan.deck_kinds import deck_copies, deck_settings
from analyzer.games.hacan.deck_state import CouncilRules
from analyzer.games.hacan.words import keyed
from analyzer.kit import Chart, Measure, Ratio, Section, Setup, Standouts

SETTINGS = deck_settings("political", AGENDAS)
CARDS = keyed(AGENDAS)
STANDINGS = {"allied": "with the Hacan allied", "neutral": "with the Hacan neutral"}
VOTING = (
    "In the council nobody bargains: greedy votes for what seems best for itself and worst for its rival, by a rough "
    "worth for each card. What a vote makes a race give up, such as a planet to exhaust, goes by rule of thumb."
)


def copies_in(setup: Setup) -> list[int]:
    return deck_copies(setup, "political", AGENDAS, [1] * AGENDA_COUNT)


def prepare(setup: Setup, rules: CouncilRules) -> None:
    for card, copies in enumerate(copies_in(setup)):
        rules.copies[card] = copies


def measures(setup: Setup) -> list[Measure | Ratio]:
    return [
        Measure(n.VOTES, "agendas", "Agendas decided in a game"),
        Measure(n.CONTESTED, "agendas_contested", "Agendas on which the players vote apart", per="note", share=True),
        Measure(n.DECIDED, "hacan_decide", "Agendas that the Hacan's votes decide", per="note", share=True),
        Measure(
            n.DECIDED_BY_STANDING,
            "hacan_decide_{}",
            "Agendas that the Hacan's votes decide, {}",
            per="note",
            share=True,
            labels=STANDINGS,
        ),
        Measure(n.TABLED, "agenda_{}_comes_up", "Times in a game that {} comes up", labels=CARDS, detail=True),
        Measure(n.PASSED, "agenda_{}_passes", "Votes that pass {}", per="note", share=True, labels=CARDS, detail=True),
        Measure(n.EFFECTS, "agenda_{}_effects", "Times in a game that {} takes effect", labels=CARDS, detail=True),
    ]


def family(cards: Mapping[str, str], figure: str) -> dict[str, str]:
    return {name: f"agenda_{card}_{figure}" for card, name in cards.items()}


def ranking(name: str, title: str, axis: str, cards: Mapping[str, str], series: Mapping[str, str]) -> Chart:
    bars = {legend: list(family(cards, figure).values()) for legend, figure in series.items()}
    return Chart(name, title, "bars", bars, labels=list(cards.values()), axis=axis, ranked=True)


def sections(setup: Setup) -> list[Section]:
    cards = {card: name for (card, name), copies in zip(CARDS.items(), copies_in(setup), strict=True) if copies}
    if not cards:
        return []
    motions = {card: name for card, name in cards.items() if ELECTS[AGENDAS.index(name)] == MOTION}
    voting = [
        "The council decides {agendas} agendas a game, and the players vote apart on {agendas_contested} of them.",
        "The Hacan's votes decide {hacan_decide} of agendas: without them, the outcome would have been another.",
        "While they are allied, they decide {hacan_decide_allied}.",
        "While they are neutral, with one vote to give, they decide {hacan_decide_neutral}.",
        "Whoever plays Political chooses the next agenda from three, so the cards that favour one side come up most.",
        "A card takes effect when its outcome puts a law in force, lays down a ban, or gives or takes something.",
    ]
    counts = {"Comes up": "comes_up", "Takes effect": "effects"}
    charts = [ranking("agendas", "How often each agenda comes up", "Times in a game", cards, counts)]
    if motions:
        charts += [ranking("passed", "How often a motion passes", "Share of its votes", motions, {"Passes": "passes"})]
    luck = [
        "A card's worth is the change in the score of the player who played Political, when the top card is unseen "
        "and turns out to be this one rather than another.",
        "The deck is stacked after each vote, so few draws are blind, and the game's first weighs heavily. A card can "
        "matter greatly and be worth nothing, if it helps either player as often.",
    ]
    worth = ranking(
        "agenda-worth", "Worth of each agenda, turned up blind", "Change in score", cards, {"Worth": "worth"}
    )
    standouts = Standouts("Worth of an agenda to whoever turns it up", family(cards, "worth"), 0.0)
    return [
        Section("The council", voting, charts),
        Section("What an agenda is worth", luck, [worth], standouts=[standouts]),
    ]


def caveats(setup: Setup) -> list[str]:
    return [VOTING if any(copies_in(setup)) else "There are no political cards, so Political holds no vote."]
