"""How often, and how early, a reply takes each action, beside the players that it is set against."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.running.batch import Batches
from analyzer.engine.tally import BLOCKS, games_by_block
from analyzer.kit import NO_ARGUMENT
from analyzer.kit.cell import Cell
from analyzer.kit.sections import ROUNDS_TITLE
from analyzer.results.figure import TAIL
from analyzer.results.trust import Difference, Habit
from analyzer.studies import intervals
from analyzer.studies.intervals import Blocks
from analyzer.studies.playing import Study
from analyzer.studies.sampled import Sampled

GAME, TURN, SEAT, VERB, ARGUMENT = range(5)  # the columns of a pick
GAMES, LARGE_GAMES = 2000, 300  # over all the seats
MOST_KEPT = 40
LEAST_USES, LEAST_SHARE = 0.1, 0.2  # a smaller difference, a game and in proportion, is not told
TIMED_PICKS = 100  # with fewer, an action's timing is mostly luck
LEAST_SHIFT, SHIFT_SHARE = 2, 0.1  # in periods, and in proportion to the length of a game


class Picks(NamedTuple):
    """One side's choices."""

    rows: NDArray[np.int64]
    hands: NDArray[np.int64]  # how many seats' games they come from, block by block
    runs: int

    def of(self, verb: int, argument: int | None) -> "Picks":
        kept = self.rows[:, VERB] == verb
        return self._replace(rows=self.rows[kept if argument is None else kept & (self.rows[:, ARGUMENT] == argument)])

    @property
    def uses(self) -> Blocks:
        return Blocks(np.bincount(self.rows[:, GAME] % BLOCKS, minlength=BLOCKS), self.hands, runs=self.runs)

    def span(self, turns_a_period: int) -> tuple[int, int] | None:
        if not len(self.rows):
            return None
        first, last = np.quantile(self.rows[:, TURN] // turns_a_period + 1, [0.1, 0.9], method="inverted_cdf")
        return int(first), int(last)


def period_of(figures: Sampled) -> tuple[str, int]:
    """What time is told in, and the turns in one. Rounds serve only where each has a turn for every seat."""
    cell, seats = figures.cell, figures.cell.setup.seats
    names = (
        name for name, (measure, _) in cell.measures.items() if measure.title == ROUNDS_TITLE and not measure.detail
    )
    rounds, turns = figures.metric(next(names, "")), figures.metric("length")
    if rounds and turns and seats > 1 and -0.05 < rounds.value - turns.value / seats < 1:
        return "round", seats
    return cell.game.turn_name, 1


def habits_of(figures: Sequence[Sampled], study: Study) -> list[Habit]:
    """`figures` are the table's own, and then those with the reply in each seat."""
    cell = figures[0].cell
    verbs, arguments = cell.game.verbs(cell.setup), cell.game.arguments(cell.setup)
    if not verbs:
        return []
    replys, theirs = sides_of(figures, study)
    both, (_, turns) = np.concatenate([replys.rows, theirs.rows]), period_of(figures[0])
    pairs = [(verb, argument) for verb, argument in np.unique(both[:, VERB:], axis=0).tolist() if verb >= 0]
    actions: list[tuple[int, int | None]] = [pair for pair in pairs if pair[1] != NO_ARGUMENT]
    # A verb stands for all its uses, unless that would only repeat its one argument.
    whole = [verb for verb, _ in pairs]
    actions += [(verb, None) for verb in dict.fromkeys(whole) if whole.count(verb) > 1 or (verb, NO_ARGUMENT) in pairs]
    length = figures[0].metric("length")
    shift = max(LEAST_SHIFT, SHIFT_SHARE * (length.value if length else 0) / turns)
    habits = []
    for verb, argument in actions:
        own, usual = replys.of(verb, argument), theirs.of(verb, argument)
        differs = in_number(own.uses, usual.uses, TAIL / len(actions)) + in_timing(own, usual, turns, shift)
        uses = intervals.mean_interval(own.uses), intervals.mean_interval(usual.uses)
        name = "" if argument is None else arguments[argument]
        habits.append(Habit(verbs[verb], name, *uses, own.span(turns), usual.span(turns), differs))
    return sorted(habits, key=lambda habit: (not habit.differs, -contrast(habit)))[:MOST_KEPT]


def sides_of(figures: Sequence[Sampled], study: Study) -> tuple[Picks, Picks]:
    """The reply's picks and the other seats', from the same games. A lone seat is set against the table's own games."""
    cell, seats = figures[0].cell, len(figures) - 1
    games = range(min(figures[0].games, math.ceil((LARGE_GAMES if cell.game.main_choice else GAMES) / seats)))

    def picks(of: Cell) -> NDArray[np.int64]:
        return Batches(of, study.watcher, study.resources).picks(study.scenario.seed, games)

    played, hands = [picks(each.cell) for each in figures[1:]], seats * games_by_block(games)
    own = [rows[rows[:, SEAT] == seat] for seat, rows in enumerate(played)]
    others = [rows[rows[:, SEAT] != seat] for seat, rows in enumerate(played)]
    if seats == 1:  # picks are kept only where a bot is at hand, though only a learned player heeds it
        player, reply = cell.players[0], figures[1].cell.players[0]
        others = [picks(replace(cell, players=(replace(player, bot=player.bot or reply.bot),)))]
    return Picks(np.concatenate(own), hands, cell.runs), Picks(
        np.concatenate(others), hands * max(seats - 1, 1), cell.runs
    )


def in_number(own: Blocks, usual: Blocks, tail: float) -> list[Difference]:
    change = intervals.change_interval(usual, own, False, tail)
    if change.low <= 0 <= change.high or abs(change.value) < max(LEAST_USES, LEAST_SHARE * max(own.value, usual.value)):
        return []
    return ["more often" if change.value > 0 else "less often"]


def in_timing(own: Picks, usual: Picks, turns_a_period: int, least_shift: float) -> list[Difference]:
    ours, theirs = own.span(turns_a_period), usual.span(turns_a_period)
    rare = any(len(side.rows) < TIMED_PICKS or side.uses.value < 2 * LEAST_USES for side in (own, usual))
    if rare or not ours or not theirs:
        return []
    ways: tuple[tuple[Difference, Difference], ...] = ("starts sooner", "starts later"), ("stops sooner", "stops later")
    shifts = (mine - other for mine, other in zip(ours, theirs, strict=True))
    return [way[shift > 0] for way, shift in zip(ways, shifts, strict=True) if abs(shift) >= least_shift]


def contrast(habit: Habit) -> float:
    """From 0 to 2 a game counts for more than from 10 to 12."""
    return abs(math.sqrt(habit.uses.value) - math.sqrt(habit.usual_uses.value))
