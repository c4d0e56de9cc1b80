"""What a game's author needs. Importing it compiles nothing."""

from analyzer.kit.bits import count_bits, lowest_bit, nth_bit
from analyzer.kit.dice import Dice, chance, end_turn, new_dice, roll, roll_weighted
from analyzer.kit.expected import Expected
from analyzer.kit.game import NOBODY, PLAYING, Game, Setup
from analyzer.kit.kinds import AnyFormula, Chance, Kind, OneOf, Parts, SomeOf, Whole, YesNo
from analyzer.kit.measures import Measure, Ratio, note
from analyzer.kit.records import Row, new
from analyzer.kit.refusal import Refusal
from analyzer.kit.rule import inline_rule, rule
from analyzer.kit.sections import Chart, Section
from analyzer.kit.settings import Setting

__all__ = [
    "NOBODY",
    "PLAYING",
    "AnyFormula",
    "Chance",
    "Chart",
    "Dice",
    "Expected",
    "Game",
    "Kind",
    "Measure",
    "OneOf",
    "Parts",
    "Ratio",
    "Refusal",
    "Row",
    "Section",
    "Setting",
    "Setup",
    "SomeOf",
    "Whole",
    "YesNo",
    "chance",
    "count_bits",
    "end_turn",
    "inline_rule",
    "lowest_bit",
    "new",
    "new_dice",
    "note",
    "nth_bit",
    "roll",
    "roll_weighted",
    "rule",
]
