"""What a game counts, and the call that counts it."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from analyzer.kit.dice import HISTOGRAM_BITS, MAX_SLOTS, MAX_STEP_NOTES, Column, Dice, Notepad, Script, solving
from analyzer.kit.hints import fixed_fields, unsigned
from analyzer.kit.noise import noise
from analyzer.kit.rule import inline_rule, rule

MAX_BINS = 50_000
TOO_MANY_VALUES = f"the histograms would hold more than {MAX_BINS:,} different values"


@dataclass(frozen=True)
class Measure:
    """A figure made from the amounts that the rules `note` under `number`.

    `per` says what their total is divided by: every game; only the games that made a note (each makes one
    at most); or the number of notes. With `labels` it is one figure a label, picked by the note's index,
    and the label fills `{}` in the name and the title; a mapping gives each label other words for the title.
    """

    number: int
    name: str
    title: str
    _: KW_ONLY
    per: Literal["game", "noted game", "note"] = "game"
    share: bool = False  # the figure lies from 0 to 1, and is shown as a percentage
    out_of: int = 1  # amounts are whole numbers: this many of them make 1
    histogram: bool = False  # keep the distribution of the amounts too
    labels: Sequence[str] | Mapping[str, str] = ("",)
    detail: bool = False  # feeds a chart, and is left out of summaries
    sampled_only: bool = False  # it rests on history that an exact solver forgets
    among: int = 1  # it is one of so many figures looked at together: its interval is widened to hold for all
    signed: bool = False  # a change in a share: it may be negative, and is shown in percentage points

    def __post_init__(self) -> None:
        settle(self)

    def title_of(self, index: int) -> str:
        words = list(self.labels.values() if isinstance(self.labels, Mapping) else self.labels)
        return self.title.replace("{}", words[index])


@dataclass(frozen=True)
class Ratio:
    """The total of some measures over the total of others, by name."""

    name: str
    title: str
    top: Sequence[str]
    bottom: Sequence[str]
    _: KW_ONLY
    # For less noise: from the top goes the total of each of these measures, times the value of the figure beside it.
    less: Sequence[tuple[str, str]] = ()
    share: bool = False
    detail: bool = False
    among: int = 1
    signed: bool = False

    def __post_init__(self) -> None:
        settle(self)


def settle(measure: Measure | Ratio) -> None:
    if measure.among < 1:
        raise ValueError(f"among must be at least 1, for the measure {measure.name}")
    object.__setattr__(measure, "share", measure.share or measure.signed)  # both are told in hundredths


@inline_rule
def note(dice: Dice, measure: int, index: int, amount: int) -> None:
    """Add `amount` to a measure. `index` picks among its labels, and is 0 if it has none."""
    column = fixed_fields(dice.notepad).columns[measure]
    if unsigned(index) < unsigned(column.quick_labels):
        dice.notepad.sums[column.first + 2 * index & MAX_SLOTS - 1] += amount  # the mask spares a bounds check
    else:
        note_in_full(dice, column, index, amount)


@rule
def note_in_full(dice: Dice, column: Column, index: int, amount: int) -> None:
    if index < 0 or index >= column.labels:
        raise ValueError("a note names a measure or a label that the game does not declare")
    slot = column.first + 2 * index
    if solving(dice):
        jot(dice.script, slot, amount)
        return
    dice.notepad.sums[slot] += amount
    dice.notepad.sums[slot + 1] += 1
    if column.histogram:
        add_to_bin(dice.notepad, slot, amount, dice.game)


@rule
def jot(script: Script, slot: int, amount: int) -> None:
    if script.noted == MAX_STEP_NOTES:
        raise ValueError("one step makes too many notes to be solved exactly")
    script.notes[2 * script.noted] = slot
    script.notes[2 * script.noted + 1] = amount
    script.noted += 1


@rule
def add_to_bin(notepad: Notepad, slot: int, value: int, game: int) -> None:
    place = noise(slot, value)
    while True:
        place &= (1 << HISTOGRAM_BITS) - 1
        found = notepad.bins[place]
        if found.count == 0:
            notepad.bins_used += 1
            if notepad.bins_used > MAX_BINS:
                raise ValueError(TOO_MANY_VALUES)
            found.slot = slot
            found.value = value
            found.example = game
        if found.slot == slot and found.value == value:
            found.count += 1
            found.example = min(found.example, game)
            return
        place += 1
