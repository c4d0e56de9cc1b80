"""What the `skill` study adds to the results."""

from dataclasses import dataclass, field

from analyzer.results.figure import Figure


@dataclass(frozen=True)
class Match:
    """One player against a table of another strategy, taking each seat in turn."""

    player: str
    rival: str
    games: int
    score: Figure
    wins: Figure


@dataclass(frozen=True)
class Fork:
    """The same games with other dice from one turn on."""

    turn: int
    still_going: Figure
    same_result: Figure  # among the games still going


@dataclass(frozen=True)
class Errors:
    """A strategy's real choices in games against itself, set against the perfect ones."""

    player: str
    games: int
    worse_moves: Figure
    move_cost: Figure


@dataclass(frozen=True)
class VerbWorth:
    """The score that a player loses by being barred from a verb, against one who is not."""

    verb: str
    player: str
    games: int
    worth: Figure


@dataclass
class Skill:
    """Each level's games against itself are the results' cells, under the level's name."""

    levels: list[str]  # from random up
    left_out: list[str] = field(default_factory=list)  # why a level or a figure is missing
    matches: list[Match] = field(default_factory=list)
    styles: list[Match] = field(default_factory=list)  # greedy in each other style, against its default one
    forks_player: str = ""
    forks: list[Fork] = field(default_factory=list)
    errors: list[Errors] = field(default_factory=list)
    verbs: list[VerbWorth] = field(default_factory=list)
