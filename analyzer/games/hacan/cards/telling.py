"""A card's play in words, for replays."""

from analyzer.games.hacan.box import action_cards as c
from analyzer.games.hacan.state import State
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, narration

AIMS = {
    c.PARTY: " on a die of the {3}",
    c.SHIP: " on a {2:unit}",
    c.RACE: " on {2:race}",
    c.STRATEGY: " on {2:strategy}",
    c.SYSTEM: " on {2:system}",
    c.PLANET: " on {2:planet}",
}


@narration
def tell_play(state: State, dice: Dice, who: int, card: int, target: int, copied: bool) -> None:
    sentence = "{0:race} play " + "Touch of Genius as " * int(copied) + "{1:card}" + AIMS.get(c.TARGET[card], "") + "."
    say(state, dice, sentence, who, card, target, "defender" if target else "attacker")
