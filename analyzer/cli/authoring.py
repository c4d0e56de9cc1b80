"""The commands that help to write a scenario. They compile nothing, but for `check` on a Python game."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from analyzer.cli import options
from analyzer.cli.terminal import TerminalWatcher, say, show_table
from analyzer.kit import Game, Refusal
from analyzer.kit.refusal import Problem
from analyzer.kit.typed import Place, Text, written
from analyzer.report.tables import Table
from analyzer.scenario.errors import ScenarioError, as_scenario_error
from analyzer.scenario.own_games import game_named
from analyzer.scenario.reader import Scenario, load_scenario
from analyzer.scenario.sources import at, locate, read_text
from analyzer.scenario.template import template
from analyzer.studies.outline import measure_infos


def named_game(name: str) -> Game:
    with as_scenario_error():
        return game_named(Text(name, Place(name)), Path(), trusted=True)


def rules(game: options.GameName, as_json: options.Json = False) -> None:
    """List a game's settings, measures and verbs."""
    named_game(game)
    base = load_scenario({"game": game}, trust=True).cells[0]
    settings = [
        {
            "name": setting.name,
            "default": base.setup[setting.name],
            "allowed": setting.kind.allowed(),
            "kind": setting.role,
            "top_level": setting.top_level,
            "help": setting.help,
        }
        for setting in base.game.settings
    ]
    measures = {name: info.title for name, info in measure_infos(base).items() if as_json or not info.detail}
    verbs = list(base.game.verbs(base.setup))
    if as_json:
        listed = {"game": base.game.name, "settings": settings, "measures": measures, "verbs": verbs}
        print(json.dumps(listed, indent=1))
        return
    rows = [[s["name"], written(s["default"]), s["kind"], f"{s['help']} Write {s['allowed']}."] for s in settings]
    show_table(Table(f"Settings of {base.game.title}", ["Setting", "Default", "Kind", "Meaning"], rows))
    show_table(Table("Measures, for targets", ["Name", "Meaning"], [list(pair) for pair in measures.items()]))
    if verbs:
        say(f"Verbs, for never: {', '.join(verbs)}")


def new(
    game: options.GameName,
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="By default my-GAME.yaml.")] = None,
    like: Annotated[str | None, Option(metavar="SCENARIO", help="Start from a copy of this scenario.")] = None,
    as_json: options.Json = False,
) -> None:
    """Write a commented scenario to start from."""
    chosen = named_game(game)
    path = file or Path(f"my-{chosen.name}.yaml")
    with as_scenario_error():
        text = template(chosen, path.parent) if like is None else copy_of(like, chosen, path.parent)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", newline="") as created:
                created.write(text)
        except OSError as error:
            cause = "this already exists." if path.exists() else f"this cannot be written: {error.strerror}."
            raise Refusal(cause, f"name another file: analyzer new {chosen.name} FILE.", at(str(path))) from None
    if as_json:
        print(json.dumps({"file": str(path)}))
    else:
        say(f'Wrote {path}. Edit it, then: analyzer run "{path}"{" --trust" * bool(chosen.source)}')


def copy_of(like: str, game: Game, folder: Path) -> str:
    other = load_scenario(like).game
    if other.name != game.name:
        raise Refusal(f"this is about {other.name}, not {game.name}.", f"write analyzer new {other.name}.", at(like))
    found = locate(like)
    return read_text(found, like) if isinstance(found, Path) else template(game, folder)


def check(
    scenarios: Annotated[list[str], Argument(metavar="SCENARIO...", help="Files, or names of shipped scenarios.")],
    sets: options.Sets = None,
    trust: options.Trust = False,
    as_json: options.Json = False,
) -> None:
    """Check scenarios. A game of your own is also put through the conformance suite."""
    found: dict[str, list[Problem]] = {}
    for name in scenarios:
        try:
            question = load_scenario(name, sets=sets or (), trust=trust)
            if question.game.source:
                check_own_game(question)
        except ScenarioError as error:
            found[name] = error.problems
            continue
        found[name] = []
        if not as_json:
            counts = f"variants: {len(question.cells) - 1}, targets: {len(question.targets)}"
            say(f"{name}: OK ({question.game.name}, {counts})")
    if as_json:
        print(json.dumps([checked(name, problems) for name, problems in found.items()], indent=1))
    if any(found.values()):
        raise ScenarioError([problem for problems in found.values() for problem in problems])


def checked(name: str, problems: list[Problem]) -> dict[str, object]:
    listed = [{"line": p.place.line or None if p.place else None, "cause": p.cause, "fix": p.fix} for p in problems]
    return {"scenario": name, "ok": not problems, "problems": listed}


def check_own_game(question: Scenario) -> None:
    from analyzer.studies.checking import check_conformance

    with as_scenario_error(), TerminalWatcher() as watcher:
        check_conformance(question.cells[0], watcher)
