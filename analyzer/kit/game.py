"""The contract between a game and the engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from analyzer.kit.cards import Card
from analyzer.kit.dice import Dice
from analyzer.kit.expected import Expected
from analyzer.kit.fixed import Fixed
from analyzer.kit.measures import Measure, Ratio
from analyzer.kit.records import Row, dtype_of
from analyzer.kit.refusal import Gather, Problem, Refusal
from analyzer.kit.scenes import Area
from analyzer.kit.sections import Section
from analyzer.kit.settings import Setting
from analyzer.kit.typed import Fields
from analyzer.kit.weights import Weight

PLAYING = -1  # the outcome of a game that goes on; any other is a bit mask of the winning seats
NOBODY = 0
STALLED = -2  # the outcome of a game that gives up before the turn limit: it counts as unfinished
RESTING = -1  # the verb of the one option of a game that rests, as before a roll: it counts as no choice
NO_ARGUMENT = -1
MAX_SEATS = 8
MAX_VERBS = 56


@dataclass(frozen=True)
class Setup:
    """One set of rules as played: `setup["trios"]` is that setting's value."""

    values: Mapping[str, Any]
    seats: int
    pairs: bool = False  # measure pairs of dealt cards too. The games and the rules record stay the same

    def __getitem__(self, name: str) -> Any:
        return self.values[name]


@dataclass(frozen=True)
class Shape:
    """What applies to one set-up. The measures and the report leave out what does not."""

    winners: bool = True
    choices: bool = True
    turns: bool = True
    gives_up: bool = False  # a game can be `STALLED`, short of the turn limit
    effort: int = 1  # its games take this many times longer than usual, so fewer are played
    most_cells: int | None = None  # if its rules take so long to set out that a study must have fewer than usual
    state_words: int | None = None  # if only so many numbers at the start of the state are used
    secrets: bool = True  # a game with `redeal` has something hidden under these settings
    for_points: bool = False  # a game with `payoff` is played for that, and not to win
    cooperative: bool = False  # the seats win or lose together, and `payoff` says which
    leads: bool = True  # a game with `standing` has one that is worth following

    def __post_init__(self) -> None:
        object.__setattr__(self, "winners", self.winners and not self.for_points)


def usual_shape(setup: Setup) -> Shape:
    return Shape(winners=setup.seats > 0, choices=setup.seats > 0, turns=setup.seats > 0)


def nothing(setup: Setup) -> Sequence[Any]:
    return ()


def copy_settings(setup: Setup, rules: Any) -> None:
    """Each field of the rules gets the setting of its name; `seats` gets the number of seats."""
    for name in rules.dtype.names:
        if name in ("styles", "weights") and name not in setup.values:
            continue  # the engine fills it
        if name != "seats" and name not in setup.values:
            raise ValueError(f"the rules have a field {name}, but there is no such setting, and no `prepare`")
        rules[name] = setup.seats if name == "seats" else setup[name]


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """Everything the analyser knows about a game. Seats and options are numbered from 0."""

    name: str
    title: str
    credit: str = ""
    settings: Sequence[Setting] = ()
    # For a game whose files declare settings of their own: the game for this file and these flags, as typed.
    tailor: Callable[["Game", Sequence[Fields], Gather], "Game"] | None = None
    starter: str = ""  # the scenario that `new` writes, if not one made from the settings
    limit: str = "max_turns"  # the engine stops a game after as many turns as the setting of this name says
    seats: Sequence[int] = (2,)  # the first is the default; (0,) is a procedure with no players or winner
    games: int = 100_000  # how many to play when the scenario does not say
    # The measures that sum a game up, the most telling first. Variants are compared on these.
    headlines: Sequence[str] = ("seat1_score", "length", "unfinished", "nobody_wins")

    # Records, as annotated classes. The state has a field `turn`, which only `end_turn` changes.
    state: type
    rules: type
    # Fills a zeroed rules record, or raises `Refusal` if the settings cannot be played together.
    prepare: Callable[[Setup, Any], None] = copy_settings

    # These are compiled. Each takes the state and the rules first.
    start: Callable[[Any, Any, Dice], None] | None = None  # gets a zeroed state
    outcome: Callable[[Any, Any], int]
    step: Callable[[Any, Any, int, Dice], None]  # always follows `options` on that state
    seat: Callable[[Any, Any], int] | None = None  # who chooses
    options: Callable[[Any, Any], int] | None = None  # at least 1; may keep its work in the state
    verb: Callable[[Any, Any, int], int] | None = None  # an option's place in `verbs`
    offered: Callable[[Any, Any], int] | None = None  # a short cut to the options' verbs, as a bit mask
    score: Callable[[Any, Any, int], float] | None = None  # greedy takes the option that scores highest
    standing: Callable[[Any, Any, int], int] | None = None  # how well a seat is doing, for lead changes
    at_limit: Callable[[Any, Any], int] | None = None  # the outcome at the limit; `PLAYING` is unfinished
    finish: Callable[[Any, Any, Dice], None] | None = None  # takes notes as any game stops, even unfinished

    # Deals afresh what this seat cannot see, so that search cannot peek. Such a game has no `perfect` player.
    redeal: Callable[[Any, Any, int, Dice], None] | None = None
    # A number that is the same for two states just when this seat cannot tell them apart.
    knowledge: Callable[[Any, Any, int], int] | None = None
    # Writes what this seat knows into a zeroed row, with one number for each name in `observations`.
    observe: Callable[[Any, Any, int, Row[float]], None] | None = None
    # What an option is about: its place in `arguments`, or `NO_ARGUMENT`. With the verb, it says which option it is.
    argument: Callable[[Any, Any, int], int] | None = None
    # Writes what the chooser knows of an option into a zeroed row, with one number for each name in `traits`.
    describe: Callable[[Any, Any, int, Row[float]], None] | None = None
    payoff: Callable[[Any, Any, int], float] | None = None  # what a stopped game is worth to this seat
    prior: Callable[[Any, Any, int], float] | None = None  # in place of `score`, as search's first guess

    # Ways of playing greedy, each with what it does; the first is the default. The rules then need a row
    # `styles`, in which the engine puts each seat's style, counting from 0, for `score` to read.
    styles: Mapping[str, str] = field(default_factory=dict)
    # The numbers that `score` goes by. The rules then need `weights`, a row of them for each seat, which the engine
    # fills. A style may differ in these alone, and then needs no row `styles`.
    weights: Sequence[Weight] = ()
    style_weights: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    # For a large game: whether search should weigh this choice. It follows `options`. Greedy makes the others.
    main_choice: Callable[[Any, Any], bool] | None = None
    budget: int = 1000  # how many games search imagines at a choice, when the scenario does not say
    practice: int = 0  # how many games `learned` practises, if not as many as suit their length
    head_start: bool = True  # `learned` starts from greedy's picks, and knows each option's score

    # For a long run: the parts of a rules record that are worth compiling in. It plays the very same games.
    fixed: Callable[[Any], Fixed] | None = None
    fixes_fields: bool = False  # only some, so the rules get their record as a pointer

    # Exact answers. A game's own solver gets the rules record and a budget of memory in bytes.
    # The general solver replays `step` over every roll. `canonical` makes it quicker: it zeroes what will not be
    # read again, sorts what is interchangeable, and may turn the seats; it returns the seat that became seat 0.
    canonical: Callable[[Any, Any, Any], int] | None = None  # its third argument is a scratch row of 256 numbers
    method: Literal["sample", "exact"] = "sample"  # when the scenario does not say
    solve: Callable[[Setup, Any, int], Expected | None] | None = None  # None leaves it to the general solver

    # These describe the game, and may depend on the settings.
    shape: Callable[[Setup], Shape] = usual_shape
    verbs: Callable[[Setup], Sequence[str]] = nothing
    arguments: Callable[[Setup], Sequence[str]] = nothing
    observations: Callable[[Setup], Sequence[str]] = nothing
    traits: Callable[[Setup], Sequence[str]] = nothing
    measures: Callable[[Setup], Sequence[Measure | Ratio]] = nothing
    cards: Callable[[Setup], Sequence[Card]] = nothing
    # The words of the cards for which a formula holds, if it may say more than their `columns` do.
    cards_where: Callable[[Setup, str], Sequence[str]] | None = None
    answer: Callable[[Setup], Sequence[str]] = nothing  # a report's opening sentences, as in a `Section`
    sections: Callable[[Setup], Sequence[Section]] = nothing
    caveats: Callable[[Setup], Sequence[str]] = nothing  # what is simplified or not modelled
    notes: Callable[[Setup], Sequence[str]] = nothing  # what was read from the designer's own files; `check` says it
    warnings: Callable[[Setup], Sequence[Problem]] = nothing  # what can be played, but may not be what was meant
    complaint: Callable[[Setup, int], Refusal] | None = None  # what a rule meant by `refuse(dice, number)`
    picture: Callable[[Any, Any], Sequence[Area]] | None = None  # the table, from the state and the rules
    view: Callable[[Any, Any, int], Sequence[Area]] | None = None  # the table as this seat sees it
    label: Callable[[Any, Any, int], str] | None = None  # an option in words; it follows `options`
    frames: Literal["move", "turn"] = "move"  # what one step of a replay shows
    turn_name: str = "turn"
    stalling: str = ""  # why games between good players may go on and on, if that is known
    greedy: str = "follows the game's rule of thumb"  # what `score` looks for, in words
    usual_player: str = ""  # if the scenario names none; by default greedy, or without `score` random
    learns_by_default: bool = False  # but `learned` plays instead, wherever there is something to learn
    standing_unit: str = "points"
    source: tuple[str, bytes] | None = None  # the file of a user's own game and what was in it; set on loading

    @property
    def plays_in_rounds(self) -> bool:
        """Whether one turn of the clock holds every player's moves."""
        return self.turn_name == "round"

    def weights_in(self, style: str | None) -> dict[str, float]:
        own = self.style_weights.get(style or next(iter(self.styles), ""), {})
        return {weight.name: own.get(weight.name, weight.usual) for weight in self.weights}

    def has_secrets(self, setup: Setup) -> bool:
        return self.redeal is not None and self.shape(setup).secrets

    def plays_for_points(self, setup: Setup) -> bool:
        return self.payoff is not None and self.shape(setup).for_points

    def __post_init__(self) -> None:
        if "turn" not in (dtype_of(self.state).names or ()):
            raise TypeError("the state needs a field `turn: int`")
        layout = dtype_of(self.rules)
        if not self.seats or not all(0 <= seats <= MAX_SEATS for seats in self.seats):
            raise ValueError(f"seats lists the numbers that may play, from 1 to {MAX_SEATS}")
        if max(self.seats) > 1 and self.options and not self.seat:
            raise TypeError("a game with choices and several seats needs `seat`, to say who chooses")
        row = layout["styles"].shape if "styles" in (layout.names or ()) else ()
        table: tuple[int, ...] = np.empty((), layout["weights"]).shape if "weights" in (layout.names or ()) else ()
        if self.weights and not (self.score and table[1:] == (len(self.weights),) and table[0] >= max(self.seats)):
            needed = f"`weights: Annotated[Row[Annotated[Row[float], {len(self.weights)}]], {max(self.seats)}]`"
            raise TypeError(f"a game with weights needs `score`, and a field {needed} in its rules")
        if self.styles and not self.style_weights and not (self.score and row and row[0] >= max(self.seats)):
            needed = f"`styles: Annotated[Row[int], {max(self.seats)}]`"
            raise TypeError(f"a game with styles needs `score`, and a field {needed} in its rules")
        if self.main_choice and not self.score:
            raise TypeError("a game with `main_choice` needs `score`, for greedy to make the other choices")
        for hook, names in (("argument", "arguments"), ("observe", "observations"), ("describe", "traits")):
            if (getattr(self, hook) is None) != (getattr(self, names) is nothing):
                raise TypeError(f"`{hook}` and `{names}` go together: give the game both")
        if self.limit != "max_turns" and self.limit not in (setting.name for setting in self.settings):
            raise ValueError(f"limit names {self.limit}, but there is no such setting")
        for name in [
            "verbs",
            "arguments",
            "observations",
            "traits",
            "measures",
            "answer",
            "sections",
            "caveats",
            "notes",
        ]:
            if not callable(getattr(self, name)):
                raise TypeError(f"{name} must be a function of the set-up: write {name}=lambda setup: [...]")
