"""Figures with all that the scenario's targets name, though some take games of their own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from analyzer.kit import Refusal
from analyzer.kit.bans import ban_measures
from analyzer.kit.cell import Cell
from analyzer.studies.figures import Figures
from analyzer.studies.playing import Study

if TYPE_CHECKING:
    from analyzer.studies.sampled import Sampled


def with_bans(study: Study, figures: Sequence[Figures], seed: int | None = None) -> list[Figures]:
    """Adds the worth of each chosen card that has a target. After Ctrl-C, the cells that are left go without."""
    found = list(figures)
    try:
        for place, each in enumerate(figures):
            found[place] = barred_from_targets(study, each, seed)
    except KeyboardInterrupt:
        if not study.interrupted:
            raise
    return found


def barred_from_targets(study: Study, figures: Figures, seed: int | None) -> Figures:
    cell = replace(figures.cell, unnoted=(), rules=figures.cell.packed_rules) if figures.cell.unnoted else figures.cell
    lacking = [target.measure for target in study.scenario.targets if target.measure not in cell.measures]
    if not (bans := {name: ban for name, ban in ban_measures(cell).items() if name in lacking} if lacking else {}):
        return figures
    if not figures.games:
        raise Refusal(f"{next(iter(bans))} is measured by playing games.", "sample, with --set method=sample.")
    from analyzer.studies.bans import WithBans, barring, loss, one_at_a_time

    free, losses = cast("Sampled", figures), {}
    for name, (_, card) in bans.items():
        barred = study.figures(one_at_a_time(untrained(cell), barring(card)), free.games, seed)
        if study.interrupted:
            raise KeyboardInterrupt
        losses[name] = loss(free, cast("list[Sampled]", barred))
    measures = tuple(measure for measure, _ in bans.values())
    return WithBans(replace(cell, unnoted=measures, rules=cell.packed_rules), free.tally, losses)


def untrained(cell: Cell) -> Cell:
    """So that a ban is practised."""
    return replace(cell, players=tuple(replace(player, bot=None) for player in cell.players), rules=cell.packed_rules)
