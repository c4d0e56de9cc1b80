"""What is dealt blind, and so has a worth: action cards, agendas and races. They are numbered in that order."""

from analyzer.games.hacan.box import action_cards, agendas
from analyzer.games.hacan.measures import RACE_NAMES
from analyzer.games.hacan.words import keyed
from analyzer.kit import Dice, Measure, Ratio, give_result, luck, note_luck, rule
from analyzer.kit.worths import parts_of, worths_of

ACTION_CARDS = {f"card_{word}": name for word, name in keyed(action_cards.CARDS).items()}
AGENDAS = {f"agenda_{word}": name for word, name in keyed(agendas.AGENDAS).items()}
RACES = {f"race_{word}": name for word, name in RACE_NAMES.items()}
FIRST_AGENDA, FIRST_RACE = len(ACTION_CARDS), len(ACTION_CARDS) + len(AGENDAS)

MEASURES: tuple[Measure | Ratio, ...] = (
    *worths_of(ACTION_CARDS, "Change in score from drawing {}"),
    *worths_of(AGENDAS, "Worth of turning up {}"),
    *worths_of(RACES, "Change in score from being dealt the {}"),
    *parts_of(ACTION_CARDS | AGENDAS | RACES, [luck.GAIN, luck.WEIGHT]),
)


@rule
def finish(winners: int, dice: Dice) -> None:
    """The seats are nearly even, so a result is counted from a half, which a draw or an unfinished game scores."""
    edge = 0.5 * ((winners & 1) - (winners >> 1 & 1))
    give_result(dice, 0, edge)
    give_result(dice, 1, -edge)
    note_luck(dice, 2)
