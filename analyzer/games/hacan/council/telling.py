"""The council in a player's words, for replays."""

from analyzer.games.hacan import effects
from analyzer.games.hacan.box import agendas as a
from analyzer.games.hacan.state import State
from analyzer.games.hacan.words import Wording, say
from analyzer.kit import Dice, narration

BALLOTS = ("", "{:race}", "both players", "{:colour}", "{:agenda}", "{:planet}", "{:planet}", "{:planet} and {:planet}")
CLAUSES = {
    a.GAIN_GOODS: "are due {:# trade good}",
    a.LOSE_GOODS: "lose {:# trade good}",
    a.TAX: "take {:# trade good} from the others",
    a.LOSE_CARDS: "lose {:# action card} at random",
    a.DISCARD: "discard {:# action card}",
    a.EXHAUST: "exhaust {:# planet}",
    a.EXHAUST_BEST: "exhaust a planet of their neighbour's choice",
    a.EXHAUST_RED: "exhaust {:# red planet}",
    a.GAIN_FLEET_COUNTER: "gain a counter of fleet supply",
    a.LOSE_COUNTER: "lose a command counter",
    a.KEEP_DREADNOUGHTS: "scrap {:# dreadnought}",
    a.KEEP_CRUISERS: "scrap {:# cruiser}",
    a.LOSE_SHIP: "lose {:# ship} at wormholes",
    a.GAIN_DOCK: "gain a dock",
    a.LOSE_DOCK: "lose a dock",
    a.GAIN_TROOPS: "gain {:# ground force}",
    a.GARRISON_MECATOL: "gain {:# ground force} on Mecatol Rex",
    a.EMBARGO: "may have no agreement this round or next",
    a.MAY_REPEAL: "may repeal a law",
}
FOR_THE_ROUND = {
    effects.OWN_SECONDARIES: "may follow their own strategy cards",
    effects.NO_SECONDARIES: "may follow no strategy card",
    effects.NO_CARD_DRAWS: "draw no action cards",
    effects.NO_PRODUCTION: "may not build",
    effects.ONE_DOCK: "may use only one dock",
    effects.NO_TROOP_PURCHASES: "may buy no ground forces",
    effects.NO_INVASIONS: "may invade no planet",
    effects.ONLY_MECATOL: "may invade only Mecatol Rex",
    effects.NO_NEUTRAL_LANDINGS: "may land on no neutral planet",
    effects.CONTAINED: "pay two counters for a tactical action",
    effects.GOODS_GO_LEFT: "pass new trade goods to the left",
    effects.NO_TECHNOLOGY: "gain no technology",
    effects.NO_TECHNOLOGY_PURCHASES: "may buy no technology",
    effects.NO_GREEN: "gain no green technology",
    effects.NO_YELLOW: "gain no yellow technology",
    effects.DISGRACED: "fight at -1",
}


@narration
def say_clause(state: State, dice: Dice, who: int, clause: int, count: int) -> None:
    words = CLAUSES.get(clause) or f"{FOR_THE_ROUND[clause - a.FIRST_EFFECT]} this round"
    say(state, dice, f"{{:race}} {words}.", who, count)


@narration
def say_ballot(state: State, dice: Dice, sentence: str, ballot: int, *values: object) -> None:
    """The sentence's last `{}` is for the ballot."""
    say(state, dice, sentence, *values, ballot_in_words(state, ballot))


def ballot_in_words(state: State, ballot: int) -> str:
    form = BALLOTS[a.ELECTS[state.council.agenda]] or ("For", "Against")[ballot]
    return Wording(state).format(form, ballot & 63, ballot >> 6)
