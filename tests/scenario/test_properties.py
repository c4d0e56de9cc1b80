"""What holds for any input, in every shipped game. The examples are seeded."""

import json
import math
import re

import pytest
from hypothesis import HealthCheck, assume, event, given, settings
from hypothesis import strategies as st

from analyzer import ScenarioError, games
from analyzer.api import Keywords
from analyzer.kit import Refusal
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import written
from analyzer.report.files import report_files
from analyzer.scenario.overrides import flag_overrides
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.sources import from_flag
from analyzer.studies import catalogue
from tests.scenario import strange

SLOW_TO_COMPILE = ("hacan",)
# The refusals that docs/designers/mistakes.md speaks of, which are found only in play.
IN_PLAY = re.compile(r"in play, |Fix: .*(--memory|sample)")


def seeded(examples):
    checks = list(HealthCheck)
    return settings(derandomize=True, database=None, deadline=None, max_examples=examples, suppress_health_check=checks)


def read(setting, text):
    with Gather() as gather:
        return setting.kind.read(from_flag("--set", f"it={text}", gather)["it"], setting.name)


@pytest.mark.parametrize("game", games.NAMES)
def test_what_a_setting_accepts_reads_back_as_itself(game):
    base = load_scenario(game).cells[0]
    each = [st.tuples(st.just(s), strange.values(s.kind, base.setup[s.name])) for s in base.game.settings]

    @seeded(100)
    @given(st.one_of(each), st.text(",.%-'{}[]:#é ", max_size=1), st.integers(0, 20))
    def holds(case, slip, place):
        setting, text = case
        try:
            value = read(setting, text[:place] + slip + text[place:])
        except Refusal as refusal:
            assert all(problem.cause and problem.fix for problem in refusal.problems)
        else:
            assert read(setting, written(setting.kind.as_typed(value))) == value

    holds()


def plays(desk, game, examples, methods):
    answered = []
    desk.bring_sheets()

    @seeded(examples)
    @given(strange.scenarios(game), st.sampled_from(["1", "2", "9"]), st.sampled_from(methods))
    def holds(case, count, method):
        text, sets = case
        try:
            scenario = load_scenario(desk.write(text), flag_overrides(games=count, method=method), sets)
        except ScenarioError as error:
            assert all(problem.place and problem.fix for problem in error.problems)
            assume(False)
        assume(math.prod(map(len, scenario.sweep)) <= 30 and not any(cell.has("perfect") for cell in scenario.cells))
        try:
            results = Keywords({}, threads=1, memory="20MB").answer(scenario, catalogue.run)
        except ScenarioError as error:
            assert IN_PLAY.search(str(error))
            event(re.sub(r"\d+", "N", error.problems[0].cause)[:70])
        else:
            json.loads(report_files(results)["results.json"], parse_constant=pytest.fail)
            answered.append(results)

    holds()
    assert len(answered) > examples / 2


@pytest.mark.parametrize("game", [game for game in games.NAMES if game not in SLOW_TO_COMPILE])
def test_what_check_accepts_runs_or_stops_with_a_documented_refusal(desk, blank_charts, game):
    plays(desk, game, 25, ["sample"])


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
def test_the_same_at_length_and_exactly(desk, blank_charts, brief_practice, game):
    plays(desk, game, 400, ["sample", "sample", "exact"])
