"""When to stop playing for a given precision.

Only the interval's width is looked at, and only at fixed numbers of games. So where a run stops depends on the
seed alone, and never on how large a gap looks.
"""

from analyzer.results.model import Figure
from analyzer.studies.figures import Figures

MOST_GAMES = 10**9
MOST_UNCOUNTED = 10**6  # give up on a measure that none of this many games counts towards
MOSTLY = 0.9  # of a reach: with so much of it lasting, more games would hardly narrow it
STEPS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
LOOKS = (*(step * 10**power for power in range(3, 8) for step in STEPS), MOST_GAMES)


def reach(figure: Figure) -> float:
    return (figure.high - figure.low) / 2


def is_narrow(figure: Figure | None, precision: float) -> bool:
    return figure is not None and reach(figure) <= precision


def is_last(figure: Figure | None, precision: float, games: int) -> bool:
    return is_narrow(figure, precision) or games >= (LOOKS[-1] if figure else MOST_UNCOUNTED)


def is_stuck(figures: Figures, measure: str, precision: float) -> bool:
    """Whether the luck of a bot's training keeps the interval too wide, however many games are played."""
    figure, lasting = figures.metric(measure), figures.lasting_reach(measure)
    return figure is not None and reach(figure) > precision and lasting > min(precision, MOSTLY * reach(figure))


def likely_end(figure: Figure | None, precision: float, games: int) -> int:
    """For the progress bar."""
    needed = games * min(reach(figure) / precision, 1e9) ** 2 if figure else MOST_UNCOUNTED
    return next((look for look in LOOKS if look >= needed), LOOKS[-1])


def shortfall(figure: Figure | None, measure: str, games: int, stuck: bool = False) -> str:
    if stuck:
        return (
            f"The precision asked for {measure} cannot be reached by playing more games, since the bot's training "
            "runs disagree by more than that. More practice may help, as in players: {play: learned, practice: 1M}."
        )
    if figure is None:
        return f"None of {games:,} games counts towards {measure}, so it has no interval to narrow."
    return f"The precision asked for {measure} was not reached in {games:,} games, the most that are played for one."
