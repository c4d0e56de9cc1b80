"""A replay in words."""

from itertools import groupby

from analyzer.kit.replays import Replay
from analyzer.report.assumptions import who_played
from analyzer.results.model import ResultsData


def file_of(replay: Replay) -> str:
    return f"game-{replay.game}.html"


def described(replay: Replay, results: ResultsData) -> str:
    cell = next(cell for cell in results.results if cell.name == replay.cell)
    variant = f", in the variant “{cell.name}”" * (cell.name != "base")
    players = f" {who_played(cell)}" if cell.seats else ""
    return f"{results.about.title}: game {replay.game:,} of seed {results.seed}{variant}.{players}"


def in_words(replay: Replay) -> list[str]:
    """A line a turn."""
    turns = (
        (heading, [said for frame in frames for said in frame.said])
        for heading, frames in groupby(replay.frames, lambda frame: frame.heading)
    )
    return [f"{heading}: {' '.join(said)}" for heading, said in turns if said]
