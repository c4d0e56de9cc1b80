"""What `results.json` holds. Fields may be added; none may be renamed or removed."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from analyzer.kit import Section
from analyzer.kit.replays import Replay
from analyzer.results.cards import CardResult, CardStudy
from analyzer.results.changes import Contrast, Ranking, Sweep, Tuning, VariantVerdict
from analyzer.results.figure import Figure as Figure
from analyzer.results.rotation import Rotation
from analyzer.results.skill import Skill
from analyzer.results.trust import Exploit, Trust
from analyzer.results.warnings import Caution

if TYPE_CHECKING:
    import pandas

SCHEMA = 1
Verdict = Literal["met", "missed", "too close to call"]


@dataclass(frozen=True)
class Goal:
    """A range for a measure, and how a cell fared against it."""

    measure: str
    percentile: float | None
    low: float | None
    high: float | None
    strict: bool  # the ends themselves miss
    figure: Figure | None  # None if no game counted towards the measure
    verdict: Verdict
    limit: str | None = None  # the setting that may have decided it, which leaves it too close to call


@dataclass
class CellResult:
    name: str
    games: int
    rules: dict[str, Any]
    setup: dict[str, Any]  # the game's own top-level keys
    seats: int
    players: list[dict[str, Any]]
    metrics: dict[str, Figure]
    distributions: dict[str, dict[int, float]]
    change: dict[str, Figure] | None  # from the base; None for the base itself
    targets: list[Goal]
    fairness: list[Goal]  # each seat's score against the range that counts as fair
    answer: list[str]  # sentences, as in a `Section`
    contrasts: list[Contrast] | None = None  # a variant's verdicts, measure by measure
    verdict: VariantVerdict | None = None  # those summed up
    swept: dict[str, str] | None = None  # for a cell of a sweep, each setting's value
    of_players: list[str] = field(default_factory=list)  # what the game says of how these bots play it
    played_by_seat: bool = False  # one strategy, but with another rule of thumb for each seat
    winnerless: bool = False  # most games are unfinished or won by nobody, and no target allows for that
    rotation: Rotation | None = None  # if the players took each seat in turn

    @property
    def has_winners(self) -> bool:
        return bool(self.seats) and "nobody_wins" in self.metrics

    @property
    def has_choices(self) -> bool:
        return bool(self.seats) and "choices" in self.metrics

    @property
    def learns(self) -> bool:
        """Whether a bot that taught itself is among the players."""
        return self.has_choices and any("practice" in player for player in self.players)

    @property
    def played_alike(self) -> bool:
        """Only then do the scores say anything of the seats."""
        alike = bool(self.rotation) or all(player == self.players[0] for player in self.players)
        return (alike and not self.played_by_seat) or not self.has_choices

    def depends_on_seats(self, measure: str) -> bool:
        """Whether it means something else at a table of another size."""
        followed = self.rotation.measures.values() if self.rotation else ()
        return measure.startswith("seat") or any(measure in names for names in followed)

    @property
    def standing(self) -> Verdict | None:
        """Against all its targets together."""
        verdicts: tuple[Verdict, ...] = ("missed", "too close to call", "met")
        return next((each for each in verdicts if any(goal.verdict == each for goal in self.targets)), None)


@dataclass(frozen=True)
class MeasureInfo:
    title: str
    share: bool
    detail: bool
    among: int = 1  # its interval holds for so many figures at once
    signed: bool = False  # a change in a share


@dataclass(frozen=True)
class SettingInfo:
    role: str
    default: Any
    help: str


@dataclass
class About:
    """What a report needs to know of the game."""

    title: str
    credit: str
    headlines: list[str]
    measures: dict[str, MeasureInfo]
    settings: dict[str, SettingInfo]
    strategies: dict[str, str]
    caveats: list[str]
    stalling: str
    sections: list[tuple[str, Section]]  # each with the name of the cell that it describes
    turn_name: str = "turn"
    gives_up: bool = False  # a game can be unfinished short of the turn limit
    styles: dict[str, str] = field(default_factory=dict)  # those that were played


@dataclass(frozen=True)
class Precision:
    """How far the base's main interval was to reach each way."""

    measure: str
    asked: float
    reached: bool
    stuck: bool = False  # no number of games would reach it, for the luck of a bot's training


@dataclass
class ResultsData:
    schema: int = field(default=SCHEMA, init=False)
    game: str
    method: str
    seed: int
    seconds: dict[str, float]
    study: str  # the command that made them
    name: str
    notes: str
    version: str
    command: list[str]
    games_asked: int
    interrupted: bool
    results: list[CellResult]
    about: About = field(repr=False)
    precision: Precision | None = None
    comparisons: int | None = None  # how many changes the verdicts allow for
    sweep: Sweep | None = None
    ranking: Ranking | None = None
    tuning: Tuning | None = None
    skill: Skill | None = None
    replays: Sequence[Replay] = field(default=(), repr=False, compare=False)
    warnings: list[Caution] = field(default_factory=list)
    trust: Trust | None = None  # if a bot taught itself the game
    exploit: Exploit | None = None
    cards: list[CardResult] | None = None  # the strongest first
    card_study: CardStudy | None = None
    asks_about: list[str] | None = None  # measures, and titles of sections, with which the report opens

    @property
    def learns(self) -> bool:
        return any(cell.learns for cell in self.results)

    @property
    def stopped(self) -> bool:
        """By Ctrl-C, in the games themselves or in the checks of the bot that follow them."""
        return self.interrupted or bool(self.trust and self.trust.interrupted)

    def to_json(self) -> str:
        """What does not apply is left out. A replay is long, so each takes one line."""
        data = {key: value for key, value in asdict(replace(self, replays=())).items() if value is not None}
        del data["replays"]
        for rows in data.keys() & {"results", "cards"}:
            data[rows] = [{key: value for key, value in row.items() if value is not None} for row in data[rows]]
        replays = ",".join(f"\n  {json.dumps(asdict(replay), default=int)}" for replay in self.replays)
        return f'{json.dumps(data, indent=1, allow_nan=False)[:-2]},\n "replays": [{replays}]\n}}'

    def without_sweep(self) -> "ResultsData":
        return replace(self, results=[cell for cell in self.results if cell.swept is None])

    def rows(self) -> list[dict[str, Any]]:
        """One for each cell and measure. A variant's also hold its change from the base."""
        rows = []
        for cell in self.results:
            verdicts = {each.measure: each.verdict for each in cell.contrasts or () if each.percentile is None}
            axes = [axis.setting for axis in self.sweep.axes] if self.sweep else []
            swept = {f"swept_{setting}": (cell.swept or {}).get(setting) for setting in axes}
            for name, figure in cell.metrics.items():
                change = (cell.change or {}).get(name)
                moved = (change.value, change.low, change.high) if change else (None, None, None)
                changes = dict(zip(("change", "change_low", "change_high"), moved, strict=True))
                rows.append({"cell": cell.name, "measure": name, **vars(figure), "games": cell.games, **changes})
                rows[-1] |= ({"verdict": verdicts.get(name)} if self.comparisons is not None else {}) | swept
        return rows

    def table(self) -> "pandas.DataFrame":
        """One row for each cell and measure, with `value`, `low` and `high`."""
        import pandas

        return pandas.DataFrame(self.rows()).astype({"change": float, "change_low": float, "change_high": float})


def percentile(distribution: Mapping[int, float], share: float) -> int:
    """The smallest value that at least this share of the cases do not exceed."""
    reached = 0.0
    for value in sorted(distribution):
        reached += distribution[value]
        if reached >= share - 1e-12:
            break
    return value
