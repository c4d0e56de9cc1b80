"""How a reply plays differently, in words."""

from collections.abc import Sequence

from analyzer.kit.names import listing
from analyzer.report.tables import Table
from analyzer.results.trust import Habit

MOST_TOLD = 5
IN_NUMBER = {"more often", "less often"}
NEVER = 0.05  # a game: fewer uses round to none
# A designer's verb may be any word of any language, so only these are inflected.
VERBS = {
    verb: (f"{verb}s", f"{verb.removesuffix('e')}ing")
    for verb in """attack build buy call check choose defend discard draft draw fold gain give hire hold keep move pay
    pick place play raise recruit reroll reveal roll sacrifice sell stand steal summon take trade upgrade use""".split()  # noqa: SIM905
}
VERBS |= {verb: (f"{verb}s", f"{verb}{verb[-1]}ing") for verb in ("bet", "bid", "drop", "swap")}
VERBS |= {verb: (f"{verb}es", f"{verb}ing") for verb in ("guess", "pass", "trash")}


def action(habit: Habit) -> str:
    return f"{habit.verb.replace('_', ' ')} {habit.argument}".strip()


def inflected(habit: Habit) -> tuple[str, str]:
    """`buys Witch` and `buying Witch`"""
    if habit.verb not in VERBS:
        return f"chooses “{action(habit)}”", f"choosing “{action(habit)}”"
    does, doing = VERBS[habit.verb]
    return f"{does} {habit.argument}".strip(), f"{doing} {habit.argument}".strip()


def times(uses: float) -> str:
    return f"{uses:,.{2 if 0 < uses < 0.95 else 1 if 0 < uses < 20 else 0}f}"


def worth_telling(habits: Sequence[Habit]) -> list[Habit]:
    """A verb as a whole is told only if none of its arguments is. A difference in timing is never crowded out."""
    clear = [habit for habit in habits if habit.differs]
    detailed = {habit.verb for habit in clear if habit.argument}
    clear = [habit for habit in clear if habit.argument or habit.verb not in detailed]
    timed = [habit for habit in clear if set(habit.differs) - IN_NUMBER][:1]
    return [habit for place, habit in enumerate(clear) if place < MOST_TOLD or habit in timed]


def sentence(habit: Habit, period: str) -> str:
    """`It buys Silver 2.0 times a game (they do 6.1), and stops buying it by round 6 (they go on to round 14).`"""
    (does, doing), own, usual, said = inflected(habit), habit.uses.value, habit.usual_uses.value, []
    if IN_NUMBER & set(habit.differs):
        ours = f"{does} {times(own)} times a game" if own >= NEVER else f"{'hardly ever' if own else 'never'} {does}"
        theirs = f"{times(usual)}{' times a game' * (own < NEVER)}"
        said.append(f"{ours} (they {f'do {theirs}' if usual >= NEVER else 'hardly ever do' if usual else 'never do'})")
    if habit.span and habit.usual_span:
        (first, last), (their_first, their_last) = habit.span, habit.usual_span
        timings = {
            "starts sooner": f"starts {doing} in {period} {first:,} (they wait until {period} {their_first:,})",
            "starts later": f"puts off {doing} until {period} {first:,} (they start in {period} {their_first:,})",
            "stops sooner": f"stops {doing} by {period} {last:,} (they go on to {period} {their_last:,})",
            "stops later": f"goes on {doing} until {period} {last:,} (they stop by {period} {their_last:,})",
        }
        said += [timings[way] for way in habit.differs if way in timings]
    return f"It {listing(said, 'and')}."


def habits_table(habits: Sequence[Habit], period: str) -> Table:
    def when(span: tuple[int, int] | None) -> str:
        return " to ".join(f"{end:,}" for end in dict.fromkeys(span or ()))

    header = ["Action", "The reply, a game", "They, a game", f"Its {period}s", f"Their {period}s"]
    rows = [
        [action(h), times(h.uses.value), times(h.usual_uses.value), when(h.span), when(h.usual_span)] for h in habits
    ]
    return Table("What each side chooses", header, rows)
