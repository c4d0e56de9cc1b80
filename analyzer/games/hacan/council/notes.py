"""What is counted of the council."""

from analyzer.games.hacan.box.agendas import FOR
from analyzer.games.hacan.council import reach, votes
from analyzer.games.hacan.dealt import FIRST_AGENDA
from analyzer.games.hacan.measures import FOR_COUNCIL
from analyzer.games.hacan.rules.table import is_idle
from analyzer.games.hacan.state import HACAN, State
from analyzer.kit import Dice, could_draw, credit_draw, drew, note, rule

TABLED, PASSED, EFFECTS, VOTES, CONTESTED, DECIDED, DECIDED_BY_STANDING = range(FOR_COUNCIL, FOR_COUNCIL + 7)


@rule
def note_draw(state: State, dice: Dice) -> None:
    """Before the top card is drawn. It is blind if nobody has seen it."""
    council = state.council
    if council.seen[council.size - 1]:
        return
    for place in range(council.size):
        if council.seen[place] == 0:
            could_draw(dice, FIRST_AGENDA + council.deck[place], 1)
    drew(dice, FIRST_AGENDA + council.deck[council.size - 1])
    credit_draw(dice, council.convener)


@rule
def note_vote(state: State, outcome: int, dice: Dice) -> None:
    """Without the Hacan's votes the ballots are taken to be the same, and a speaker to break a tie for their own."""
    council, lent = state.council, state.council.voted[HACAN]
    contested = council.voted[0] > 0 and council.voted[1] > 0 and council.ballots[0] != council.ballots[1]
    first, second = council.voted[0] - lent * (1 - council.backed), council.voted[1] - lent * council.backed
    decided = contested and lent > 0 and council.ballots[votes.stronger(state, first, second)] != outcome
    note(dice, VOTES, 0, 1)
    note(dice, PASSED, council.agenda, int(reach.side_of(council.agenda, outcome) == FOR))
    note(dice, CONTESTED, 0, int(contested))
    note(dice, DECIDED, 0, int(decided))
    note(dice, DECIDED_BY_STANDING, int(is_idle(state, HACAN)), int(decided))
