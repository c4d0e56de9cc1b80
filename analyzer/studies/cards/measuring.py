"""Plays the games that judge cards: blind draws for those that are dealt, bans and forced picks for the chosen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast

from analyzer.kit import Card, Pick, Ratio
from analyzer.kit.cell import Cell, Force
from analyzer.results.cards import Forced, Judgement, Stage
from analyzer.results.figure import TAIL, Figure
from analyzer.results.model import percentile
from analyzer.studies import intervals
from analyzer.studies.assembly import Stopwatch
from analyzer.studies.bans import Change, barring, loss, one_at_a_time
from analyzer.studies.cards.estimates import Estimate, intervals_of
from analyzer.studies.cards.verdicts import excess, verdict_on
from analyzer.studies.intervals import Blocks
from analyzer.studies.playing import Study
from analyzer.studies.sampled import Sampled

STAGES: dict[Stage, float] = {"early": 0.0, "midway": 1 / 3, "late": 2 / 3}  # of a typical game's length
# A ban or a forced pick gets this share of the games. Each later look is at so many of the cards still in doubt.
LOOKS = ((1 / 40, None), (1 / 10, 60), (2 / 5, 6))
FEW_CARDS = 20  # these skip the first look
FEWEST_GAMES = 100  # one for each block
FEWEST_PICKS = 20
MOST_PRACTISED = 8
TOGETHER = 16  # cells, whose tallies are all in memory at once
LONG_WAIT = 60  # seconds


class Effort(NamedTuple):
    """Shares of what the base gets: of its games, and of the practice in which its bots adapt."""

    games: float
    practice: float


TRYING, JUDGING_AGAIN, CONFIRMING = Effort(1 / 4, 1 / 4), Effort(1 / 2, 1 / 4), Effort(1 / 2, 1 / 2)


@dataclass
class Sitting:
    """Some cards, under one set of rules and on one seed."""

    cell: Cell  # as it was asked for, with bots that are yet to be trained
    figures: Sampled
    cards: list[Card]
    seed: int
    worths: dict[str, Estimate] = field(default_factory=dict)  # these are all by the cards' words
    gains: dict[tuple[str, Stage], Estimate] = field(default_factory=dict)
    practised: set[str] = field(default_factory=set)
    judged: dict[str, Judgement] = field(default_factory=dict)

    @property
    def turns(self) -> dict[Stage, int]:
        """From 0. A short game has fewer stages."""
        length = percentile(self.figures.distributions["length"], 0.5)
        firsts = {int(length * share): stage for stage, share in reversed(STAGES.items())}
        return {stage: turn for turn, stage in sorted(firsts.items())}

    @property
    def tail(self) -> float:
        """Bonferroni's correction."""
        return TAIL / max(sum(bool(card.chosen or card.worth) for card in self.cards), 1)

    def at_most(self, card: Card) -> bool:
        learns = any(player.learns for player in self.cell.players)
        return card.chosen and learns and card.word not in self.practised


@dataclass
class Assessor:
    study: Study
    margin: float
    swing: float  # how far one game's result can move
    necessary: Sequence[str]
    handed_out: Sequence[str]  # a curse is not meant to be chosen, so it is not too weak if it is not

    def play(self, cells: Sequence[Cell], games: int, seed: int) -> list[Sampled]:
        figures = self.study.figures(cells, games, seed, keep=False)
        if self.study.interrupted:
            raise KeyboardInterrupt
        return cast("list[Sampled]", figures)

    def sit(self, cell: Cell, cards: Sequence[Card], effort: Effort, seed: int, forced: bool = True) -> Sitting:
        """Judge the cards of these names under other rules."""
        words, games = {card.word for card in cards}, math.ceil(self.study.scenario.games * effort.games)
        own = [card for card in cell.game.cards(cell.setup) if card.word in words]
        coach, usual = self.study.coach, self.study.coach.stretch
        coach.stretch = effort.practice
        try:
            sitting = Sitting(cell, self.play([cell], max(games, FEWEST_GAMES), seed)[0], own, seed)
            self.judge(sitting, games, forced)
        finally:
            coach.stretch = usual
        return sitting

    def judge(self, sitting: Sitting, games: int, forced: bool = True) -> None:
        """Fills in the sitting as it goes, so that Ctrl-C loses little."""
        figures, chosen = sitting.figures, [card for card in sitting.cards if card.chosen]
        # Every dealt card says something of the luck of training, whether it is judged or not.
        for card in figures.cell.game.cards(figures.cell.setup):
            if not card.chosen and (estimate := ratio_in(figures, card.worth)):
                sitting.worths[card.word] = estimate
        try:
            doubtful = chosen
            for share, most in LOOKS[len(chosen) <= FEW_CARDS :]:
                each = max(math.ceil(games * share / sitting.cell.setup.seats), FEWEST_GAMES)
                self.intervene(sitting, doubtful[:most], each, forced)
                self.conclude(sitting)
                if most:
                    self.practise(sitting, chosen, each)
                    self.conclude(sitting)
                doubtful = self.in_doubt(sitting, chosen)
        finally:
            self.conclude(sitting)

    def in_doubt(self, sitting: Sitting, chosen: Sequence[Card]) -> list[Card]:
        """Those that seem furthest out of line come first."""

        def furthest(card: Card) -> float:
            return max(excess(sitting.judged[card.word], True, self.margin, strong) for strong in (True, False))

        close = [card for card in chosen if sitting.judged[card.word].verdict == "too close to call"]
        return sorted(close, key=furthest, reverse=True)

    def practise(self, sitting: Sitting, chosen: Sequence[Card], games: int) -> None:
        """A ban that comes as a surprise costs more than one that is practised. So a small loss needs no training."""
        costly = [
            card
            for card in chosen
            if sitting.at_most(card) and card.word not in self.necessary
            if sitting.worths[card.word].value > self.margin
        ]
        costly = sorted(costly, key=lambda card: -sitting.worths[card.word].value)
        if costly := costly[: MOST_PRACTISED - len(sitting.practised)]:
            cells = [cell for card in costly for cell in one_at_a_time(sitting.cell, barring(card))]
            self.study.coach.trained(cells)  # side by side, and with one word on how long it will take
            self.intervene(sitting, costly, games, forced=False, practise=True)

    def intervene(
        self, sitting: Sitting, cards: Sequence[Card], games: int, forced: bool, practise: bool = False
    ) -> None:
        if not cards:
            return
        trained, seats, turns = sitting.figures.cell, sitting.cell.setup.seats, sitting.turns if forced else {}
        (free,), watch = self.play([trained], games, sitting.seed), Stopwatch(self.study.watcher)
        together = max(TOGETHER // (seats * (1 + len(turns))), 1)
        for first in range(0, len(cards), together):
            cells = []
            for card in (some := cards[first : first + together]):
                practised = practise or card.word in sitting.practised
                cells += one_at_a_time(sitting.cell if practised else trained, barring(card))
                cells += [cell for turn in turns.values() for cell in one_at_a_time(trained, forcing(card, turn))]
            played = iter(self.play(cells, games, sitting.seed))
            for card in some:
                sitting.worths[card.word] = estimate_of(loss(free, [next(played) for _ in range(seats)]))
                sitting.practised |= {card.word} if practise else set()
                for stage in turns:
                    if gain := gain_of(free, [next(played) for _ in range(seats)]):
                        sitting.gains[card.word, stage] = gain
            if not first and (left := watch.seconds()["play"] * (len(cards) / len(some) - 1)) > LONG_WAIT:
                self.study.watcher.warn(
                    f"Barring and forcing each of {len(cards):,} cards will take about {math.ceil(left / 60):,} "
                    "minutes. --only judges fewer."
                )

    def conclude(self, sitting: Sitting) -> None:
        chosen = {card.word for card in sitting.cards if card.chosen}
        worths: dict[str, Figure] = {}
        for family in (chosen, sitting.worths.keys() - chosen):
            estimates = {word: estimate for word, estimate in sitting.worths.items() if word in family}
            worths |= intervals_of(estimates, sitting.tail, self.swing)
        gains, turns = intervals_of(sitting.gains, sitting.tail, self.swing), sitting.turns if chosen else {}
        for card in (card for card in sitting.cards if card.word in worths):
            worth, at_most = worths[card.word], sitting.at_most(card)
            taken, uses = popularity(sitting.figures, card)
            found = Judgement(
                verdict="fine",
                worth=replace(worth, low=min(worth.low, 0.0)) if at_most else worth,
                at_most=at_most,
                forced=[
                    Forced(at, turn + 1, gains[card.word, at]) for at, turn in turns.items() if (card.word, at) in gains
                ],
                taken=taken,
                uses=uses,
            )
            if card.word not in self.necessary:
                found.verdict = verdict_on(found, card.chosen, self.margin)
            if found.verdict == "too weak" and card.word in self.handed_out:
                found.verdict = "unused"
            sitting.judged[card.word] = found


def forcing(card: Card, turn: int) -> Change:
    return lambda player: replace(player, force=Force(card.actions, turn))


def estimate_of(blocks: Blocks) -> Estimate:
    return Estimate(blocks.value, blocks.pulls, blocks.count, blocks.runs)


def ratio_in(figures: Sampled, name: str) -> Estimate | None:
    """A blind draw's figure, if the draws that it rests on add up to one at least."""
    if not (blocks := figures.counted(name)):
        return None
    weights, unit = figures.summed(cast(Ratio, figures.cell.measures[name][0]).bottom)
    return replace(estimate_of(blocks), cases=draws) if (draws := int(weights.sum()) / unit) >= 1 else None


def gain_of(free: Sampled, forced: Sequence[Sampled]) -> Estimate | None:
    picks = intervals.added([cast(Blocks, each.counted("forced_picks")) for each in forced])
    if picks.value * picks.count < FEWEST_PICKS:
        return None
    lost = loss(free, forced)
    return estimate_of(replace(lost, top=-lost.top)).per(estimate_of(picks))


def popularity(figures: Sampled, card: Card) -> tuple[Figure | None, float | None]:
    """The share of its offers that are taken, and how many that is in a game. A dealt card's are offers to play it."""
    starts = (f"{verb}_{card.word}" for verb in figures.cell.game.verbs(figures.cell.setup))
    picks = card.picks or [Pick("", f"{start}_offers", f"{start}_uses") for start in starts]
    picks = [pick for pick in picks if pick.offers in figures.cell.measures]
    if not picks:
        return None, None
    uses, offers = (figures.summed([getattr(pick, part) for pick in picks])[0] for part in ("uses", "offers"))
    share = Blocks(uses, offers, runs=figures.cell.runs)
    taken = intervals.pooled_share_interval(share, figures.games) if share.count else None
    return taken, int(uses.sum()) / figures.games
