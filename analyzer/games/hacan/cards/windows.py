"""The moments at which a card can be played. A comment names the moment's `subject`, if it has one."""

from analyzer.games.hacan.state import Rules, State
from analyzer.kit import Dice, rule

(
    AS_ACTION,
    ANY_TIME,  # opened as the race's turn begins, and before objectives are scored
    STRATEGY_PHASE,  # before any pick
    AFTER_PICK,  # 8 * the picker + the card
    AFTER_PICKS,
    AFTER_PRIMARY,  # 8 * its player + the card
    TRADE_FOLLOWED,  # the follower
    BUYING_TECHNOLOGY,
    ON_ACTIVATING,  # `state.plan.boost` says what the plan counts on
    ENEMY_MOVED,
    BEFORE_BATTLE,  # from here to AFTER_LOSSES: the race's party in `state.fight`
    BEFORE_SPACE_ROUND,
    BEFORE_BOMBARDMENT,
    BEFORE_GROUND_ROUND,
    AFTER_DICE,
    AFTER_LOSSES,  # in space, PDS fire included
    BEFORE_LANDING,
    TOOK_NEUTRAL,  # the planet
    LOST_PLANET,  # the planet
    STATUS_PHASE,  # before the strategy cards go back
    BEFORE_AGENDA,
    BEFORE_VOTES,
    BEFORE_OWN_VOTE,
    AFTER_VOTE,  # the voter
) = range(24)


@rule
def window(state: State, who: int, moment: int, subject: int) -> None:
    """Queue the race's chance to play cards, if it holds any for this moment. `who` may be no one."""


@rule
def offer_actions(state: State, rules: Rules, who: int) -> None:
    """Add the cards that are played as an action to a turn's options."""


@rule
def boosts_held(state: State, who: int) -> int:
    """The bits of `Plan.boost` for which the race holds a card."""
    return 0


@rule
def finish(state: State, rules: Rules, dice: Dice) -> None:
    """Take the cards' notes as a game stops."""
