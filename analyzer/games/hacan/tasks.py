"""The game's procedures, as a stack of tasks in the state, so that play can stop and be copied at any choice.

A task is a rule that takes `(state, rules, who, dice)`, with up to two numbers from 0 to 2**24 before the dice.
It may queue others with `then`, and may `offer` options, each a task too. What it queues runs in reading order,
after the chosen option and ahead of older tasks. A lone option is taken at once.
"""

from collections.abc import Callable
from typing import Any

from analyzer.games.hacan import verbs
from analyzer.games.hacan.state import MOST_OPTIONS, Rules, State
from analyzer.kit import Dice, inline_rule, rule

BRANCHES = 6
TASKS: list[Callable[..., None]] = []


def task(function: Callable[..., None]) -> int:
    """The name then stands for the task's number."""
    TASKS.append(rule(function))
    return len(TASKS) - 1


def dispatcher(first: int = 0, stop: int | None = None) -> Callable[[State, Rules, int, Dice], None]:
    """One rule that can run any task. Tasks never call each other, so nothing recurses.

    It is a tree of small rules, since a compiled function pays on entry for every call that it might make.
    """
    stop = len(TASKS) if stop is None else stop
    size = -(-(stop - first) // BRANCHES)
    scope: dict[str, Any] = {}
    lines = [
        "def dispatch(state, rules, packed, dice):",
        "    kind, who, a, b = packed & 1023, packed >> 10 & 3, packed >> 12 & 0xFFFFFF, packed >> 36",
    ]
    for low in range(first, stop, size):
        high = min(low + size, stop)
        scope[f"branch{low}"] = TASKS[low] if size == 1 else dispatcher(low, high)
        numbers = ["who", *"ab"[: TASKS[low].__code__.co_argcount - 4]] if size == 1 else ["packed"]
        lines.append(f"    if kind < {high}: return branch{low}(state, rules, {', '.join(numbers)}, dice)")
    exec("\n".join(lines), scope)
    return rule(scope["dispatch"])


@inline_rule
def packed(kind: int, who: int, a: int, b: int) -> int:
    return kind | who << 10 | a << 12 | b << 36


@rule
def then(state: State, kind: int, who: int, a: int = 0, b: int = 0) -> None:
    state.tasks[state.depth] = packed(kind, who, a, b)
    state.depth += 1


@rule
def offer(state: State, verb: int, score: float, kind: int, who: int, a: int = 0, b: int = 0) -> None:
    """`who` chooses. `score` is what greedy thinks of it, in resources. A full list drops its worst option."""
    place = state.option_count
    if place < MOST_OPTIONS:
        state.option_count += 1
    else:
        place = worst_option(state)
        if score <= state.options[place].score:
            return
    option = state.options[place]
    option.task, option.verb, option.score = packed(kind, who, a, b), verb, score
    state.chooser = who


@rule
def worst_option(state: State) -> int:
    """Declining must stay possible."""
    worst, lowest = 0, 1e18
    for place in range(state.option_count):
        option = state.options[place]
        if option.score < lowest and option.verb != verbs.DECLINE and option.verb != verbs.PASS:
            worst, lowest = place, option.score
    return worst


@task
def nothing(state: State, rules: Rules, who: int, dice: Dice) -> None:
    pass


@rule
def may_decline(state: State, who: int) -> None:
    offer(state, verbs.DECLINE, 0.0, nothing, who)


@rule
def pause(state: State) -> None:
    """End the step here, so that a round begins with a step of its own."""
    offer(state, verbs.PROCEED, 0.0, nothing, 0)
    state.pausing = True
