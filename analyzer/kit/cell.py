"""One game under one set of rules and players: what a scenario hands to the engine."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from numpy.typing import NDArray

from analyzer.kit.bot import Bot
from analyzer.kit.game import Game, Setup, Shape
from analyzer.kit.measures import Measure, Ratio
from analyzer.kit.records import packed, unpacked
from analyzer.kit.rotation import RANKED_BY, Followed, followed, player_in, seat_of
from analyzer.kit.standard import AUDITING, FORCING, SEARCHING, all_measures, by_name
from analyzer.kit.typed import Place

STRATEGIES = ("random", "greedy", "search", "perfect", "learned")


@dataclass(frozen=True)
class Force:
    """Once a game, at its first offer on or after this turn, a player must take one of these."""

    actions: tuple[str, ...]  # as `never` names them
    turn: int = 0


@dataclass(frozen=True)
class Strategy:
    play: str
    never: tuple[str, ...] = ()
    mistakes: float = 0.0
    budget: int | None = None  # simulations a decision, for search
    style: str | None = None  # of the rule of thumb; the game's first is always written as None
    practice: int | None = None  # games for each training run, if not the usual number
    guide: str | None = None  # "learned", if that guides its search
    bot: Bot | None = None  # what it has learnt, once a study has trained it
    force: Force | None = None
    weights: tuple[tuple[str, float], ...] = ()  # of the rule of thumb, in place of its style's

    @property
    def learns(self) -> bool:
        return "learned" in (self.play, self.guide)


class PackedRules:
    """A field that keeps its record packed, since a sweep has thousands of cells and a record can take megabytes.

    Each reading makes a new copy. To change a cell's rules, edit a copy and pass it to `dataclasses.replace`.
    """

    def __get__(self, cell: "Cell | None", owner: type) -> NDArray[Any]:
        if cell is None:
            raise AttributeError("rules")  # tells the dataclass that the field has no default
        return unpacked(cell.game.rules, cell.packed_rules)

    def __set__(self, cell: "Cell", rules: NDArray[Any] | bytes) -> None:
        object.__setattr__(cell, "packed_rules", rules if isinstance(rules, bytes) else packed(rules))


@dataclass(frozen=True, eq=False)
class Cell:
    name: str
    game: Game
    setup: Setup
    players: tuple[Strategy, ...]
    rules: PackedRules = PackedRules()  # one record, filled by the game's `prepare`
    places: Mapping[str, Place] = field(default_factory=dict)  # where each setting was typed
    audit: bool = False  # set each choice against the perfect one
    rotate: bool = False  # the players take each seat in turn; the engine plays its `seatings`
    unnoted: tuple[Ratio, ...] = ()  # measures that a study works out from other cells' games
    packed_rules: bytes = field(init=False, repr=False)

    def __post_init__(self) -> None:
        """Each seat's style and weights go into the rules, so they follow the players into any copy of the cell."""
        game, seats = self.game, len(self.players)
        if not (game.styles or game.weights):
            return
        names, rules = list(game.styles), self.rules
        if names and "styles" in (rules.dtype.names or ()):
            rules["styles"] = 0
            rules["styles"][0, :seats] = [names.index(player.style or names[0]) for player in self.players]
        if game.weights:
            rules["weights"] = 0
            rules["weights"][0, :seats] = [list(self.weights_of(player).values()) for player in self.players]
        object.__setattr__(self, "rules", rules)

    def weights_of(self, player: Strategy) -> dict[str, float]:
        return self.game.weights_in(player.style) | dict(player.weights)

    @cached_property
    def measures(self) -> dict[str, tuple[Measure | Ratio, int]]:
        if self.unnoted:
            return replace(self, unnoted=(), rules=self.packed_rules).measures | by_name([*self.unnoted])
        if self.rotate:
            by_player = [measure for each in self.followed.values() for measure in each.by_player]
            return by_name([*by_player]) | self.seatings[0].measures
        extras = [*SEARCHING * self.has("search"), *AUDITING * self.audit]
        extras += FORCING * (any(player.force for player in self.players) and not self.audit)
        return by_name([*all_measures(self.game, self.setup), *extras])

    @property
    def headlines(self) -> list[str]:
        first = [self.followed[what].names[0] for what in RANKED_BY if what in self.followed and self.ranked_by]
        return [*first, *self.game.headlines]

    @property
    def games_a_deal(self) -> int:
        return self.setup.seats if self.rotate else 1

    @cached_property
    def seatings(self) -> list["Cell"]:
        """Of a cell that rotates: the plain cells that play each deal, with everyone a seat further on in each."""
        seats = self.setup.seats
        orders = (tuple(self.players[player_in(seat, shift, seats)] for seat in range(seats)) for shift in range(seats))
        return [replace(self, players=players, rules=self.packed_rules, rotate=False) for players in orders]

    @cached_property
    def followed(self) -> dict[str, Followed]:
        return followed(self.seatings[0].measures, self.setup.seats) if self.rotate else {}

    @property
    def ranked_by(self) -> list[str]:
        """For each player who rotates, the measure of how well it does. Those who win together are not ranked."""
        found = next((self.followed[what].names for what in RANKED_BY if what in self.followed), [])
        return [] if found and self.shape.cooperative else found

    def sources(self, shift: int) -> dict[str, str]:
        """For each measure, the one that feeds it in this of the `seatings`."""
        return {name: name for name in self.measures} | {
            name: each.by_seat[seat_of(player, shift, self.setup.seats)]
            for each in self.followed.values()
            for player, name in enumerate(each.names)
        }

    def depends_on_seats(self, measure: str) -> bool:
        """Whether it means something else at a table of another size."""
        return measure.startswith("seat") or any(measure in each.names for each in self.followed.values())

    @property
    def shape(self) -> Shape:
        return self.game.shape(self.setup)

    @property
    def rivals(self) -> int:
        """The seats, or 0 if none can win."""
        return self.setup.seats * self.shape.winners

    def has(self, strategy: str) -> bool:
        return any(player.play == strategy for player in self.players)

    @property
    def runs(self) -> int:
        """The training runs whose bots take turns to play its deals."""
        return max((player.bot.runs for player in self.players if player.bot), default=1)

    @property
    def max_turns(self) -> int | None:
        return self.setup.values.get(self.game.limit)

    def plays_like(self, other: "Cell") -> bool:
        """Whether the two are certain to play the very same games."""
        mine, theirs = ((cell.game, cell.players, cell.max_turns, cell.packed_rules) for cell in (self, other))
        return mine == theirs and self.rotate == other.rotate
