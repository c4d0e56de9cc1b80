"""A whole scenario: the question, the base and its variants."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from analyzer import games
from analyzer.kit import Game, OneOf, Refusal, Whole
from analyzer.kit.cell import Cell
from analyzer.kit.kinds import given_twice, mapping_of
from analyzer.kit.names import find, listing, nearest, squeeze, stem
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Place, Text, Typed, is_blank, printable, quoted, written
from analyzer.scenario.axes import Values, check_playable, read_axes
from analyzer.scenario.changes import QUESTION_KEYS, Changes, make_cell
from analyzer.scenario.dotted import undotted
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.own_games import game_named, running_code_of
from analyzer.scenario.players import check_players, usual_games
from analyzer.scenario.precision import read_precision, settle_size
from analyzer.scenario.sources import Document, Source, from_flag, is_python, open_source
from analyzer.scenario.targets import Target, read_targets
from analyzer.scenario.tweaks import Origin

GAMES = Whole(1, 10**12)
SEED = Whole(0, 2**63 - 1)
METHOD = OneOf(("sample", "exact"), {"sampled": "sample", "sampling": "sample"})
MAX_VARIANTS = 1_000
MANY_VARIANTS = 20  # setting out more would keep a refusal waiting
BASE = "base"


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
        names = (*(target.measure for target in self.targets), *self.game.headlines, *measures)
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
    question: dict[str, Typed] = {}
    in_file, *in_flags = (question_in(fields, gather) for fields in (document.typed, *overrides))
    for keys in (in_file, *in_flags):
        question |= {
            name: typed if name == "sweep" else merged(question.get(name), typed) for name, typed in keys.items()
        }
    settle_size(question, [in_file, {name: typed for keys in in_flags for name, typed in keys.items()}], gather)
    asked = read_plain_keys(question, gather)
    game = read_game(question, document, document.typed, trust, gather)
    with running_code_of(game):
        if game.tailor:
            game = game.tailor(game, [undotted(fields, gather) for fields in (document.typed, *overrides)], gather)
        scenario = read_question(question, asked, game, document, document.typed, overrides, gather)
    needs_trust = game.source and document.argument and not document.trusted
    return replace(scenario, arguments=[*scenario.arguments, "--trust"]) if needs_trust else scenario


def under_rules(flag: Fields, file: Fields) -> Fields:
    """`--set target=7` means the file's own rule of that name, if it has one, rather than `targets`."""
    own = {squeeze(name) for key, rules in file.items() if find(key, ["rules"]) for name in names_in(rules)}
    meant = {key: value for key, value in flag.items() if squeeze(key) in own.difference(QUESTION_KEYS)}
    if not any(find(key, QUESTION_KEYS) for key in meant):
        return flag
    rest = {key: value for key, value in flag.items() if key not in meant}
    return Fields(rest | {Text("rules." + key, key.place): value for key, value in meant.items()}, flag.place)


def names_in(typed: Typed) -> list[Text]:
    return list(typed) if isinstance(typed, Fields) else []


def read_plain_keys(question: dict[str, Typed], gather: Gather) -> dict[str, Any]:
    """Those that mean the same in every game, so that they are checked even if the game is unknown."""
    readers = {"name": read_words, "notes": read_words, "games": GAMES.read, "seed": SEED.read, "method": METHOD.read}
    asked = {}
    for name in filter(question.__contains__, readers):
        with gather.trying(question[name]):
            asked[name] = readers[name](question[name], name)
    return asked


def read_question(
    question: dict[str, Typed],
    asked: dict[str, Any],
    game: Game,
    document: Document,
    own: Fields,
    overrides: list[Fields],
    gather: Gather,
) -> Scenario:
    layers = []
    for fields in (own, *overrides):
        layers.append(layer := Changes(game))
        for key, value in undotted(fields, gather).items():
            if not find(key, QUESTION_KEYS):
                layer.read(key, value, gather, loose=fields is not own, others=QUESTION_KEYS)
    cells = [make_cell(BASE, layers, own.place, gather)]
    targets: list[Target] = []
    asked = {"name": "", "notes": "", "games": 0, "seed": 1, "method": game.method, "sweep": [], **asked}
    if "sweep" in question:
        with gather.trying(question["sweep"]):
            asked["sweep"] = read_axes(question["sweep"], Origin(cells[0], layers, asked["method"]), swept=True)
    variants: dict[Text, Changes] = {}
    if "variants" in question:
        with gather.trying(question["variants"]):
            variants = read_variants(question["variants"], layers, gather)
    if len(variants) > (most := cells[0].shape.most_cells or MAX_VARIANTS):
        raise Refusal(f"a game this large may have {most:,} variants at most.", "use fewer.", question["variants"])
    if gather.problems and len(variants) > MANY_VARIANTS:
        raise Refusal.of(gather.problems)
    cells += [make_cell(str(name), [*layers, layer], name.place, gather) for name, layer in variants.items()]
    for cell in cells:
        with gather.trying(Text("", cell.places.get("players", own.place))):
            check_players(cell, asked["method"])
    asked["games_given"] = bool(asked["games"])
    asked["games"] = asked["games"] or usual_games(cells)
    asked["name"] = " ".join(asked["name"].split()) or game.title
    measures = {name: measure for cell in cells for name, (measure, _) in cell.measures.items()}
    if "targets" in question:
        with gather.trying(question["targets"]):
            targets = read_targets(question["targets"], measures, gather)

    flagged = overrides if document.argument else [own, *overrides]
    scenario = Scenario(
        stem=document.stem or game.name,
        game=game,
        cells=cells,
        targets=targets,
        layers=layers,
        arguments=[
            document.argument or (game.source or [game.name])[0],
            *as_flags(flagged, document.argument is not None),
        ],
        **asked,
    )
    if scenario.sweep and not gather.problems:
        with gather.trying(question["sweep"]):
            check_playable(scenario.sweep, scenario.origin)
    if "precision" in question and (main := scenario.main_measure):
        with gather.trying(question["precision"]):
            precision = read_precision(question["precision"], main, measures[main].share)
            return replace(scenario, precision=precision if scenario.method == "sample" else None)
    return scenario


def question_in(fields: Fields, gather: Gather) -> dict[str, Typed]:
    found: dict[str, Typed] = {}
    for key, value in undotted(fields, gather).items():
        if (name := find(key, QUESTION_KEYS)) and found.setdefault(name, value) != value:
            gather.add(given_twice(key, found[name]))
    return found


def merged(earlier: Typed | None, later: Typed) -> Typed:
    """A flag adds to a file's variants or targets, as it does to its rules. An empty mapping clears them."""
    if not (isinstance(earlier, Fields) and isinstance(later, Fields) and later):
        return later
    replaced = set(map(stem, later))
    return Fields({key: value for key, value in earlier.items() if stem(key) not in replaced} | later, later.place)


def read_game(question: dict[str, Typed], document: Document, fields: Fields, trust: bool, gather: Gather) -> Game:
    if "game" not in question:
        near = next((key for key in fields if nearest(key, ["game"]) and key.lower() not in QUESTION_KEYS), None)
        fix = f"did you mean game for {quoted(near)}?" if near else f"add a line game: {listing(games.NAMES)}."
        raise Refusal("the scenario does not say which game to play.", fix, near or fields)
    typed = question["game"]
    try:
        if not isinstance(typed, Text) or any(typed is value for value in fields.values()):
            return game_named(typed, document.folder, trust or document.trusted)
        return game_named(typed, Path(), trusted=True)  # the user has just typed its name
    except Refusal as refusal:
        if not (isinstance(typed, Text) and not is_python(typed) and (close := nearest(typed, games.NAMES))):
            raise
        gather.add(refusal)
        return games.shipped_game(close)  # so that the file's other problems are found too


def read_words(typed: Typed, label: str) -> str:
    if not isinstance(typed, Text):
        raise Refusal(f"{label} must be text, not {quoted(typed)}.", "put it in quotes.", typed)
    return printable(typed.strip())


def read_variants(typed: Typed, base: list[Changes], gather: Gather) -> dict[Text, Changes]:
    variants = mapping_of(typed, "variants")
    if len(variants) > MAX_VARIANTS:
        raise Refusal(f"there are more than {MAX_VARIANTS:,} variants.", "split them among several files.")
    layers: dict[Text, Changes] = {}
    for key, entries in variants.items():
        name, layer = printable(" ".join(key.split())), Changes(base[0].game)
        with gather.trying(entries):
            if name in ("", BASE) or name in layers:
                cause = f"a variant cannot be named {quoted(name)}: each needs a name of its own."
                raise Refusal(cause, "rename it. The rules as given above are always played, as base.", key)
            if not isinstance(entries, Fields):
                example = f"{name}: {{setting: value}}" if is_blank(entries) else f"my idea: {{{name}: ...}}"
                cause = f"the variant {quoted(name)} does not list its changes."
                raise Refusal(cause, f"indent them under its name, or write {example}.", key)
            for setting, value in undotted(entries, gather).items():
                layer.read(setting, value, gather, loose=True)
            layers[Text(name, key.place)] = layer
    return layers


def as_flags(overrides: Sequence[Fields], with_game: bool = False) -> list[str]:
    flags, left_out = [], ["games", "precision", "seed", *([] if with_game else ["game"])]
    for fields in overrides:
        for key, value in fields.items():
            if isinstance(value, Fields) and value.place.source in ("--try", "--target"):
                for name, entry in value.items():
                    flags += [value.place.source, f"{name} {entry}" if isinstance(entry, Text) else str(name)]
            elif find(key, QUESTION_KEYS) not in left_out and value.place.source not in ("--exact", "--method"):
                flags += ["--set", f"{key}={written(value)}"]
    return flags


def flag_overrides(exact: bool = False, **flags: str | None) -> list[Fields]:
    """Flags such as `--games 1M`, as changes to a scenario."""
    given = {name: Text(text, Place(f"--{name}")) for name, text in flags.items() if text is not None}
    given |= {"method": Text("exact", Place("--exact"))} if exact else {}
    return [Fields({Text(name, text.place): text}, text.place) for name, text in given.items()]
