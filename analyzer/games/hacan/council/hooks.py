"""Where the board calls on the council."""

from analyzer.games.hacan.state import Rules, State
from analyzer.games.hacan.tasks import task
from analyzer.kit import Dice, rule


@rule
def lay_out(state: State, rules: Rules, dice: Dice) -> None:
    pass


@task
def convene(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Political's primary: a vote on the top card, then a look at the next three."""


@rule
def offer_actions(state: State, rules: Rules, who: int) -> None:
    """What a law lets the race do on its turn."""


@rule
def before_battle(state: State, rules: Rules, party: int) -> None:
    pass


@rule
def after_settling(state: State, rules: Rules, who: int, planet: int, dice: Dice) -> None:
    """The race has taken a neutral planet by landing."""


@rule
def after_following_trade(state: State, rules: Rules, who: int) -> None:
    pass


@rule
def after_action(state: State, rules: Rules, dice: Dice) -> None:
    pass


@task
def draft_cards(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Status step 6 under Core Stability."""


@task
def in_status_phase(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """After status step 6."""


@rule
def begin_round(state: State, rules: Rules, dice: Dice) -> None:
    """After the last round's effects are cleared."""


@rule
def redeal(state: State, seat: int, dice: Dice) -> None:
    pass


@rule
def check(state: State, rules: Rules) -> None:
    """No political card is ever lost or doubled."""
