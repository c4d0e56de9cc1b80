"""What a game's author needs. Importing it compiles nothing."""

from analyzer.kit.bits import count_bits, lowest_bit, members, nth_bit
from analyzer.kit.cards import Card, Pick
from analyzer.kit.dice import (
    Dice,
    begin_part,
    chance,
    end_turn,
    new_dice,
    refuse,
    roll,
    roll_weighted,
    solving,
    time_to_rest,
)
from analyzer.kit.expected import Expected
from analyzer.kit.game import NO_ARGUMENT, NOBODY, PLAYING, RESTING, STALLED, Game, Setup, Shape
from analyzer.kit.kinds import AnyFormula, Chance, Kind, OneOf, Parts, SomeOf, Whole, YesNo
from analyzer.kit.luck import UNMEASURED, could_draw, credit_draw, drew, give_result, note_luck
from analyzer.kit.measures import Measure, Ratio, note
from analyzer.kit.records import Row, new
from analyzer.kit.refusal import Refusal
from analyzer.kit.rule import inline_rule, rule
from analyzer.kit.scenes import Area, Line, Piece
from analyzer.kit.sections import Chart, Section, Standouts
from analyzer.kit.settings import Setting
from analyzer.kit.telling import narration, tell, tell_secret
from analyzer.kit.weights import Weight
from analyzer.kit.worths import worth_measures

__all__ = [
    "NOBODY",
    "NO_ARGUMENT",
    "PLAYING",
    "RESTING",
    "STALLED",
    "UNMEASURED",
    "AnyFormula",
    "Area",
    "Card",
    "Chance",
    "Chart",
    "Dice",
    "Expected",
    "Game",
    "Kind",
    "Line",
    "Measure",
    "OneOf",
    "Parts",
    "Pick",
    "Piece",
    "Ratio",
    "Refusal",
    "Row",
    "Section",
    "Setting",
    "Setup",
    "Shape",
    "SomeOf",
    "Standouts",
    "Weight",
    "Whole",
    "YesNo",
    "begin_part",
    "chance",
    "could_draw",
    "count_bits",
    "credit_draw",
    "drew",
    "end_turn",
    "give_result",
    "inline_rule",
    "lowest_bit",
    "members",
    "narration",
    "new",
    "new_dice",
    "note",
    "note_luck",
    "nth_bit",
    "refuse",
    "roll",
    "roll_weighted",
    "rule",
    "solving",
    "tell",
    "tell_secret",
    "time_to_rest",
    "worth_measures",
]
