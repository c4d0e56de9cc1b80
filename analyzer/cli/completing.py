"""What the Tab key offers. Where that is nothing, the shell offers files."""

from pathlib import Path

from analyzer import games
from analyzer.scenario.sources import SUFFIXES, shipped_scenarios


def game_names(incomplete: str) -> list[str]:
    return starting(incomplete, [*games.NAMES, *files_here(".py")])


def scenario_names(incomplete: str) -> list[str]:
    return starting(incomplete, [*files_here(*SUFFIXES), *shipped_scenarios(), *games.NAMES])


def files_here(*suffixes: str) -> list[str]:
    """A name that needs quotes is left to the shell."""
    names = (path.name for path in Path().glob("*") if path.suffix.lower() in suffixes)
    return sorted(name for name in names if all(letter.isalnum() or letter in "._-" for letter in name))


def starting(incomplete: str, names: list[str]) -> list[str]:
    return [name for name in names if name.startswith(incomplete)]
