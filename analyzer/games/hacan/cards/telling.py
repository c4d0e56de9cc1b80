"""A card's play in words, for replays."""

from analyzer.games.hacan.box import action_cards as c
from analyzer.games.hacan.state import State
from analyzer.games.hacan.words import Wording, say
from analyzer.kit import Dice, narration

AIMS = {
    c.PARTY: " on a die of the {2}",
    c.SHIP: " on a {1:unit}",
    c.RACE: " on {1:race}",
    c.STRATEGY: " on {1:strategy}",
    c.SYSTEM: " on {1:system}",
    c.PLANET: " on {1:planet}",
}


@narration
def tell_play(state: State, dice: Dice, who: int, card: int, target: int, copied: bool) -> None:
    say(state, dice, "{:race} play {}.", who, play_in_words(state, card, target, copied))


def play_in_words(state: State, card: int, target: int, copied: bool) -> str:
    words = "Touch of Genius as " * int(copied) + "{0:card}" + AIMS.get(c.TARGET[card], "")
    return Wording(state).format(words, card, target, "defender" if target else "attacker")
