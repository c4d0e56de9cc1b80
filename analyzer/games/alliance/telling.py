"""The alliance's events in words, by the names that the game gives its sides."""

import re

from analyzer.kit import Dice, narration, tell
from analyzer.kit.telling import sides


@narration
def tell_of(dice: Dice, player: int, sentence: str, *values: object) -> None:
    """The sentence has `{who}` for the player. A race takes a plural verb, so it drops what is in square brackets."""
    names = sides.get()
    sentence = re.sub(r"\[(\w+)\]", "" if names else r"\1", sentence)
    sentence = sentence.replace("{who}", names[player] if names else f"player {player + 1}")
    tell(dice, sentence[0].upper() + sentence[1:], *values)
