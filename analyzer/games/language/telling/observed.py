"""The names of what a learned player observes, in the order of `machine/observing.py`."""

from collections.abc import Iterator

from analyzer.games.language.check.names import DECK, OWN, SHARED
from analyzer.games.language.code.program import DICE
from analyzer.games.language.code.step_code import StepCode
from analyzer.kit import Setup


def observations(setup: Setup) -> list[str]:
    written = DICE.program_of(setup).written
    return list(named_numbers(written)) if written else []


def seats_from_me(seats: int) -> list[str]:
    return ["mine", *(f"{later} after me" for later in range(1, seats))]


def with_lead(name: str, seats: int) -> list[str]:
    return [f"{name}, {whose}" for whose in (*seats_from_me(seats), "my lead")]


def named_numbers(written: StepCode) -> Iterator[str]:
    names = written.names
    yield from ("round", "seats from me to the chooser")
    for name in names.those(OWN):
        yield from with_lead(name, names.seats)
    for name in (*names.those(SHARED), *names.those(DECK)):
        yield from (name, *(f"{name}, part {part}" for part in range(1, written.sizes[name])))
