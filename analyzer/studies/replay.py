"""One game of a run, move by move."""

from collections.abc import Callable
from dataclasses import replace

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit import Refusal, Whole
from analyzer.kit.names import find, suggestion
from analyzer.kit.refusal import Gather
from analyzer.kit.replays import Replay
from analyzer.kit.telling import Manner, told_in
from analyzer.kit.typed import Typed, quoted
from analyzer.results.model import ResultsData
from analyzer.scenario.reader import Scenario
from analyzer.scenario.sources import from_python
from analyzer.studies.assembly import Stopwatch, assemble
from analyzer.studies.judge import Judge
from analyzer.studies.playing import Study

MOST_MOVES = 20_000
GAME_NUMBER = Whole(1, 10**12)


def replay_question(
    game: object, variant: object, seat: object, arithmetic: bool, prefix: str = ""
) -> Callable[[Scenario, Resources, Watcher], ResultsData]:
    """`prefix` is `--` for flags."""

    def ask(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
        asked = from_python(game, f"{prefix}game"), from_python(variant, f"{prefix}variant")
        viewer = None if seat is None else from_python(seat, f"{prefix}seat")
        return replay(scenario, *asked, resources, watcher, viewer, arithmetic)

    return ask


def replay(
    scenario: Scenario,
    game: Typed,
    variant: Typed,
    resources: Resources,
    watcher: Watcher,
    seat: Typed | None = None,
    arithmetic: bool = False,
) -> ResultsData:
    cells = {cell.name: cell for cell in scenario.cells}
    with Gather() as gather:
        with gather.trying(game):
            number = GAME_NUMBER.read(game, "the game's number") - 1
        if not (name := find(str(variant), cells)):
            raise Refusal(f"the scenario has no variant {quoted(variant)}.", suggestion(str(variant), cells), variant)
        with gather.trying(seat):
            viewer = None if seat is None else seat_in(seat, cells[name].setup.seats)
    watch = Stopwatch(watcher)
    with watcher.loading():
        from analyzer.engine.running.batch import new_dice_record
        from analyzer.engine.running.rotating import batches_for
        from analyzer.engine.tally import Tally
        from analyzer.studies.sampled import Sampled
        from analyzer.studies.seating import replay_of

    batches = batches_for(Study(scenario, resources, watcher).trained([cells[name]])[0], watcher, resources)
    seated, deal = batches.seated(number)
    tally, games = Tally(seated.ledger), range(deal, deal + 1)

    def told(title: str) -> Replay:
        with told_in(Manner(arithmetic, patient=True)):
            return replay_of(batches, scenario.seed, number, title, MOST_MOVES, viewer)

    try:
        tally.add(games, *seated.play(new_dice_record(), scenario.seed, games))
    except Refusal:
        if scenario.game.complaint:  # the moves that lead up to it
            for frame in told("").frames:
                watcher.warn(f"{frame.heading}: {' '.join(frame.said)}")
        raise
    flags = ["--game", str(number + 1), "--seed", str(scenario.seed), *["--variant", name] * (name != "base")]
    flags += ([] if viewer is None else ["--seat", str(viewer + 1)]) + ["--arithmetic"] * arithmetic
    one_game = replace(scenario, method="sample", games=1, targets=[])
    judge = Judge(Study(one_game, resources, watcher))
    results = assemble("replay", judge, [Sampled(seated.cell, tally)], flags, watch, interrupted=False)
    results.replays = [told(f"Game {number + 1:,}" + ("" if viewer is None else f", as seat {viewer + 1} saw it"))]
    return results


def seat_in(typed: Typed, seats: int) -> int:
    """From 0."""
    if not seats:
        raise Refusal("this game has no seats.", "leave the seat out.", typed)
    return int(Whole(1, seats).read(typed, "the seat")) - 1
