"""Searches for the smallest change that meets the targets."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit import Refusal
from analyzer.kit.cell import Cell
from analyzer.kit.question import SEED
from analyzer.kit.refusal import Problem
from analyzer.results.changes import Candidate, Tuning, Unplayable
from analyzer.results.model import ResultsData
from analyzer.scenario.reader import Scenario
from analyzer.scenario.targets import Target
from analyzer.scenario.tweaks import Tweak
from analyzer.scenario.writing import scenario_text
from analyzer.studies.assembly import Stopwatch, conclude
from analyzer.studies.candidates import candidates_of
from analyzer.studies.exact import exactly
from analyzer.studies.figures import Figures
from analyzer.studies.grid import described
from analyzer.studies.judge import Judge
from analyzer.studies.judging import distance, fair_seats, played_alike, targets_for, verdict
from analyzer.studies.pairing import change_in, figure_of, widened
from analyzer.studies.playing import Study
from analyzer.studies.preview import preview
from analyzer.studies.targeted import with_bans
from analyzer.studies.trust import add_trust
from analyzer.studies.warnings import of_further_cells, warn

FIRST_LOOK = 500  # games, at the least; each later look doubles them
MOST_LOOKS = 8
SURE = 1.7  # times a 95% interval's reach: a look drops a good candidate less than 1 time in 2,000
TOGETHER = 16  # candidates take their first look at once, to keep every thread busy
SHORT_LIST = 4
MOST_UNFINISHED = 0.05
FRESH = 1_000_003  # added to the seed


def tune(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    watch, base = Stopwatch(watcher), scenario.cells[0]
    targets = scenario.targets or assumed_targets(base.rivals)
    if not targets:
        raise Refusal("tune needs a target to aim at.", 'add --target "MEASURE LOW..HIGH", or targets: to the file.')
    axes = [described(values, scenario.origin) for values in scenario.sweep]
    queue = candidates_of(scenario.sweep, axes)
    tuning = Tuning(axes, [candidate for candidate, _ in queue], [], targets_assumed=not scenario.targets)
    scenario = replace(scenario, cells=[base], targets=targets)
    preview(scenario, resources, watcher)
    with Study(scenario, resources, watcher) as study:
        search = Search(study, tuning)
        try:
            search.run(queue)
        except KeyboardInterrupt:
            if not search.shown:
                raise
            search.stopped = True
    results = conclude("tune", search.judge, search.shown, watch, search.games)
    warn(results, search.judge.warnings())
    if tuning.targets_assumed and not played_alike(base):
        cause = "the seats are played differently, so this evens out the players and says little of the seats."
        warn(results, [Problem(cause, "let every seat play the same way.", base.places.get("players"))])
    results.interrupted |= search.stopped
    warn(results, of_further_cells([search.shown[-1].cell], scenario))
    beyond = {each.name for each in tuning.unplayable}
    tuning.candidates = [candidate for candidate in tuning.candidates if candidate.name not in beyond]
    tuning.games_played, tuning.games_of_a_sweep = study.games_played, search.games * len(tuning.candidates)
    if tuning.winner:
        winner = search.shown[-1].cell
        winner = replace(winner, players=tuple(replace(player, bot=None) for player in winner.players))
        sampled = {"games": search.games, "seed": tuning.fresh_seed} if search.games else {}
        question = {"name": f"{scenario.game.title}, tuned", "method": scenario.method, **sampled}
        question |= {"rotate": True} if winner.rotate else {}
        tuning.scenario = scenario_text(winner, question, search.targets_of(winner))
    results.tuning = tuning
    add_trust(results, study, search.shown)
    results.seconds = watch.seconds()
    return results


def assumed_targets(seats: int) -> list[Target]:
    """Fair seats, but not by way of games that never end."""
    fair = fair_seats(seats, ())[: 1 if seats == 2 else None]
    return [*fair, Target("unfinished", None, None, MOST_UNFINISHED)] if fair else []


class Search:
    """Takes the candidates in order, so the first to be confirmed is the smallest, and the rest cost nothing."""

    def __init__(self, study: Study, tuning: Tuning) -> None:
        self.study, self.tuning, self.scenario = study, tuning, study.scenario
        self.base, self.judge = self.scenario.cells[0], Judge(study)
        self.games = self.scenario.games if self.scenario.method == "sample" else 0
        self.shown: list[Figures] = []  # the base, and then the winner or the nearest
        self.nearest: list[tuple[float, Figures]] = []
        self.stopped = False

    def run(self, queue: Sequence[tuple[Candidate, list[Tweak]]]) -> None:
        if self.scenario.precision is not None:
            self.shown = self.study.figures([self.base])
            self.games = self.shown[0].games
        for candidate, first in self.first_looks(queue):
            self.shown = self.shown or [first]
            figures = self.race(candidate, first)
            hopeful = self.shortfall(figures) == 0 and candidate.outcome == "too close to call" and not candidate.limit
            if hopeful and self.confirm(candidate, figures):
                return
            self.nearest = sorted([*self.nearest, (self.shortfall(figures), figures)], key=lambda pair: pair[0])
            del self.nearest[SHORT_LIST:]
        # They were dropped on few games, so the best few get a longer look before one is called the nearest.
        listed = [figures for _, figures in self.nearest]
        listed = [self.play([f.cell], max(f.games, self.games // 4))[0] for f in listed] if self.games else listed
        self.show(self.afresh(min(listed, key=self.shortfall)))
        if not self.is_nearer(self.shown[-1], self.shown[0]):
            del self.shown[1:]

    def is_nearer(self, figures: Figures, base: Figures) -> bool:
        """Clearly so: of several that are no better than the base, luck puts one in front."""
        if self.shortfall(figures) >= self.shortfall(base):
            return False
        if self.shortfall(base) == math.inf or figures.cell.setup.seats != base.cell.setup.seats:
            return True
        unmet = [t for t in self.scenario.targets if (figure := figure_of(base, t)) and distance(figure.value, t)]
        changes = (change_in(figures, base, target.measure, target.percentile) for target in unmet)
        return any(change and (change.low > 0 or change.high < 0) for change in changes)

    def looks(self) -> list[int]:
        return [games for n in range(MOST_LOOKS - 1, 0, -1) if (games := self.games >> n) >= FIRST_LOOK] + [self.games]

    def first_looks(self, queue: Sequence[tuple[Candidate, list[Tweak]]]) -> Iterator[tuple[Candidate, Figures]]:
        together = TOGETHER if self.games >= TOGETHER * self.looks()[0] > 0 else 1
        for start in range(0, len(queue), together):
            cells = []
            for candidate, tweaks in queue[start : start + together]:
                try:
                    cells.append((candidate, self.scenario.origin.varied(tweaks) if tweaks else self.base))
                except Refusal as refusal:
                    self.tuning.unplayable.append(Unplayable(candidate.name, str(refusal)))
            figures = self.play([cell for _, cell in cells], self.looks()[0])
            yield from zip((candidate for candidate, _ in cells), figures, strict=True)

    def play(self, cells: Sequence[Cell], games: int, seed: int | None = None) -> list[Figures]:
        figures = with_bans(self.study, self.study.figures(cells, games, seed), seed)
        if self.study.interrupted:
            raise KeyboardInterrupt
        return figures

    def race(self, candidate: Candidate, figures: Figures) -> Figures:
        """Play on until the candidate surely misses, surely meets, or has had all its games."""
        for games in self.looks()[1:]:
            if self.verdict(figures, SURE) != "too close to call":
                break
            figures = self.play([figures.cell], games)[0]
        candidate.games = figures.games
        candidate.figures = [figure_of(figures, target) for target in self.scenario.targets]
        goals = self.judge.targets(figures, self.targets_of(figures.cell))
        limit = next((goal.limit for goal in goals if goal.limit), None)
        if "missed" in ([goal.verdict for goal in goals] if limit else [self.verdict(figures)]):
            candidate.outcome = "missed"
            self.judge.forget(figures.cell)
        elif not limit and self.judge.winnerless(figures):
            candidate.outcome = "too few winners"
        else:
            candidate.outcome, candidate.limit = "too close to call", limit
        return figures

    def confirm(self, candidate: Candidate, figures: Figures) -> bool:
        """The search's dice flatter whichever candidate they favour, so other dice have the last word."""
        fresh = self.afresh(figures)
        doubted = any(goal.limit for goal in self.judge.targets(fresh, self.targets_of(fresh.cell)))
        if self.verdict(fresh) != "met" or doubted or self.judge.winnerless(fresh):
            candidate.outcome = "not confirmed"
            return False
        self.show(fresh)
        candidate.outcome, self.tuning.winner = "met", candidate.name
        return True

    @property
    def fresh_seed(self) -> int:
        return (self.scenario.seed + FRESH) % (SEED.high + 1)

    def afresh(self, figures: Figures) -> Figures:
        return self.play([figures.cell], self.games, self.fresh_seed)[0] if self.games else figures

    def show(self, fresh: Figures) -> None:
        self.shown = [fresh] if fresh.cell.name == self.base.name else [self.afresh(self.shown[0]), fresh]
        self.tuning.fresh_seed = self.fresh_seed if self.games else None

    def targets_of(self, cell: Cell) -> list[Target]:
        """At a table of another size, fair seats stand in for the targets on seats."""
        targets = targets_for(cell, self.base, self.scenario.targets)
        return targets + (fair_seats(cell.rivals, ()) if len(targets) < len(self.scenario.targets) else [])

    def verdict(self, figures: Figures, wider: float = 1.0) -> str:
        said = set()
        for target in self.targets_of(figures.cell):
            figure = figure_of(figures, target)
            if figure:
                said.add(verdict(widened(figure, wider), target))
            else:
                said.add("too close to call" if figures.games and target.measure in figures.cell.measures else "missed")
        return next(each for each in ("missed", "too close to call", "met") if each in said or each == "met")

    def shortfall(self, figures: Figures) -> float:
        """How far the estimates are from the targets: shares as they are, amounts in proportion to their target."""
        if self.judge.winnerless(figures):
            return math.inf
        total = 0.0
        for target in self.targets_of(figures.cell):
            if not (figure := figure_of(figures, target)):
                return math.inf
            share = figures.cell.measures[target.measure][0].share
            scale = 1 if share else max(abs(target.low or 0), abs(target.high or 0)) or 1
            total += distance(figure.value, target) / scale * (verdict(exactly(figure.value), target) != "met")
        return total
