"""What a game's end is worth to each seat, and the ways in which a game can fail to reach one."""

from analyzer.kit import count_bits, rule, standard

MAX_STEPS = 5_000_000
NO_OPTION = "it offered no option, though it was not over"
NEVER_ENDS = f"it had not ended after {MAX_STEPS:,} moves"
NO_SUCH_WINNER = "its outcome names a seat that is not at the table"


@rule
def score_of(seat: int, seats: int, winners: int) -> int:
    """The winners split the point. With no winner everyone does, but a lone player must win it."""
    if winners > 0:
        return (winners >> seat & 1) * standard.WHOLE_SCORE // count_bits(winners)
    return standard.WHOLE_SCORE // seats if seats > 1 else 0
