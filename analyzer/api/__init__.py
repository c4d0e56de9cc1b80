"""The public functions. The commands are thin wrappers around them."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial
from pathlib import Path
from typing import Any

from analyzer.api.following import watcher_in_force
from analyzer.api.results import Interrupted as Interrupted
from analyzer.api.results import Results as Results
from analyzer.api.results import TargetMissed as TargetMissed
from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit.kinds import mapping_of
from analyzer.kit.typed import Fields
from analyzer.report.folder import default_folder
from analyzer.report.misses import misses
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.flags import Assignments, read_tries
from analyzer.scenario.overrides import flag_overrides
from analyzer.scenario.reader import Scenario, load_scenario
from analyzer.scenario.resources import read_resources
from analyzer.scenario.sources import Source, from_python
from analyzer.studies import catalogue
from analyzer.studies.replay import replay_question
from analyzer.studies.roll import roll as roll_study


@dataclass(frozen=True)
class Keywords:
    """What every function takes besides its own arguments."""

    changes: Mapping[str, Any]  # top-level keys and rules
    exact: bool = False
    threads: int | None = None
    memory: int | str | None = None
    cluster: str | None = None
    save_games: str | os.PathLike[str] | None = None
    trust: bool = False
    strict: bool = False

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Keywords":
        """None leaves a thing as it is."""
        changes = {key: value for key, value in given.items() if value is not None}
        own = {field.name: changes.pop(field.name) for field in fields(cls)[1:] if field.name in changes}
        return cls(changes, **own)

    def load(self, scenario: Source, own: Sequence[Fields] = ()) -> Scenario:
        return load_scenario(scenario, self.overrides(own), trust=self.trust)

    def overrides(self, own: Sequence[Fields] = ()) -> list[Fields]:
        with as_scenario_error():
            return [mapping_of(from_python(self.changes, "keywords"), "keywords"), *own, *flag_overrides(self.exact)]

    def resources(self) -> Resources:
        return Resources(**read_resources(self.threads, self.memory, "", self.cluster, self.save_games))

    def answer(self, scenario: Scenario, study: catalogue.Question) -> Results:
        results = answer(scenario, self.resources(), watcher_in_force(), study)
        if self.strict:
            insist(results)
        return results


def run(scenario: Source, **keywords: Any) -> Results:
    """Answer a scenario: a file, the name of a shipped scenario or of a game, a dict or a `Draft`.

    The keywords `exact`, `threads`, `memory`, `cluster`, `save_games`, `trust` and `strict` are as the command's
    options. Any other is a top-level key or a rule, as for `--set`: `games=50_000`, `precision="0.1%"`, `seed=2`,
    `rules={"trios": 4}`, `players="random"`.
    """
    return ask(catalogue.run, scenario, keywords)


def compare(scenario: Source, *others: Source, tries: Assignments = (), **keywords: Any) -> Results:
    """The base against its variants, the other scenarios and each of `tries`: `tries=["trios=4", "die.red=2"]`.

    A dict among the tries is one variant, with several changes.
    Each variant in `results.results` has a `verdict` and `contrasts`. Keywords are as for `run`.
    """
    given = Keywords.of(keywords)
    return given.answer(given.load(scenario, read_tries(tries)), catalogue.compare(list(map(given.load, others))))


def sweep(scenario: Source, vary: Assignments = (), **keywords: Any) -> Results:
    """Every combination of one or two settings: `vary={"trios": "3..5", "die.red": [1, 2, 4]}`.

    Each is in `results.results`, with its values in `swept`. Keywords are as for `run`.
    """
    return ask(catalogue.sweep(vary), scenario, keywords)


def tune(scenario: Source, vary: Assignments = (), **keywords: Any) -> Results:
    """The smallest change within `vary` that meets the targets: `targets={"seat1_score": "49%..51%"}`.

    The findings are in `results.tuning`. `vary` is as for `sweep`, and keywords are as for `run`.
    """
    return ask(catalogue.tune(vary), scenario, keywords)


def readings(scenario: Source, **keywords: Any) -> Results:
    """Flip each ambiguous reading. They are ranked in `results.ranking`. Keywords are as for `run`."""
    return ask(catalogue.readings, scenario, keywords)


def levers(scenario: Source, **keywords: Any) -> Results:
    """Move each number a step down and up. They are ranked in `results.ranking`. Keywords are as for `run`."""
    return ask(catalogue.levers, scenario, keywords)


def cards(
    scenario: Source, only: str | None = None, by: str | None = None, margin: float | str | None = None, **keywords: Any
) -> Results:
    """Judge each card, and seek fixes for the worst: `cards("duel", only="creature", by="attack", margin="5%")`.

    They are in `results.cards`, the strongest first. Keywords are as for `run`.
    """
    return ask(catalogue.cards(only, by, None if margin is None else str(margin)), scenario, keywords)


def battle(
    attacker: str | Sequence[str] | Mapping[str, int],
    defender: str | Sequence[str] | Mapping[str, int],
    *,
    ground: bool = False,
    attacker_mods: str | Sequence[str] | None = None,
    defender_mods: str | Sequence[str] | None = None,
    games: int | str | None = None,
    exact: bool = False,
    **changes: Any,
) -> Results:
    """The odds of a Twilight Imperium battle: `battle("2 dreadnought, 3 fighter", "1 war_sun")`.

    They are exact, unless `games` says how many battles to sample. Any other keyword is as for `run`.
    """
    changes |= {"attacker_mods": attacker_mods, "defender_mods": defender_mods, "ground": ground or None}
    changes.setdefault("method", None if exact or (games is None and changes.get("precision") is None) else "sample")
    return run("battle", attacker=attacker or "none", defender=defender or "none", games=games, exact=exact, **changes)


def roll(*formulas: str, vary: Assignments = (), **keywords: Any) -> Results:
    """The odds of rolls: `roll("4d6 keep highest 3", "3d6")`, or `roll("n d6 count 5+", vary={"n": "1..6"})`.

    Each has an entry in `results.results`, whose measure and distribution are named `result`. They are exact unless
    too large, or unless `games` says how many to sample. Any other keyword is a name's value, or is as for `run`.
    """
    from analyzer.scenario.rolls import load_rolls

    given = Keywords.of(keywords)
    sampled = given.save_games or any(key in given.changes for key in ("games", "precision"))
    flags = [*flag_overrides(method="sample" if sampled else None), *given.overrides()]
    return given.answer(load_rolls(list(map(str, formulas)), vary, flags), partial(roll_study, insist=given.exact))


def skill(scenario: Source, **keywords: Any) -> Results:
    """Play every strategy against every other. The findings are in `results.skill`. Keywords are as for `run`."""
    return ask(catalogue.skill, scenario, keywords)


def exploit(scenario: Source, practice: int | str | None = None, **keywords: Any) -> Results:
    """Train a reply to the scenario's players, in `practice` games against them, and score it from every seat.

    The base has the measure `exploit_score`, or `exploit_points`. The rest is in `results.exploit`. Keywords are as
    for `run`.
    """
    return ask(catalogue.exploit(practice), scenario, keywords)


def replay(
    scenario: Source,
    game: int = 1,
    *,
    variant: str = "base",
    seat: int | None = None,
    arithmetic: bool = False,
    **keywords: Any,
) -> Results:
    """One game of a run, counting from 1. Its moves are in `results.replays[0]`.

    With a `seat`, it tells only what that seat saw. With `arithmetic`, a card game tells each sum and condition too.
    Keywords are as for `run`.
    """
    return ask(replay_question(game, variant, seat, arithmetic), scenario, keywords | {"method": "sample"})


def report(file: str | os.PathLike[str], out: str | os.PathLike[str] | None = None) -> Path:
    """Make the report again from a `results.json`, by default in the report's own folder, and return its page."""
    return Results.load(file).report(out)


def ask(study: catalogue.Question, scenario: Source, given: Mapping[str, Any]) -> Results:
    keywords = Keywords.of(given)
    return keywords.answer(keywords.load(scenario), study)


def insist(results: Results) -> None:
    if missed := misses(results):
        raise TargetMissed("\n".join(missed), results)


def answer(
    scenario: Scenario, resources: Resources, watcher: Watcher, study: catalogue.Question = catalogue.run
) -> Results:
    with as_scenario_error():
        data = study(scenario, resources, watcher)
    results = Results.of(
        data, default_folder(scenario.stem if data.study == "run" else f"{scenario.stem}-{data.study}")
    )
    if results.stopped:
        raise Interrupted(results)
    return results
