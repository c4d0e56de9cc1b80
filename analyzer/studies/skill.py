"""How a game's answers depend on skill: each strategy against itself and against every other."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, permutations, product
from typing import cast

import numpy as np

from analyzer.engine.exact.solution import Solution, solve_for_play
from analyzer.engine.resources import Resources
from analyzer.engine.running.batch import Batches, new_dice_record
from analyzer.engine.watcher import Watcher
from analyzer.kit import Game, Refusal
from analyzer.kit.cell import Cell, Strategy
from analyzer.results.model import ResultsData, percentile
from analyzer.results.skill import Errors, Fork, Match, Skill, VerbWorth
from analyzer.scenario.players import check_players, games_for
from analyzer.scenario.reader import Scenario
from analyzer.studies import intervals
from analyzer.studies.assembly import Stopwatch, assemble
from analyzer.studies.exact import exactly
from analyzer.studies.intervals import Blocks
from analyzer.studies.judge import Judge
from analyzer.studies.outline import style_of
from analyzer.studies.playing import Study
from analyzer.studies.preview import preview
from analyzer.studies.run import run
from analyzer.studies.sampled import Sampled
from analyzer.studies.trust import add_trust, learner_in
from analyzer.studies.warnings import warn

BUDGET = 200  # for tree search at most, unless the scenario's own players name one
FORK_GAMES = 20_000
FORKS = 10
MOST_PRACTICE = 25  # times the games asked, so that a quick look stays quick
LEAST_PRACTICE = 1000
NOT_LEARNED = "Learned is left out, since a game this large takes long to learn. To add it, name it in players."


def skill(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    if not scenario.cells[0].setup.seats:
        raise Refusal(f"{scenario.game.title} has no players, so skill plays no part in it.", "use analyzer run.")
    shape = scenario.cells[0].shape
    if shape.choices and (shape.cooperative or shape.for_points):
        return levels_compared(scenario, resources, watcher)
    if not (shape.choices and shape.winners):
        lacks = "nobody can win it" if shape.choices else "nobody makes a choice in it"
        raise Refusal(f"skill plays no part in this game: {lacks}.", "use analyzer run, or analyzer compare.")
    watch, targets = Stopwatch(watcher), scenario.targets
    scenario = replace(scenario, method="sample", targets=[t for t in targets if t.measure.startswith("seat")])
    scenario = replace(scenario, cells=[replace(cell, rotate=False) for cell in scenario.cells])  # it seats its own
    preview(scenario, resources, watcher)
    interrupted, ladder = False, Ladder(Study(scenario, resources, watcher))
    try:
        with ladder.study:
            ladder.climb()
    except KeyboardInterrupt:
        if not ladder.selves:
            raise
        interrupted = True
    flags = ["--games", str(scenario.games), "--seed", str(scenario.seed)]
    judge = Judge(ladder.study, targets)
    results = assemble("skill", judge, ladder.selves, flags, watch, interrupted or ladder.study.interrupted)
    warn(results, judge.warnings())
    results.skill = ladder.found
    results.about.styles |= {match.player: scenario.game.styles[match.player] for match in ladder.found.styles}
    for cell in results.results:
        cell.change = None  # the levels play different numbers of games, so they are not paired
    add_trust(results, ladder.study, ladder.selves)
    results.seconds = watch.seconds()
    return results


def levels_of(cell: Cell) -> list[Strategy]:
    """From the weakest, those that need neither practice nor a solution."""
    usual = cell.game.budget if cell.game.main_choice else min(cell.game.budget, BUDGET)
    budget = next((player.budget for player in cell.players if player.budget), usual)
    return [Strategy("random"), *[Strategy("greedy")] * bool(cell.game.score), Strategy("search", budget=budget)]


def learned_level(study: Study) -> list[Strategy]:
    """With the practice of the scenario's own learned player, if it has one. Otherwise a large game has none."""
    base, level = study.scenario.cells[0], Strategy("learned")
    if own := learner_in(base):
        return [replace(level, practice=own.practice)]
    if base.game.main_choice:
        return []
    most = max(MOST_PRACTICE * study.scenario.games, LEAST_PRACTICE)
    return [replace(level, practice=most) if most < study.coach.practice(base, level) else level]


def called(level: Strategy, game: Game) -> str:
    """A designer's own strategy goes by its name."""
    return (style_of(level, game) or level.play) if game.tailor and level.play == "greedy" else level.play


def levels_compared(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    """Where no seat beats another there are no matches to play, so each level is set against the scenario's players."""
    base = replace(scenario.cells[0], rotate=False)
    *weaker, strongest = levels_of(base)
    styles = [Strategy("greedy", style=style) for style in list(base.game.styles)[1:]]
    changed = base.setup.seats if base.shape.cooperative else 1
    who, cells = "every seat" if changed > 1 else "seat 1", [base]
    for level in (*weaker, *styles, strongest, *learned_level(Study(scenario, resources, watcher))):
        if (players := (level,) * changed + base.players[changed:]) != base.players:
            cells.append(replace(base, name=f"{who} plays {called(level, base.game)}", players=players))
    games = games_for([strongest], base.game, scenario.games)
    asked = replace(scenario, cells=cells, games=games, games_given=True, precision=None, method="sample")
    results = run(replace(asked, targets=[], sweep=[]), resources, watcher, "compare")
    flags = ["--games", str(scenario.games), "--seed", str(scenario.seed)]
    results.command = ["analyzer", "skill", *scenario.arguments, *flags]
    return results


class Ladder:
    def __init__(self, study: Study) -> None:
        self.study, self.base = study, study.scenario.cells[0]
        self.seats = self.base.setup.seats
        self.selves: list[Sampled] = []
        self.found = Skill([])
        self.solution: Solution | None = None  # held, so that every cell shares it
        self.large = self.base.game.main_choice is not None  # then each game of search takes seconds
        self.levels = levels_of(self.base)

    def called(self, level: Strategy) -> str:
        return called(level, self.base.game)

    def climb(self) -> None:
        self.levels += (learned := learned_level(self.study))
        self.found.left_out += [NOT_LEARNED] * (not learned)
        self.try_to_solve()
        for place, level in enumerate(self.levels):
            cell = replace(self.seated(level, level, 0), name=self.called(level))
            self.selves += self.play([cell], 2 if self.large and level.play == "search" else 1)
            self.levels[place] = self.selves[-1].cell.players[0]  # it keeps its bot, even when it is barred
            self.found.levels.append(self.called(level))
        if self.solution:  # few perfect games are sampled, but their score is known
            first = self.solution.first_seats_score(self.seats)
            self.selves[-1].known.update({f"seat{n + 1}_score": exactly(abs(n - first)) for n in range(self.seats)})
        # With more than two seats, one strong player among weak ones is another question than the reverse.
        pairs = combinations(self.levels, 2) if self.seats == 2 else permutations(self.levels, 2)
        for player, rival in pairs if self.seats > 1 else ():
            foregone = self.large and "random" in (player.play, rival.play)
            self.found.matches.append(self.match(player, rival, 5 if foregone else 1))
        for default, style in product(list(self.base.game.styles)[:1], list(self.base.game.styles)[1:]):
            match = self.match(Strategy("greedy", style=style), Strategy("greedy"), 4)
            self.found.styles.append(replace(match, player=style, rival=default))
        self.fork()
        for level in self.levels[:-1] if self.solution else ():
            self.audit(level)
        judges = {"greedy", "learned", "perfect" if self.solution else "greedy" if self.large else "search"}
        for level in [level for level in self.levels if level.play in judges]:
            for verb in self.base.game.verbs(self.base.setup):
                self.bar(level, verb)

    def try_to_solve(self) -> None:
        perfect = Strategy("perfect")
        cell = self.seated(perfect, perfect, 0)
        try:
            check_players(cell, "sample")
            self.solution = solve_for_play(cell, self.study.resources, self.study.watcher)
            self.levels.append(perfect)
        except Refusal as refusal:
            self.found.left_out.append(f"Perfect play is left out: {refusal}")

    def seated(self, player: Strategy, rival: Strategy, seat: int) -> Cell:
        players = tuple(player if place == seat else rival for place in range(self.seats))
        return replace(self.base, name=" v ".join(player.style or player.play for player in players), players=players)

    def play(self, cells: Sequence[Cell], share: int = 1) -> list[Sampled]:
        """Players who think get fewer of the scenario's games."""
        players = [*cells[0].players, *[Strategy("perfect")] * cells[0].audit]
        games = games_for(players, self.base.game, self.study.scenario.games, share)
        return cast("list[Sampled]", self.study.figures(cells, games))

    def match(self, player: Strategy, rival: Strategy, share: int) -> Match:
        figures = self.play([self.seated(player, rival, seat) for seat in range(self.seats)], share)
        games = self.seats * figures[0].games
        wins = self.outright(figures) if self.seats == 2 else self.summed(figures, "wins")
        score, won = (intervals.pooled_share_interval(each, games) for each in (self.summed(figures, "score"), wins))
        return Match(self.called(player), self.called(rival), games, score, won)

    def summed(self, figures: Sequence[Sampled], measure: str) -> Blocks:
        """Seat n's figure in the nth cell. They share their dice, so they are added block by block."""
        return intervals.added([cell.blocks[f"seat{seat}_{measure}"] for seat, cell in enumerate(figures, 1)])

    def outright(self, figures: Sequence[Sampled]) -> Blocks:
        """To share a win is not to beat the rival. So these are the games that are won, but not by the other seat."""
        rivals = self.summed(figures[::-1], "wins")
        unwon = np.sum([cell.blocks[name].top for cell in figures for name in ("nobody_wins", "unfinished")], axis=0)
        return replace(rivals, top=rivals.bottom - rivals.top - unwon)

    def bar(self, level: Strategy, verb: str) -> None:
        barred = [self.seated(replace(level, never=(verb,)), level, seat) for seat in range(self.seats)]
        *figures, free = self.play(
            [*barred, self.seated(level, level, 0)], share=4 if level.play in ("search", "perfect") else 10
        )
        worth = intervals.change_interval(
            self.summed(figures, "score"), self.summed([free] * self.seats, "score"), True
        )
        self.found.verbs.append(VerbWorth(verb, self.called(level), self.seats * free.games, worth))

    def audit(self, level: Strategy) -> None:
        figures = self.play([replace(self.seated(level, level, 0), audit=True)], share=2)[0]
        with suppress(KeyError):  # nobody ever had a choice
            metrics = figures.metrics
            self.found.errors.append(
                Errors(self.called(level), figures.games, metrics["worse_moves"], metrics["move_cost"])
            )

    def fork(self) -> None:
        """A game is decided once other dice would no longer change its result."""
        played = self.selves[1 if self.base.game.score else 0]
        batches, dice = Batches(played.cell, self.study.watcher, self.study.resources), new_dice_record()
        games = range(min(played.games, FORK_GAMES // 10 if self.large else FORK_GAMES))
        slots = batches.ledger.slots
        endings = [slots[f"seat{seat + 1}_wins"] for seat in range(self.seats)] + [slots["unfinished"]]
        first = batches.play(dice, self.study.scenario.seed, games, len(games))[0]
        last = percentile(played.distributions["length"], 0.9)
        self.found.forks_player = played.cell.name
        for turn in range(1, last, -(-last // FORKS) or 1):
            second = batches.forked(turn).play(dice, self.study.scenario.seed, games, len(games))[0]
            going = first[:, slots["length"]] > turn
            same = (first[going][:, endings] == second[going][:, endings]).all(axis=1)
            if len(same):
                shares = (
                    intervals.share_interval(len(same), len(games)),
                    intervals.share_interval(int(same.sum()), len(same)),
                )
                self.found.forks.append(Fork(turn, *shares))
