"""What an agenda is worth to a race, in resources."""

from analyzer.games.hacan.state import Rules, State
from analyzer.kit import rule


@rule
def stake(state: State, rules: Rules, who: int) -> float:
    """How much the agenda on the table matters to the race."""
    return 0.0


@rule
def outlook(state: State, rules: Rules, who: int) -> float:
    """The worth to the race of the outcome to expect."""
    return 0.0
