"""The commands that help to write a scenario. They compile nothing, but for `check` on a Python game."""

import json
from dataclasses import asdict
from typing import Annotated

from typer import Argument

from analyzer import games
from analyzer.cli import options
from analyzer.cli.completing import game_names, scenario_names
from analyzer.cli.terminal import TerminalWatcher, say, show_table, show_warnings
from analyzer.kit.names import find
from analyzer.kit.refusal import Problem
from analyzer.kit.typed import written
from analyzer.report.tables import Table
from analyzer.results.warnings import Caution
from analyzer.scenario.errors import ScenarioError, as_scenario_error
from analyzer.scenario.reader import Scenario, load_scenario
from analyzer.scenario.sources import is_python
from analyzer.scenario.starting import as_written
from analyzer.studies.outline import measure_infos

Scenarios = Annotated[
    list[str],
    Argument(metavar="SCENARIO...", help="Files, or names of shipped scenarios.", autocompletion=scenario_names),
]
GameOrScenario = Annotated[
    str,
    Argument(
        metavar="GAME",
        help="A game's name or a Python file; or a scenario, for its own settings and measures.",
        autocompletion=game_names,
    ),
]


def rules(game: GameOrScenario, trust: options.Trust = False, as_json: options.Json = False) -> None:
    """List a game's settings, measures, verbs and styles."""
    is_game = find(game, games.NAMES) or is_python(game)
    base = as_written(game) if is_game else load_scenario(game, trust=trust).cells[0]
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
        listed["styles"] = dict(base.game.styles)
        listed["weights"] = base.game.weights_in(None)
        print(json.dumps(listed, indent=1))
        return
    rows = [
        [s.name, written(s.kind.as_typed(base.setup[s.name])), s.role, f"{s.help} Write {s.kind.allowed()}."]
        for s in base.game.settings
    ]
    show_table(
        Table(f"Settings of {base.game.title}", ["Setting", "Default" if is_game else "Value", "Kind", "Meaning"], rows)
    )
    show_table(Table("Measures, for targets", ["Name", "Meaning"], [list(pair) for pair in measures.items()]))
    if styles := [list(pair) for pair in base.game.styles.items()]:
        show_table(Table("Styles, for players; the first is the default", ["Style", "How it plays"], styles))
    if base.game.weights:
        usual = base.game.weights_in(None)
        rows = [[weight.name, f"{usual[weight.name]:g}", weight.help] for weight in base.game.weights]
        show_table(Table("Weights, for players", ["Weight", "Default", "Meaning"], rows))
    if verbs:
        say(f"Verbs, for never: {', '.join(verbs)}")


def check(
    scenarios: Scenarios,
    sets: options.Sets = None,
    trust: options.Trust = False,
    as_json: options.Json = False,
) -> None:
    """Check scenarios. A game of your own is also put through the conformance suite."""
    found: dict[str, list[Problem]] = {}
    warned: dict[str, list[Caution]] = {}
    noted: dict[str, list[str]] = {}
    for name in scenarios:
        try:
            question = load_scenario(name, sets=sets or (), trust=trust)
            if question.game.source:
                check_own_game(question)
        except ScenarioError as error:
            found[name] = error.problems
            continue
        found[name], warned[name] = [], list(map(Caution.of, question.warnings))
        noted[name] = list(question.game.notes(question.cells[0].setup))
        show_warnings(warned[name])
        if not as_json:
            counts = f"variants: {len(question.cells) - 1}, targets: {len(question.targets)}"
            counts += f", warnings: {len(warned[name])}" * bool(warned[name])
            say(f"{name}: OK ({question.game.name}, {counts})")
            for note in noted[name]:
                say(f"  {note}")
    if as_json:
        listed = [checked(name, found[name], warned.get(name, []), noted.get(name, [])) for name in found]
        print(json.dumps(listed, indent=1))
    if any(found.values()):
        raise ScenarioError([problem for problems in found.values() for problem in problems])


def checked(name: str, problems: list[Problem], warnings: list[Caution], notes: list[str]) -> dict[str, object]:
    listed = [{"line": p.place.line or None if p.place else None, "cause": p.cause, "fix": p.fix} for p in problems]
    cautions = list(map(asdict, warnings))
    return {"scenario": name, "ok": not problems, "problems": listed, "warnings": cautions, "notes": notes}


def check_own_game(question: Scenario) -> None:
    from analyzer.studies.checking import check_conformance

    with as_scenario_error(), TerminalWatcher() as watcher:
        check_conformance(question.cells[0], watcher)
