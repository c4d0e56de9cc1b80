"""What an exact solver finds: the notes of one game, each weighted by its chance."""

from collections import defaultdict

from analyzer.kit.refusal import Refusal


class Expected:
    """Keyed by a measure's number and the index of its label."""

    def __init__(self) -> None:
        self.totals: dict[tuple[int, int], float] = defaultdict(float)
        self.notes: dict[tuple[int, int], float] = defaultdict(float)
        self.bins: dict[tuple[int, int], dict[int, float]] = defaultdict(lambda: defaultdict(float))

    def note(self, measure: int, index: int, amount: int, chance: float) -> None:
        """As `kit.note`, for a note that is made with this chance."""
        if chance > 0:
            self.totals[measure, index] += int(amount) * float(chance)
            self.notes[measure, index] += float(chance)
            self.bins[measure, index][int(amount)] += float(chance)


class TooLarge(Refusal):
    """Sampling would still answer."""


def too_large(what: str, memory: int, instead: str = "") -> Refusal:
    return TooLarge(
        f"{what} is too large to work out exactly in {memory / 2**20:,.0f} MB of memory.",
        f"{instead or 'sample it instead: leave out --exact, or set method: sample'}. Or allow more, with --memory.",
    )
