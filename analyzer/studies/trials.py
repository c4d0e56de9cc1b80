"""Seats a challenger at a table, and sets what it gets against what those seats usually get."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import cast

import numpy as np

from analyzer.engine.running.batch import NO_LOG, Batches, new_dice_record
from analyzer.engine.tally import BLOCKS, games_by_block
from analyzer.kit.cell import Cell, Strategy
from analyzer.kit.standard import FINE
from analyzer.results.figure import Figure
from analyzer.results.trust import Challenger, Prize, Trial, TrialVerdict
from analyzer.studies import intervals
from analyzer.studies.contrasts import AMOUNT_MATTERS, LEAST_AMOUNT
from analyzer.studies.exact import exactly
from analyzer.studies.intervals import Blocks
from analyzer.studies.playing import Study
from analyzer.studies.sampled import Sampled
from analyzer.studies.standings import SCORE_MATTERS

SCORE_DEVIATION = 0.5  # of one game between equals
MOST_ONE_BY_ONE = 20_000  # games


def prize_of(cell: Cell) -> Prize | None:
    """What a seat plays for, if anything."""
    if cell.game.plays_for_points(cell.setup):
        return "points"
    return "score" if cell.shape.winners or cell.shape.cooperative else None


class Trials:
    """`table` has its bots already, and each way of seating it plays `games`."""

    def __init__(self, study: Study, table: Cell, games: int) -> None:
        self.study, self.table, self.games = study, table, games
        self.seats, self.share = range(table.setup.seats), prize_of(table) == "score"

    def play(self, challenger: Strategy, name: str, everywhere: bool = False) -> list[Sampled]:
        """The table's own figures, and then those with the challenger in each seat, or `everywhere` at once."""
        cells = [self.table]
        for seat in self.seats:
            players = (challenger if everywhere or n == seat else own for n, own in enumerate(self.table.players))
            cells.append(replace(self.table, name=f"{name} in seat {seat + 1}", players=tuple(players)))
        return cast("list[Sampled]", self.study.figures(cells, self.games))

    def judged(self, kind: Challenger, name: str, figures: Sequence[Sampled]) -> tuple[Trial, list[Trial]]:
        """Over all the seats, and seat by seat. `figures` are as `play` gives them."""
        usual, theirs = self.takings(figures[0]), [self.takings(each)[n] for n, each in enumerate(figures[1:])]
        matters = SCORE_MATTERS if self.share else points_that_matter(usual)

        def trial(before: Blocks, after: Blocks, known: Figure | None = None) -> Trial:
            gain = intervals.change_interval(before, after, self.share)
            figure, verdict = self.figure(after), verdict_on(gain, matters)
            return Trial(kind, name, after.count, figure, known or self.figure(before), gain, matters, verdict)

        even = exactly(1 / len(usual)) if self.share and len(usual) > 1 and not self.table.shape.cooperative else None
        return trial(intervals.added(usual), intervals.added(theirs), even), list(map(trial, usual, theirs))

    def figure(self, blocks: Blocks) -> Figure:
        if self.share:
            return intervals.pooled_share_interval(blocks, blocks.count)
        return intervals.mean_interval(blocks)

    @cached_property
    def measures(self) -> list[str] | None:
        """Of what each seat plays for, if the game has them."""
        form = "everyone_wins" if self.table.shape.cooperative else f"seat{{}}_{prize_of(self.table)}"
        names = [form.format(seat + 1) for seat in self.seats]
        return names if all(name in self.table.measures for name in names) else None

    def takings(self, figures: Sampled) -> list[Blocks]:
        if self.measures and all(each := [figures.counted(name) for name in self.measures]):
            return cast("list[Blocks]", each)
        return self.payoffs(figures.cell, min(figures.games, MOST_ONE_BY_ONE))

    def payoffs(self, cell: Cell, games: int) -> list[Blocks]:
        """Where no measure holds them, they are read from the end of each game."""
        batches, dice, rules = Batches(cell, self.study.watcher, self.study.resources), new_dice_record(), cell.rules[0]
        payoff, totals = cell.game.payoff, np.zeros((len(self.seats), BLOCKS), dtype=object)
        assert payoff
        for number in range(games):
            end = batches.run(dice, self.study.scenario.seed, range(number, number + 1), 1, NO_LOG)[0][0]
            totals[:, number % BLOCKS] += [round(float(payoff(end, rules, seat)) * FINE) for seat in self.seats]
        return [Blocks(top, games_by_block(range(games)), FINE, not self.share, runs=cell.runs) for top in totals]


def points_that_matter(usual: Sequence[Blocks]) -> float:
    """Points may average 0, so the threshold is also kept as large, beside one game's luck, as a score's is."""
    deviation = math.sqrt(sum(seat.variance for seat in usual) / len(usual))
    sizes = AMOUNT_MATTERS * abs(intervals.added(usual).value), SCORE_MATTERS / SCORE_DEVIATION * deviation
    return max(float(f"{max(sizes):.2g}"), LEAST_AMOUNT)


def verdict_on(gain: Figure, matters: float) -> TrialVerdict:
    if -matters < gain.low and gain.high < matters:
        return "level"
    return "stronger" if gain.low > 0 else "weaker" if gain.high < 0 else "too close to call"
