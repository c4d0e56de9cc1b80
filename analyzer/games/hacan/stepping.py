"""How a replay is cut into steps, and how it ends."""

from analyzer.games.hacan import measures, picture
from analyzer.games.hacan.rules.table import is_idle, leader, points
from analyzer.games.hacan.state import HACAN, Rules, State
from analyzer.games.hacan.words import Wording, say
from analyzer.kit import Dice, narration
from analyzer.kit.telling import StepHeading, heard, retold, viewer

REASONS = {
    measures.BY_POINTS: "they have reached the {needed:# point} needed",
    measures.BY_REX: "they lead as Imperium Rex ends the game",
    measures.BY_SUPREMACY: "they have scored Supremacy",
    measures.BY_ELIMINATION: "{loser:race} have no planet and no ship left",
}


@narration
def begin_step(state: State, rules: Rules, dice: Dice, heading: str) -> None:
    if retold.get() and (sentences := heard.get()) is not None:
        sentences.append(step := StepHeading(heading))
        seat = viewer.get()
        step.table = picture.picture(state, rules) if seat is None else picture.view(state, rules, seat)


@narration
def begin_action_step(state: State, rules: Rules, dice: Dice, who: int) -> None:
    led = who == HACAN and not is_idle(state, who)
    heading = "{:race} act for {:race}" if led else "{:race} act"
    begin_step(state, rules, dice, Wording(state).format(heading, who, leader(state, who)))


@narration
def tell_ending(state: State, rules: Rules, dice: Dice) -> None:
    winner = int(state.winners == 2)
    if state.winners:
        reason = Wording(state).format(REASONS[state.ending], needed=rules.points_to_win, loser=1 - winner)
        tied = state.ending == measures.BY_REX and points(state, 0) == points(state, 1)
        tie_break = " A tie on points goes by objectives, then planets, then counters." * bool(tied)
        say(state, dice, "{:race} win: {}.{}", winner, reason, tie_break)
    for player in (winner, 1 - winner):
        planets = int(state.races[player].planets).bit_count()
        say(state, dice, "{:race} end with {:# point} and {:# planet}.", player, points(state, player), planets)
