"""The names of what a learned player knows of a game with cards, in the order of `machine/cards/observing.py`."""

from analyzer.games.language.code.cards.program import WITH_CARDS, observed_columns
from analyzer.games.language.code.cards.step_code import CardStepCode
from analyzer.games.language.machine.cards.observing import FEW_KINDS, FRAME_SEEN
from analyzer.games.language.telling.observed import named_numbers, seats_from_me, with_lead
from analyzer.kit import Setup


def observations(setup: Setup) -> list[str]:
    written = WITH_CARDS.program_of(setup).written
    if not isinstance(written, CardStepCode):
        return []
    file, seats = written.file, seats_from_me(written.names.seats)
    blocks = ["in mind", "somewhere unseen"]
    for name, pile in file.piles.items():
        blocks += [f"{name}, {whose}" for whose in seats] if pile.each_seat else [name]
    parts = ["size", *(f"card {row.name}" for row in file.catalogue.rows), *(f"total {field}" for field in file.fields)]
    totalled = blocks if len(file.catalogue.rows) > FEW_KINDS else blocks[:1]
    names = [
        *named_numbers(written),
        *(f"{block}: {part}" for block in (*(f"owned, {whose}" for whose in seats), *blocks) for part in parts),
        *(f"number {place + 1} in mind" for place in range(FRAME_SEEN)),
    ]
    for column in observed_columns(written):
        names += [*with_lead(f"owned.{column}", len(seats)), *(f"{block}: total {column}" for block in totalled)]
    return names


def traits(setup: Setup) -> list[str]:
    written = WITH_CARDS.program_of(setup).written
    if not isinstance(written, CardStepCode):
        return []
    return ["its number", *(f"card.{name}" for name in (*observed_columns(written), *written.file.fields))]
