"""The search for a fix, on worths that are known at every value."""

from fractions import Fraction

import pytest

from analyzer.kit import Card
from analyzer.results.cards import Judgement
from analyzer.results.figure import Figure
from analyzer.studies.cards.ladder import Ladder, Scale
from analyzer.studies.cards.verdicts import verdict_on

MARGIN = 0.03


def card(value, column="cost"):
    return Card("Ogre", "ogre", columns={column: value}, keys={column: f"cards.ogre.{column}"})


def judged(worth):
    found = Judgement(verdict="fine", worth=Figure(worth, worth - 0.005, worth + 0.005))
    found.verdict = verdict_on(found, False, MARGIN)
    return found


def climbed(own, worth_at, column="cost", values=range(8)):
    scale = Scale.of([card(value, column) for value in values], column)
    ladder = Ladder(card(own, column), column, scale, MARGIN, judged(worth_at(own)))
    while rung := ladder.next_rung():
        ladder.take_in(rung, judged(worth_at(float(ladder.value_at(rung)))))
    return ladder.best and ladder.value_at(ladder.best), len(ladder.trials)


@pytest.mark.parametrize("own", [0, 1, 2, 8, 9])
@pytest.mark.parametrize("slope", [0.013, 0.025, 0.05, 0.2])
def test_it_finds_the_smallest_change_in_a_few_tries(own, slope):
    def worth_at(cost):
        return slope * (5 - cost)

    fine = [cost for cost in range(12) if abs(worth_at(cost)) <= MARGIN]
    value, tries = climbed(own, worth_at)
    assert (value, tries <= 4) == (min(fine, key=lambda cost: abs(cost - own)), True)


@pytest.mark.parametrize("sign", [1, -1])
def test_it_learns_which_way_a_column_works(sign):
    assert climbed(2, lambda value: sign * 0.05 * (value - 5), "delay")[0] == 5


def test_nothing_is_found_where_no_value_will_do():
    assert climbed(3, lambda cost: -0.1 - 0.01 * cost)[0] is None
    assert climbed(0, lambda cost: -0.1) == (None, 0)


def test_a_step_that_crosses_the_margin_ends_on_the_nearer_side():
    assert climbed(1, lambda cost: 0.1 * (3.32 - cost))[0] == 3
    assert climbed(1, lambda cost: 0.1 * (3.68 - cost))[0] == 4


@pytest.mark.parametrize(
    ("values", "step"), [((100, 200, 500, 700), 100), ((0.5, 1, 2), Fraction(1, 2)), ((4, 8), 1), ((3,), 1)]
)
def test_a_fix_keeps_to_the_steps_of_the_sheet(values, step):
    assert Scale.of(list(map(card, values)), "cost").step == step
