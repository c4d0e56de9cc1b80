"""Who has how many votes, the Hacan's among them, and what the ballots come to."""

from analyzer.games.alliance.pieces import ALLY
from analyzer.games.hacan import effects
from analyzer.games.hacan.box.objectives import INFLUENCE
from analyzer.games.hacan.box.strategies import TRADE
from analyzer.games.hacan.hexes import MECATOL_REX, among
from analyzer.games.hacan.rules.goods import total
from analyzer.games.hacan.rules.table import is_idle, under
from analyzer.games.hacan.state import HACAN, NO_ONE, State
from analyzer.kit import rule

USURPERS_VOTES = 12


@rule
def may_vote(state: State, who: int) -> bool:
    return not (under(state.races[who], effects.NO_VOTE) or state.races[who].loses_vote)


@rule
def own_votes(state: State, who: int, ready: int) -> int:
    """With these planets ready. A player has at least one from planets, and the Hacan lend only what they have."""
    race = state.races[who]
    usurped = int(state.council.usurper == who + 1 and among(race.planets, MECATOL_REX))
    votes = total(state, race.planets & ready & ~(usurped << MECATOL_REX), INFLUENCE) + USURPERS_VOTES * usurped
    return max(votes, int(who != HACAN)) + race.lazax_votes + state.council.extra_votes[who]


@rule
def favourite_of_hacan(state: State) -> int:
    """Their ally. Or else the player whose contract is worth more to them, who holds Trade, or who is the speaker."""
    if not is_idle(state, HACAN):
        return state.alliance.facts[ALLY]
    contracts = state.races[HACAN].contracts
    if contracts[0] != contracts[1]:
        return int(contracts[1] > contracts[0])
    if contracts[0] == 0:
        return NO_ONE
    for player in range(2):
        if among(state.races[player].strategies, TRADE):
            return player
    return state.alliance.speaker


@rule
def lent_votes(state: State, player: int, ready: int) -> int:
    if favourite_of_hacan(state) != player:
        return 0
    if is_idle(state, HACAN):
        return 1
    return own_votes(state, HACAN, ready) if may_vote(state, HACAN) else 0


@rule
def all_votes(state: State, player: int, ready: int) -> int:
    return own_votes(state, player, ready) + lent_votes(state, player, ready) if may_vote(state, player) else 0


@rule
def stronger(state: State, first: int, second: int) -> int:
    """The player who has their way, if seat 1 casts `first` votes and seat 2 `second`."""
    return state.alliance.speaker if first == second else int(second > first)
