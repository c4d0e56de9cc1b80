"""How the kernels reach a game: they call `game.step(...)`, and compiling puts a real game in its place."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from analyzer.kit import NO_ARGUMENT, PLAYING, Dice, Game, inline_rule, rule
from analyzer.kit.hints import fixed_fields, fixed_whole

game: Any = ModuleType("game")


def zero(state: Any, rules: Any) -> int:
    return 0


def one(state: Any, rules: Any) -> int:
    return 1


def zero_for_each(state: Any, rules: Any, which: Any) -> int:
    return 0


def no_argument(state: Any, rules: Any, option: int) -> int:
    return NO_ARGUMENT


def no_notes(state: Any, rules: Any, dice: Dice) -> None:
    pass


def nothing_for_seat(state: Any, rules: Any, seat: int, room: Any) -> None:
    pass


def still_playing(state: Any, rules: Any) -> int:
    return PLAYING


@rule
def verbs_of_options(state: Any, rules: Any, count: int) -> int:
    verbs = 0
    for option in range(count):
        verbs |= 1 << game.verb(state, rules, option)
    return verbs


def verbs_by_short_cut(state: Any, rules: Any, count: int) -> int:
    return game.offered(state, rules)


@inline_rule
def first_thought(
    state: Any, rules: Any, table: Any, memory: Any, dice: Dice, count: int, offered: int, option: int
) -> int:
    return option


@inline_rule
def no_record(state: Any, rules: Any, table: Any, learner: Any, dice: Dice, count: int, option: int) -> None:
    pass


@inline_rule
def no_review(state: Any, rules: Any, table: Any, learner: Any, dice: Dice, winners: int) -> None:
    pass


def hooks_of(described: Game) -> ModuleType:
    """The game's compiled side, with a stand-in for each function that it leaves out."""
    functions: dict[str, Callable[..., Any]] = {
        "start": described.start or no_notes,
        "outcome": described.outcome,
        "step": described.step,
        "seat": described.seat or zero,
        "options": described.options or one,
        "verb": described.verb or zero_for_each,
        "offered": described.offered or zero,
        "verbs_on_offer": verbs_by_short_cut if described.offered else verbs_of_options,
        "score": described.score or zero_for_each,
        "standing": described.standing or zero_for_each,
        "finish": described.finish or no_notes,
        "canonical": described.canonical or zero_for_each,
        "redeal": described.redeal or nothing_for_seat,
        "knowledge": described.knowledge or zero_for_each,
        "observe": described.observe or nothing_for_seat,
        "argument": described.argument or no_argument,
        "describe": described.describe or nothing_for_seat,
        "payoff": described.payoff or zero_for_each,
        "prior": described.prior or described.score or zero_for_each,
        "main_choice": described.main_choice or one,
        "at_limit": described.at_limit or still_playing,
    }
    hooks = ModuleType("game")
    for name, function in functions.items():
        setattr(hooks, name, function if hasattr(function, "rule") else rule(function))
    # These are constants to the compiler, so a game pays nothing for a part that it leaves out.
    vars(hooks).update(
        HAS_SEATS=any(described.seats),
        HAS_STANDING=described.standing is not None,
        HAS_KNOWLEDGE=described.knowledge is not None,
        HAS_ARGUMENTS=described.argument is not None,
        HAS_PAYOFF=described.payoff is not None,
        HAS_PRIOR=described.prior is not None,
        CAN_REDEAL=described.redeal is not None,
        HAS_OBSERVE=described.observe is not None,
        HAS_MAIN_CHOICE=described.main_choice is not None,
        fixed=fixed_fields if described.fixes_fields else fixed_whole,
        pick=first_thought,
        think=first_thought,
        keep_pick=no_record,
        review=no_review,
    )
    return hooks
