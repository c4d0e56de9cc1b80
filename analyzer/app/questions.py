"""What the page may ask for. Nothing else that it sends reaches the analyser."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel

import analyzer

# Each study's own fields, which are named as its function's arguments are.
STUDIES = {
    "run": (),
    "compare": ("tries",),
    "sweep": ("vary", "targets"),
    "tune": ("vary", "targets"),
    "readings": (),
    "levers": (),
    "cards": ("only", "by", "margin"),
    "skill": (),
    "exploit": ("practice",),
    "replay": ("game", "variant", "seat"),
    "roll": ("vary",),
    "battle": ("attacker", "defender", "attacker_mods", "defender_mods", "ground"),
}
SHARED = ("games", "precision", "seed", "exact", "players")


class Text(BaseModel):
    """A scenario, as it stands in the editor."""

    file: str = ""
    text: str = ""

    @property
    def draft(self) -> analyzer.Draft:
        return analyzer.Draft(self.text, self.file)


class Keeping(Text):
    changes: dict[str, str]


class Starting(BaseModel):
    game: str
    like: str | None = None
    cards: str | None = None


class Playing(Text):
    """The whole of a game so far, so that it can go on after a reload, or in a new worker."""

    bot: str | None = None
    seat: int = 1
    game: int = 1
    chosen: list[int] = []
    advise: bool = False
    sitting: str = ""  # new for each game that is begun, since a sheet may have changed


class Question(Text):
    study: Literal[*STUDIES]  # type: ignore[valid-type]
    base_alone: bool = False  # without the file's variants
    others: list[str] = []
    formulas: list[str] = []

    games: str = ""
    precision: str = ""
    seed: str = ""
    exact: bool = False
    players: str = ""

    tries: list[str | dict[str, str]] = []
    vary: list[str] = []
    targets: dict[str, str] = {}
    only: str = ""
    by: str = ""
    margin: str = ""
    practice: str = ""
    game: str = ""
    variant: str = ""
    seat: str = ""
    attacker: str = "none"
    defender: str = "none"
    attacker_mods: str = ""
    defender_mods: str = ""
    ground: bool = False

    def answer(self) -> analyzer.Results:
        """What is left blank is as the scenario has it."""
        given: dict[str, Any] = {
            name: value for name in (*SHARED, *STUDIES[self.study]) if (value := getattr(self, name))
        }
        given |= {"variants": {}} if self.base_alone else {}
        subjects: dict[str, Sequence[Any]] = {
            "roll": self.formulas,
            "battle": [],
            "compare": [self.draft, *self.others],
        }
        return getattr(analyzer, self.study)(*subjects.get(self.study, [self.draft]), **given)
