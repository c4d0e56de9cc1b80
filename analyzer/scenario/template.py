"""A commented scenario to start from, made from a game's settings."""

import textwrap

from analyzer.kit import Game, Setting
from analyzer.kit.cell import STRATEGIES
from analyzer.kit.names import listing
from analyzer.kit.typed import written
from analyzer.scenario.players import default_strategy


def template(game: Game) -> str:
    """It plays the game as written. Removing a line's `# ` makes that line count."""
    seats = game.seats[0]
    lines = [f"name: My question about {game.title}", f"game: {game.name}"]
    if seats:
        lines += [
            f"players: {default_strategy(game)}  # {listing(STRATEGIES)}; or a list, with one for each seat",
            f"seats: {seats}  # {listing(sorted(game.seats))}",
        ]
    lines += [f"games: {game.games:,}", "seed: 1"]
    for setting in game.settings:
        if setting.top_level:
            lines += ["", *explained(setting, seats, "")]
    lines += [
        "",
        "# Whatever is left out is played as written. To change a rule, remove the # before its name.",
        "rules:",
    ]
    for setting in game.settings:
        if not setting.top_level:
            lines += [*explained(setting, seats, "  "), ""]
    lines += [
        "# Each variant is the above plus its own changes, played on the same dice.",
        "variants:",
        "  # my idea: {setting: value}",
        "",
        "# What balanced means to you, such as 49%..51%, below 1% or at most 60.",
        "targets:",
        f"  # {game.headlines[0]}: {'49%..51%' if seats == 2 else 'at least 50%'}",
    ]
    return "\n".join(lines) + "\n"


def explained(setting: Setting, seats: int, indent: str) -> list[str]:
    words = f"{setting.help} Write {setting.kind.allowed()}."
    comment = textwrap.wrap(words, 100, initial_indent=f"{indent}## ", subsequent_indent=f"{indent}## ")
    return [*comment, f"{indent}# {setting.name}: {written(setting.default_for(seats))}"]
