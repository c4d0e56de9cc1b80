"""Weights of a rule of thumb: setting them, and fitting them by self-play."""

import json
from pathlib import Path

import pytest

import analyzer
from analyzer.report.assumptions import who_played
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.sources import shipped_folder

PIG = shipped_folder() / "own-game" / "pig.py"
EDITS = {
    "from analyzer.kit import ": "from analyzer.kit import Weight, ",
    "    goal: int\n": "    goal: int\n    weights: Annotated[Row[Annotated[Row[float], 2]], 2]\n",
    "state.pot >= 20": "state.pot >= rules.weights[state.mover][0]",
    "    greedy=": '    weights=[Weight("hold_at", 8, "When to hold."), Weight("idle", 1)],\n'
    '    styles={"timid": "holds soon", "bold": "holds late"},\n'
    '    style_weights={"bold": {"hold_at": 20}},\n    greedy=',
}


@pytest.fixture
def pig(desk):
    source = PIG.read_text(encoding="utf-8")
    for old, new in EDITS.items():
        source = source.replace(old, new)
    return desk.write(source, "weighted.py")


def weights_in(cell):
    return cell.rules["weights"][0].tolist()


def test_a_weight_plays_just_as_the_number_written_into_the_rule(pig):
    ways = [(Path(pig), {"weights": {"hold_at": 20}}), (Path(pig), "bold"), (PIG, "greedy"), (Path(pig), "greedy")]
    busts = [analyzer.run(game, players=players, games=500).results[0].metrics["busts"] for game, players in ways]
    assert busts[0] == busts[1] == busts[2] != busts[3]


def test_each_seat_keeps_its_styles_other_weights_and_takes_them_round_the_table(pig):
    cell = load_scenario(pig, sets=["players=[{play: bold, weights: {Idle: 50%}}, greedy]", "rotate=yes"]).cells[0]
    assert [weights_in(seating) for seating in cell.seatings] == [[[20, 0.5], [8, 1]], [[8, 1], [20, 0.5]]]


def test_a_flag_or_a_sweep_changes_one_weight_and_the_report_names_it(pig):
    given = "players={weights: {idle: 2}}"
    assert weights_in(load_scenario(pig, sets=[given, "players.weights.hold_at=9"]).cells[0]) == [[9, 2]] * 2
    swept = analyzer.sweep(Path(pig), {"players.weights.hold_at": [8, 30]}, players={"weights": {"idle": 2}}, games=50)
    assert swept.results[-1].players[0]["weights"] == {"hold_at": 30, "idle": 2}
    assert who_played(swept.results[-1]) == "Every seat plays greedy (timid; hold_at 30, idle 2)."


@pytest.mark.parametrize(
    ("game", "players", "said"),
    [
        ("hacan", "{weights: {cautoin: 1}}", "did you mean caution"),
        ("hacan", "{weights: {caution: -1}}", "a number from 0 to"),
        ("hacan", "{weights: {caution: high}}", "a number from 0 to"),
        ("hacan", "{play: learned, weights: {caution: 1}}", "learned has no weights"),
        ("homejinks", "{weights: {caution: 1}}", "has no"),
    ],
)
def test_weights_that_make_no_sense_are_refused(game, players, said):
    with pytest.raises(analyzer.ScenarioError, match=said):
        load_scenario(game, sets=[f"players={players}"])


def test_a_game_with_weights_needs_room_for_them(desk, pig):
    desk.write(Path(pig).read_text(encoding="utf-8").replace("Row[float], 2]", "Row[float], 3]"), pig)
    with pytest.raises(analyzer.ScenarioError, match="a game with weights needs"):
        load_scenario(pig)


def test_fitting_finds_when_to_hold_in_pig_on_any_number_of_threads(desk, pig):
    """Holding at 20 to 25 is best (Neller and Presser, 2004)."""
    one, two = (json.loads(desk.command("fit", pig, "--json", "--threads", threads).stdout) for threads in "12")
    assert one == two
    assert 18 < one["after"]["hold_at"] < 27 and one["trial"]["verdict"] == "stronger"


def test_fit_prints_a_line_that_plays_the_fitted_weights(desk, pig):
    said = desk.command("fit", pig, "--games", "20k", "--only", "hold at").stdout
    cell = load_scenario(desk.write(f"game: {pig}\n{said.splitlines()[-1]}"), trust=True).cells[0]
    assert "are stronger" in said and weights_in(cell)[0][0] > 15 and weights_in(cell)[0][1] == 1


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["homejinks"], "has no weights"),
        (["hacan", "--only", "cautoin"], "caution"),
        (["hacan", "--games", "5"], "1,000"),
    ],
)
def test_what_cannot_be_fitted_is_refused(desk, words, said):
    result = desk.command("fit", *words)
    assert result.exit_code == 2 and said in result.stderr
