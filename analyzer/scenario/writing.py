"""A cell, as the text of a scenario file that plays it."""

from decimal import Decimal
from pathlib import Path
from typing import Any

from analyzer.kit import Setting
from analyzer.kit.cell import Cell
from analyzer.kit.typed import written
from analyzer.scenario.targets import Target
from analyzer.scenario.tweaks import plain_players

LONGEST_LINE = 80


def scenario_text(cell: Cell, question: dict[str, Any], targets: list[Target]) -> str:
    """`question` has keys such as `name` and `games`. Rules that are as written are left out."""
    game, seats = cell.game, cell.setup.seats
    keys = question | {"game": Path(game.source[0]).resolve().as_posix() if game.source else game.name}
    if seats:
        players = [player if len(player) > 1 else player["play"] for player in plain_players(cell)]
        keys |= {"seats": seats, "players": players if len(players) > 1 else players[0]}
    lines = [f"{key}: {written(value)}" for key, value in keys.items()]
    changed = [setting for setting in game.settings if cell.setup[setting.name] != setting.default_for(seats)]
    entries = {setting.name: entry(setting, cell.setup[setting.name]) for setting in changed}
    lines += [line for setting in changed if setting.top_level for line in entries[setting.name]]
    rules = [f"  {line}" for setting in changed if not setting.top_level for line in entries[setting.name]]
    goals = [f"  {target_line(target, cell.measures[target.measure][0].share)}" for target in targets]
    return "\n".join([*lines, *["rules:"] * bool(rules), *rules, *["targets:"] * bool(goals), *goals]) + "\n"


def entry(setting: Setting, value: Any) -> list[str]:
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [f"{setting.name}:", *opened(value)]
    return laid_out(f"{setting.name}:", setting.kind.as_typed(value))


def laid_out(lead: str, value: Any) -> list[str]:
    """After a key or a dash. What is too long for one line is indented, as a designer would type it."""
    line = f"{lead} {written(value)}"
    if len(line) <= LONGEST_LINE or not isinstance(value, dict | list | tuple):
        return [line]
    first, *others = opened(value)
    return [lead + first[1:], *others] if lead == "-" else [lead, first, *others]


def opened(value: Any) -> list[str]:
    if isinstance(value, dict):
        return [f"  {line}" for key, item in value.items() for line in laid_out(f"{written(key)}:", item)]
    return [f"  {line}" for item in value for line in laid_out("-", item)]


def target_line(target: Target, share: bool) -> str:
    def end(value: float | None) -> str:
        return f"{(Decimal(f'{value or 0:.12g}') * (100 if share else 1)).normalize():f}{'%' * share}"

    subject = target.measure if target.percentile is None else f"{target.measure} p{target.percentile:g}"
    if target.low is not None and target.high is not None:
        return f"{subject}: {end(target.low)}..{end(target.high)}"
    if target.low is not None:
        return f"{subject}: {'above' if target.strict else 'at least'} {end(target.low)}"
    return f"{subject}: {'below' if target.strict else 'at most'} {end(target.high)}"
