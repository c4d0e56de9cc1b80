"""A whole scenario: the question, the base and its variants."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from analyzer.kit import Game, Measure, Ratio, Refusal
from analyzer.kit.bans import ban_measures
from analyzer.kit.cell import Cell
from analyzer.kit.names import find
from analyzer.kit.question import QUESTION_KEYS
from analyzer.kit.refusal import Gather, Problem
from analyzer.kit.typed import Fields, Text, Typed, quoted
from analyzer.scenario.asking import ASKS_ABOUT, read_asking, split_asking
from analyzer.scenario.axes import Values, check_playable, read_axes
from analyzer.scenario.changes import ROTATE, Changes, make_cell
from analyzer.scenario.dotted import split_cell_changes, undotted
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.overrides import as_flags, question_of, under_rules
from analyzer.scenario.own_games import read_game, running_code_of
from analyzer.scenario.players import check_players, usual_games
from analyzer.scenario.precision import read_precision
from analyzer.scenario.sources import Document, Source, from_flag, open_source
from analyzer.scenario.targets import Target, read_targets
from analyzer.scenario.tweaks import Origin
from analyzer.scenario.variants import BASE, MAX_VARIANTS, read_variants, refuse_many_variants
from analyzer.scenario.warnings import each_once, played_warnings, typed_warnings

MANY_VARIANTS = 20  # setting out more would keep a refusal waiting


@dataclass(frozen=True)
class Scenario:
    name: str
    notes: str
    stem: str  # names its folder of reports
    game: Game
    cells: list[Cell]  # the base comes first
    games: int
    seed: int
    method: str
    targets: list[Target]
    arguments: list[str]  # the command line's, but for the games and the seed
    precision: float | None = None  # play until the main measure's interval reaches no further than this each way
    sweep: list[Values] = field(default_factory=list)
    layers: list[Changes] = field(default_factory=list)  # what made the base
    games_given: bool = True
    warnings: list[Problem] = field(default_factory=list)
    asks_about: list[str] = field(default_factory=list)

    @property
    def origin(self) -> Origin:
        return Origin(self.cells[0], self.layers, self.method)

    def sized_for(self, more: Sequence[Cell]) -> "Scenario":
        """Unless the games were asked for, players who think in these further cells lower their number."""
        return self if self.games_given else replace(self, games=usual_games([*self.cells, *more]))

    @property
    def main_measure(self) -> str:
        """The first target's measure, else the first of the game's headlines that the base has."""
        measures = self.cells[0].measures
        names = (*(target.measure for target in self.targets), *self.cells[0].headlines, *measures)
        return next((name for name in names if name in measures), "")


def load_scenario(
    source: Source, overrides: Sequence[Fields] = (), sets: Sequence[str] = (), trust: bool = False
) -> Scenario:
    """Read and check a scenario. `sets` are `--set` flags; they, and then `overrides`, change its base."""
    with as_scenario_error(), Gather() as gather:
        document = open_source(source, gather)
        flags = []
        for assignment in sets:
            with gather.trying():
                flags.append(from_flag("--set", assignment, gather))
        return read_scenario(document, [*flags, *overrides], trust, gather)


def read_scenario(document: Document, overrides: list[Fields], trust: bool, gather: Gather) -> Scenario:
    if not isinstance(document.typed, Fields):
        cause = f"a scenario is a list of name: value lines, but this is {quoted(document.typed)}."
        raise Refusal(cause, "start with a line such as game: homejinks, or use `analyzer new`.", document.typed)
    overrides = [under_rules(fields, document.typed) for fields in overrides]
    question = question_of(document.typed, overrides, gather)
    asked = read_plain_keys(question, gather)
    refuse_many_variants(question.get("variants"))
    game = read_game(question, document, document.typed, trust, gather)
    own, cell_changes = split_cell_changes(document.typed, game)
    typed, asking = split_asking([own, *cell_changes, *overrides], game)
    with running_code_of(game):
        if game.tailor:
            file, *flags = (undotted(fields, gather) for fields in typed)
            # At the left margin it declares no setting, even if the steps have a name like it.
            file = Fields({key: value for key, value in file.items() if not find(key, [ROTATE])}, file.place)
            game = game.tailor(game, [file, *flags], gather)
        scenario = read_question(question, asked, game, document, typed, gather)
        if asking is not None and not gather.problems:
            parts = [section.title for cell in scenario.cells for section in game.sections(cell.setup)]
            scenario = replace(scenario, asks_about=read_asking(asking, measures_of(scenario.cells), parts, gather))
    flags_given = as_flags(overrides if document.argument else [document.typed, *overrides], bool(document.argument))
    needs_trust = bool(game.source and document.argument and not document.trusted)
    return replace(scenario, arguments=[*scenario.arguments, *flags_given, *["--trust"] * needs_trust])


def read_plain_keys(question: dict[str, Typed], gather: Gather) -> dict[str, Any]:
    """Those that mean the same in every game, so that they are checked even if the game is unknown."""
    asked = {}
    for name, typed in question.items():
        if kind := QUESTION_KEYS[name].kind:
            with gather.trying(typed):
                asked[name] = kind.read(typed, name)
    return asked


def read_question(
    question: dict[str, Typed],
    asked: dict[str, Any],
    game: Game,
    document: Document,
    typed: list[Fields],
    gather: Gather,
) -> Scenario:
    """`typed` is the file, and then what changes it."""
    (own, *overrides), layers = typed, []
    for fields in (own, *overrides):
        layers.append(layer := Changes(game))
        for key, value in undotted(fields, gather).items():
            if not find(key, QUESTION_KEYS):
                layer.read(key, value, gather, loose=fields is not own, others=[*QUESTION_KEYS, ASKS_ABOUT])
    cells = [make_cell(BASE, layers, own.place, gather)]
    targets: list[Target] = []
    asked = {"name": "", "notes": "", "games": 0, "seed": 1, "method": game.method, "sweep": [], **asked}
    if "sweep" in question:
        with gather.trying(question["sweep"]):
            asked["sweep"] = read_axes(question["sweep"], Origin(cells[0], layers, asked["method"]), swept=True)
    variants: dict[Text, Changes] = {}
    if "variants" in question:
        with gather.trying(question["variants"]):
            variants = read_variants(question["variants"], game, gather)
    if len(variants) > (most := cells[0].shape.most_cells or MAX_VARIANTS):
        raise Refusal(f"a game this large may have {most:,} variants at most.", "use fewer.", question["variants"])
    if gather.problems and len(variants) > MANY_VARIANTS:
        raise Refusal.of(gather.problems)
    cells += [make_cell(str(name), [*layers, layer], name.place, gather) for name, layer in variants.items()]
    for cell in cells:
        with gather.trying(Text("", cell.places.get("players", question.get("method", own).place))):
            check_players(cell, asked["method"])
    asked["games_given"] = bool(asked["games"])
    asked["games"] = asked["games"] or usual_games(cells)
    asked["name"] = " ".join(asked["name"].split()) or game.title
    measures = measures_of(cells)
    if "targets" in question:
        with gather.trying(question["targets"]):
            bans = ban_measures(cells[0]) if not gather.problems else {}
            targets = read_targets(question["targets"], {n: ban for n, (ban, _) in bans.items()} | measures, gather)

    scenario = Scenario(
        stem=document.stem or game.name,
        game=game,
        cells=cells,
        targets=targets,
        layers=layers,
        arguments=[document.argument or (game.source or [game.name])[0]],
        **asked,
    )
    if scenario.sweep and not gather.problems:
        with gather.trying(question["sweep"]):
            check_playable(scenario.sweep, scenario.origin)
    if not gather.problems:
        made = list(zip(cells, [layers, *([*layers, layer] for layer in variants.values())], strict=True))
        noted = [warning for fields in (own, *overrides) for warning in typed_warnings(fields)]
        noted += idle_rotation(cells, scenario.sweep)
        scenario = replace(scenario, warnings=each_once(noted + played_warnings(made, scenario.sweep, scenario.origin)))
    if "precision" in question and (main := scenario.main_measure):
        with gather.trying(question["precision"]):
            precision = read_precision(question["precision"], main, measures[main].share)
            return replace(scenario, precision=precision if scenario.method == "sample" else None)
    return scenario


def measures_of(cells: Sequence[Cell]) -> dict[str, Measure | Ratio]:
    """One that is a chance in some cells and an amount in others is an amount, as it is in the report."""
    every = [(name, measure) for cell in cells for name, (measure, _) in cell.measures.items()]
    return dict(every) | {name: measure for name, measure in every if not measure.share}


def idle_rotation(cells: Sequence[Cell], sweep: Sequence[Values]) -> list[Problem]:
    """A warning, if nowhere do players who differ change seats."""
    rotating = [cell for cell in cells if cell.rotate]
    varied = any(axis[0].path[0] == "players" for axis in sweep)
    if not rotating or varied or any(cell.shape.choices and len(set(cell.players)) > 1 for cell in rotating):
        return []
    cause, fix = "every seat plays alike", "list different players, such as players: [greedy, random], or delete it."
    if not rotating[0].shape.choices:
        cause, fix = "nobody makes a choice", "delete it."
    elif rotating[0].setup.seats == 1:
        cause = "there is only one seat"
    return [Problem(f"{cause}, so rotate has no players to compare.", fix, rotating[0].places.get(ROTATE))]
