"""What the engine and a report need to know of a game with cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from analyzer.games.language.check.cards.checker import CardChecker
from analyzer.games.language.code.cards.program import WITH_CARDS, Layout
from analyzer.games.language.code.cards.step_code import CardStepCode
from analyzer.games.language.limits import MOST_CARD_FIGURES
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.orders import WORDS_BEFORE_CELLS
from analyzer.games.language.machine.watching import listen_to
from analyzer.games.language.syntax.sheets import word_of
from analyzer.games.language.telling import story
from analyzer.games.language.telling.cards import bots, replay, report
from analyzer.games.language.telling.cards.customs import Customs
from analyzer.games.language.telling.cards.words import spaced
from analyzer.kit import Measure, Ratio, Setup, worth_measures
from analyzer.kit.refusal import Problem
from analyzer.kit.sections import ROUNDS_TITLE
from analyzer.kit.standard import WHOLE_SCORE
from analyzer.kit.worths import CARD_PARTS

USUAL_EFFORT = 1000  # of a card game, as a dice file's is guessed


@dataclass(frozen=True)
class CardOutline(story.Outline):
    arguments: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    labels: Mapping[tuple[str, str], str] = field(default_factory=dict)  # see `card_labels`
    dealt: Mapping[str, str] = field(default_factory=dict)  # see `dealt_labels`


def outline_of(setup: Setup) -> CardOutline:
    """As for a dice file."""
    if "outline" not in vars(setup):
        program = WITH_CARDS.program_of(setup)
        outline = CardOutline(**vars(story.outline_in(program)))
        if isinstance(program.written, CardStepCode):
            outline = with_worths(with_cards(outline, program.written), program.written, setup)
        vars(setup)["outline"] = outline
        listen_to(setup, replay.listen)
    return vars(setup)["outline"]


def with_cards(outline: CardOutline, written: CardStepCode) -> CardOutline:
    file = written.file
    shape = replace(
        outline.shape,
        winners=file.can_win and not file.cooperative,
        cooperative=file.cooperative,
        leads=file.points is not None
        and file.can_win
        and not file.cooperative
        and file.names.seats > 1
        and bool(file.turn),
        effort=max(outline.shape.effort // USUAL_EFFORT, 1),
        secrets=written.routes.secrets,
        state_words=WORDS_BEFORE_CELLS + Layout(written).end,
    )
    taken = {measure.name for measure in outline.measures}
    in_rounds, labels = Customs(file).takes_turns, card_labels(written, taken)
    own = own_measures(file, taken, in_rounds)
    early = next((each.name for each in own if each.number == c.EARLY_LEADER_WINS), "")
    sections = [*outline.sections, *([report.points_section(file)] if file.points else [])]
    sections += [report.leader_section(file, early, written.for_points, in_rounds)] if early else []
    sections += [report.cards_section(labels)] if labels else []
    caveats = [*outline.caveats, *[bots.KNOWLEDGE, bots.OPEN_NUMBERS] * bool(shape.secrets and file.verbs)]
    if any(step.op == "most" for step in file.all_steps) and file.names.seats > 1:
        caveats.append(
            "Seats that are level at the end share the win. Each counts as winning, and they split the score."
        )
    if len(labels) == MOST_CARD_FIGURES:
        caveats.append(f"Offers are counted only for the first {MOST_CARD_FIGURES:,} pairs of a verb and a card.")
    return replace(
        outline,
        shape=shape,
        measures=[*own, *outline.measures, *card_measures(labels)],
        answer=[*report.answer(file, outline.answer, early, written.for_points), *bots.of_players(file)],
        sections=sections,
        caveats=caveats,
        labels=labels,
        arguments=tuple(written.card_choices.arguments.names),
        notes=tuple(file.catalogue.table.notes if file.catalogue.table.rows else ()),
    )


def with_worths(outline: CardOutline, written: CardStepCode, setup: Setup) -> CardOutline:
    taken = {reading.name for reading in written.file.readings}
    dealt = dealt_labels(written, taken)
    names = {label: written.card_choices.arguments.printed[word] for word, label in dealt.items()}
    worths = worth_measures(setup, names, points=written.for_points, taken=taken)
    return replace(outline, measures=[*outline.measures, *worths], dealt=dealt)


def dealt_labels(written: CardStepCode, taken: set[str]) -> dict[str, str]:
    """For the word of each card that is drawn blind, how its measures' names start. The designer's names come first."""
    ends = {"worth", *(end for end, _ in CARD_PARTS.values())}
    starts = {start for start, _, end in (name.rpartition("_") for name in taken) if end in ends}
    return {word: word + "_" * (word in starts) for word in written.owning.measured}


def own_measures(file: CardChecker, taken: set[str], in_rounds: bool) -> list[Measure]:
    """One that the designer has a name for is still noted, under another."""

    def free(name: str) -> str:
        return f"{name}_" if name in taken else name

    seats, measures = [str(seat + 1) for seat in range(file.names.seats)], list[Measure]()
    if file.cooperative:
        measures.append(Measure(c.EVERYONE_WINS, "everyone_wins", "Everyone wins", share=True))
    if file.points:
        measures.append(Measure(c.POINTS, "seat{}_points", "Seat {}'s points", labels=seats, histogram=True))
    measures.append(
        Measure(c.ROUNDS, free("rounds"), ROUNDS_TITLE, histogram=True, sampled_only=True, detail=not in_rounds)
    )
    if file.points and file.turn and file.names.seats > 1 and not file.cooperative:
        rounds = [str(finished + 1) for finished in range(c.ROUNDS_CHARTED)]
        early = "Score of the seat that leads on points a third of the way through"
        leader = Measure(
            c.EARLY_LEADER_WINS,
            free("early_leader_score"),
            early,
            per="noted game",
            share=True,
            out_of=WHOLE_SCORE,
            sampled_only=True,
        )
        title = "Score of the seat that leads after round {}"
        by_round = replace(
            leader, number=c.LEADER_WINS, name="round{}_leader_score", title=title, labels=rounds, detail=True
        )
        measures += [leader, by_round]
    return measures


def card_labels(written: CardStepCode, taken: set[str]) -> dict[tuple[str, str], str]:
    """For each verb and card, how its measures' names start."""
    labels: dict[tuple[str, str], str] = {}
    taken = {name.rpartition("_")[0] for name in taken} | set(written.file.verbs)
    for verb, card in written.card_choices.arguments.figures:
        label = f"{verb}_{word_of(card)}"
        while label in taken:
            label += "_"
        taken.add(label)
        labels[verb, card] = label
    return labels


def card_measures(starts: dict[tuple[str, str], str]) -> list[Measure | Ratio]:
    """For each verb and card, as the engine has for each verb."""
    labels = {label: f"{spaced(verb)} {card}" for (verb, card), label in starts.items()}
    if not labels:
        return []
    offers = Measure(
        c.CARDS_OFFERED, "{}_offers", "Choices in a game that offer {}", labels=labels, detail=True, sampled_only=True
    )
    uses = replace(offers, number=c.CARDS_TAKEN, name="{}_uses", title="Times in a game that {} is chosen")
    shares = (
        Ratio(
            f"{label}_taken",
            f"Offers of {words} that are taken",
            [f"{label}_uses"],
            [f"{label}_offers"],
            share=True,
            detail=True,
        )
        for label, words in labels.items()
    )
    return [offers, uses, *shares]


def warnings(setup: Setup) -> list[Problem]:
    written = WITH_CARDS.program_of(setup).written
    return written.routes.warnings if isinstance(written, CardStepCode) else []
