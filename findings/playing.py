"""Plays the cells that claims need, each once."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

import analyzer
from analyzer.kit.cell import STRATEGIES
from findings.claims import Claim, Column, Trial

SCENARIOS = Path(__file__).parents[1] / "scenarios"
QUESTION = ("name", "notes", "variants", "targets", "sweep")  # these do not change the base's games


def seated(players: Any, trial: Trial) -> Any:
    """A scenario's `players`, with the trial's bot in each greedy one's seat."""
    if isinstance(players, list):
        return [seated(player, trial) for player in players]
    player = {"play": players} if isinstance(players, str) else dict(players)
    if player.get("play", "greedy") not in STRATEGIES:
        player |= {"play": "greedy", "style": player["play"]}
    if player.get("play", "greedy") != "greedy":
        return player
    kept = {"style": player["style"]} if trial.keep_styles and "style" in player else {}
    player |= {**trial.bot, **kept}
    if player.get("play") in ("random", "perfect", "learned"):
        player.pop("style", None)
    return player


def shipped(claim: Claim) -> dict[str, Any]:
    # Every value stays text, so that the analyser reads it just as it reads the file.
    return yaml.load((SCENARIOS / f"{claim.scenario}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


def base_of(claim: Claim, trial: Trial) -> str:
    """As JSON, so that claims with the same base share a run even if their scenarios differ."""
    base = {key: value for key, value in shipped(claim).items() if key not in QUESTION}
    base["players"] = seated(base.get("players", "greedy"), trial)
    base["rules"] = {**base.get("rules", {}), **trial.rules}
    if games := trial.games or claim.games:
        base["games"] = f"{games:,}"
    if trial.exact:
        base["method"] = "exact"
        base.pop("games", None)
    return json.dumps(base, sort_keys=True)


def variant_of(claim: Claim, trial: Trial, column: Column) -> str | None:
    if column.variant == "base":
        return None
    changes = shipped(claim)["variants"][column.variant]
    if "players" in changes:
        changes["players"] = seated(changes["players"], trial)
    return json.dumps(changes, sort_keys=True)


class Runs:
    """One run for each base, with every variant that any of the claims sets against it."""

    def __init__(self, claims: Sequence[Claim]) -> None:
        self.cells: dict[str, list[str | None]] = defaultdict(lambda: [None])
        self.played: dict[str, analyzer.Results] = {}
        for claim in claims:
            for trial in claim.trials:
                cells = self.cells[base_of(claim, trial)]
                for column in claim.columns:
                    if (variant := variant_of(claim, trial, column)) not in cells:
                        cells.append(variant)

    def scenario(self, base: str) -> dict[str, Any]:
        variants = {f"variant {n}": json.loads(changes) for n, changes in enumerate(self.cells[base]) if changes}
        return json.loads(base) | {"variants": variants}

    def results(self, claim: Claim, trial: Trial) -> analyzer.Results:
        if (base := base_of(claim, trial)) not in self.played:
            self.played[base] = analyzer.run(self.scenario(base))
        return self.played[base]

    def figure(self, claim: Claim, trial: Trial, column: Column) -> tuple[float, float, float] | None:
        """The value and its interval, or None if no game counts towards the measure."""
        place = self.cells[base_of(claim, trial)].index(variant_of(claim, trial, column))
        cell = self.results(claim, trial).results[place]
        figure = ((cell.change or {}) if column.change else cell.metrics).get(column.measure)
        return None if figure is None else (figure.value, figure.low, figure.high)
