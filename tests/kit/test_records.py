from typing import Annotated

import pytest

from analyzer.kit import Dice, Row, new, new_dice, roll
from analyzer.kit.dice import deal_dice
from analyzer.kit.measures import add_to_bin
from analyzer.kit.records import plain, plain_copy


class Ship:
    size: int
    speed: float


class Fleet:
    round: int
    flagship: Ship
    ships: Annotated[Row[Ship], 3]
    grid: Annotated[Row[Annotated[Row[int], 2]], 3]


def fill(fleet):
    fleet.round, fleet.flagship.speed, fleet.ships[1].size, fleet.grid[2][1] = 4, 0.5, 3, 7
    return fleet


def test_a_plain_record_holds_what_a_numpy_one_does():
    assert plain(Fleet) == plain_copy(new(Fleet))
    assert fill(plain(Fleet)) == plain_copy(fill(new(Fleet))) != plain(Fleet)
    assert fill(plain(Fleet)).grid == [[0, 0], [0, 0], [0, 7]]


def test_a_copy_shares_nothing():
    fleet = plain(Fleet)
    fill(plain_copy(fleet))
    assert fleet == plain(Fleet)


def test_a_misspelt_field_is_an_error():
    with pytest.raises(AttributeError):
        plain(Fleet).rounds = 1


def test_plain_dice_roll_and_keep_notes_as_numpy_ones_do():
    quick, slow = plain(Dice), new_dice(3, 5)
    deal_dice(quick, 3, 5)
    assert [roll(quick, 1000) for _ in range(9)] == [roll(slow, 1000) for _ in range(9)]
    for dice in (quick, slow):
        add_to_bin(dice.notepad, 2, 9, 5)
    assert plain_copy(quick) == plain_copy(slow)
