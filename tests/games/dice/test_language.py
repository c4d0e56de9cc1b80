"""Each rule of the language, on files small enough to work out by hand."""

import random
from dataclasses import replace

import numpy as np
import pytest

import analyzer
from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.games.language.limits import DATA_ROOM
from analyzer.scenario.reader import load_scenario
from analyzer.studies.exact import solve
from tests.games.dice.asking import assert_same, exact, figures, odds, value
from tests.games.dice.random_games import random_game


@pytest.mark.parametrize(
    ("formula", "wanted"),
    [
        ("floor(a * (1 - 20% * b))", 2),
        ("ceil(-a / b) * 10 + floor(-a / b)", -12),
        ("a % b + (-a) % b", 3),
        ("floor(100 * (a / b % (1 / 2)))", 16),
        ("a / b > 1.66 and a / b < 1.67", 1),
        ("floor(max(a / 2, b / 2, 1) * 2 + abs(b / 2 - a) * 2)", 12),
        ("1 < b < a <= 5", 1),
        ("not 1 < a < b", 1),
        ("(a or floor(1 / zero)) + (zero and floor(1 / zero))", 1),
        ("a in [1, 4..6] and b not in [a, 4]", 1),
        ("(a in steps_of) + 10 * (b in steps_of) + steps_of[a] + listed[b]", 38),
        ("floor(100 * odds[b])", 25),
        ("mixed[b] + mixed[a]", 17),
        ("(zero - 2) d6 + (zero d6 count all) + (a d1)[6] + (a d1)[0]", 0),
        ("b d1 keep highest a count all", 3),
        ("chance(a) + chance(-a)", 1),
    ],
)
def test_arithmetic_on_numbers_that_are_known_only_in_play(formula, wanted):
    tables = {"steps_of": {"4..6": 7}, "listed": [10, 20, 30], "odds": {3: "25%"}, "mixed": {3: "a * 2", 5: 7}}
    rules = {name: table for name, table in tables.items() if name in formula.replace("[", " ").replace(")", " ")}
    assert value("a = 5", "b = 3", "zero = 0", f"x = {formula}", rules=rules) == wanted


def test_a_setting_is_rolled_afresh_and_a_name_is_not():
    assert len(odds("x = move - move", rules={"move": "d6"})) == 11
    assert value("y = move", "x = y - y", rules={"move": "d6"}) == 0
    assert odds("x = 2 < d6 < 5")[1] == pytest.approx(1 / 3)


def test_the_first_arm_that_holds_is_played():
    arms = [{"if n == 1": "x = 10"}, {"else if n <= 2": "x = 20"}, {"else": "x = 30"}]
    assert_same(odds("n = d4", *arms), {10: 0.25, 20: 0.25, 30: 0.5})


def test_a_repeat_counts_once_and_a_while_asks_each_time():
    assert value("n = 3", {"repeat n times": ["n += 1", "x += 1"]}) == 3
    assert value("n = 3", {"while n > 0": ["n -= 1", {"repeat 2 times": "x += 1"}]}) == 6


@pytest.mark.parametrize(("wanted", "unfinished"), [(5, 0), (6, 1)])
def test_a_while_may_pass_max_passes_times(wanted, unfinished):
    found = figures(exact(rules={"max_passes": 5}, steps=[{f"while x < {wanted}": "x += 1"}], measures={"x": "x"}))
    assert (found["x"], found["unfinished"]) == (5, unfinished)


def test_a_stalled_game_is_unfinished_and_split_evenly():
    keys = {"game": "dice", "seats": 2, "turn": [{"while seat == 2": "x += 1"}, {"if d2 == 1": "win"}]}
    for is_exact in (True, False):
        found = figures(analyzer.run(keys, exact=is_exact, games=20_000).results[0])
        wanted = {"unfinished": 0.5, "seat1_wins": 0.5, "seat2_score": 0.25, "length": 1.5, "nobody_wins": 0}
        assert {name: found[name] for name in wanted} == pytest.approx(wanted, abs=1e-9 if is_exact else 0.016)


def test_measures_are_read_at_the_turn_limit_too():
    keys = {"seats": 3, "rules": {"max_turns": 7}, "each_seat": {"gold": "10 * seat"}, "turn": ["gold += round"]}
    found = figures(exact(**keys, measures={"a": "gold[1]", "c": "gold[3]", "r": "round", "top": "leader(gold)"}))
    assert [found[name] for name in ("a", "c", "r", "top", "unfinished", "length")] == [16, 33, 3, 3, 1, 7]


def test_the_solver_stops_at_the_turn_limit_though_a_number_has_no_bound():
    keys = {
        "rules": {"max_turns": 3, "prize": [1, 2, 3]},
        "turn": ["n += 1", "x = prize[n]", {"if d6 == 6": "end game"}],
    }
    assert_same(exact(**keys, measures={"x": "prize[x]"}).distributions["x"], {1: 1 / 6, 2: 5 / 36, 3: 25 / 36})


def test_seats_rivals_and_winners():
    turn = ["gold[rival] += seat", "gold[1] += 10", {"if seat == seats": "win leader(gold)"}]
    keys = {"each_seat": {"gold": 0}, "turn": turn, "measures": {"a": "gold[1]", "b": "gold[2]", "who": "winner"}}
    found = figures(exact(seats=3, **keys))
    assert [found[name] for name in ("a", "b", "who", "seat1_wins", "length")] == [33, 1, 1, 1, 3]
    tied = figures(exact(players=["random", "random"], each_seat={"gold": 1}, steps=["win leader(gold)"]))
    assert (tied["nobody_wins"], tied["seat1_score"], tied["length"]) == (1, 0.5, 0)
    assert figures(exact(seats=3, turn=[{"if d2 == 1": "win rival"}]))["seat2_wins"] == pytest.approx(4 / 7)


def test_each_seat_rolls_its_own_start():
    keys = {"seats": 2, "each_seat": {"might": "d3"}, "turn": [{"if might > might[rival]": "win"}, "end game"]}
    assert figures(exact(**keys))["seat1_wins"] == pytest.approx(1 / 3)


def test_with_one_seat_only_a_win_scores_and_without_a_win_there_are_no_seat_measures():
    assert figures(exact(steps=[{"if d4 == 1": "win"}]))["seat1_score"] == pytest.approx(0.25)
    assert set(exact(steps=["x = d4"], measures={"x": "x + 0"}).metrics) == {"x", "length", "unfinished"}


def test_end_turn_in_the_steps_begins_the_turns():
    assert value("x = 1", "end turn", "x = 2", turn=["x += 10 * seat", "end game"], seats=2) == 11


def test_decks():
    decks = {"bag": {"red 2": 2, "blue 5": 1}}
    assert value("x = draw 9 from bag", "x += draw 1 from bag", decks=decks) == 9
    assert value("y = draw 2 from bag", "refill bag", "x = draw 3 from bag count red", decks=decks) == 2
    assert_same(odds("y = draw from bag", of="10 * bag count red + bag count > y", decks=decks), {11: 2 / 3, 20: 1 / 3})


def test_faces_with_words():
    dice = {"pair": ["red 4", "blue 4"], "axes": ["axe axe", "axe 1"], "low": ["3", "axe 3"]}
    assert odds("x = 2 pair keep highest count red", dice=dice)[1] == pytest.approx(0.75)  # the first is higher
    assert odds("x = 2 low keep highest count axe", dice=dice)[1] == pytest.approx(0.25)
    assert odds("x = 2 pair keep matching count all", dice=dice)[2] == pytest.approx(0.5)
    assert odds("x = (d3 with low) keep matching count all", dice=dice)[2] == pytest.approx(1 / 6)
    assert_same(odds("x = axes explode count axe", dice=dice, rules={"max_explosions": 1}), {2: 0.75, 3: 0.25})
    assert odds("x = pair reroll red count red", dice=dice)[1] == pytest.approx(0.25)


def test_a_name_keeps_its_dice_only_if_they_are_used():
    assert value("a = 3d1", "b = a", "b += 2d1", "x = b count all") == 5
    assert value("a = 3d1", "a += 4", "a -= 1", "x = a") == 6
    assert value("x = hand count all + hand", "hand = d6") == 0


def test_options_and_the_rule_of_thumb():
    options = {"a if n > 1": "x = 1", "b": "x = 2", "c if n < 4": "x = 3"}
    steps = ["n = d4", {"choose": options}]
    assert_same(odds(*steps), {1: 0.75, 2: 0.25})
    assert_same(odds(*steps, greedy={"a": "n == 2", "b": "no", "c": "no"}), {1: 0.25, 2: 0.25, 3: 0.5})
    assert_same(odds(*steps, players={"play": "greedy", "never": ["a", "b"]}), {1: 0.25, 3: 0.75})
    assert odds(*steps, players="random")[3] == pytest.approx((1 / 2 + 2 / 3) / 4)
    assert value({"choose": {"a if x > 0": "x = 5"}}, "x += 1") == 1


def test_perfect_play_where_the_seats_differ():
    """Nim: whoever takes the last counter wins, but seat 2 may take three."""
    takes = {"one": "left -= 1", "two if left > 1": "left -= 2", "three if left > 2 and seat == 2": "left -= 3"}
    keys = {"seats": 2, "players": "perfect", "turn": [{"choose": takes}, {"if left == 0": "win"}]}
    assert [figures(exact(**keys, steps=[f"left = {n}"]))["seat1_wins"] for n in (2, 3, 4, 7)] == [1, 0, 0, 0]


def test_a_given_that_never_holds_gives_no_figure_and_says_so(desk):
    file = desk.write("game: dice\nsteps: [x = d6]\nmeasures: {big: x given x > 6, even: x given x % 2 == 0}")
    assert figures(analyzer.run(file, exact=True).results[0]).keys() == {"even", "length", "unfinished"}
    said = " ".join(desk.command("run", file, "--exact", "--no-report").stdout.split())
    assert '"Big" has no figure, since "x > 6" holds in no game.' in said and said.count("has no figure") == 1


@pytest.mark.parametrize("seed", range(25))
def test_what_the_solver_forgets_changes_nothing(seed):
    cell = load_scenario(random_game(random.Random(seed))).cells[0]
    forgetting = figures(solve(cell, Resources(), Watcher()))
    rules = cell.rules
    np.asarray(rules[0].code)["dead"], rules[0].seats_alike = DATA_ROOM - 3, False  # empty lists
    cell = replace(cell, rules=rules)
    assert forgetting == pytest.approx(figures(solve(cell, Resources(), Watcher())), abs=1e-12)


def test_a_measure_may_be_a_fraction():
    """A miss or a double refills the deck of 20."""
    draw = ["card = draw 1 from mods", "misses += card count miss", {"if card count plain == 0": "refill mods"}]
    decks = {"mods": {"plain": 18, "double": 1, "miss": 1}}
    result = exact(decks=decks, steps=[{"repeat 30 times": draw}], measures={"rate": "misses / 30"})
    assert figures(result)["rate"] == pytest.approx(0.06785, abs=5e-6)


@pytest.mark.parametrize(("formula", "mean"), [("a / b", 3.5 * 2.45 / 6), ("-a / 7 + 10%", -0.4), ("a / 2 * 2", 3.5)])
def test_fractions_of_any_kind_are_sampled_as_they_are_solved(formula, mean):
    file = {"game": "dice", "steps": ["a = d6", "b = d6"], "measures": {"it": formula}}
    assert figures(analyzer.run(file, exact=True).results[0])["it"] == pytest.approx(mean, abs=1e-12)
    sampled = analyzer.run(file, games=20_000).results[0].metrics["it"]
    assert sampled.value == pytest.approx(mean, abs=sampled.high - sampled.low) and sampled.high - sampled.low < 0.06


def test_a_measure_may_read_the_length_of_the_game():
    """The game is over within 14 turns if all four dooms are among the first 28 cards of 40."""
    turn = ["dooms += draw 2 from pile count doom", {"if dooms == 4": "end game"}]
    keys = {"decks": {"pile": {"doom": 4, "safe": 36}}, "turn": turn}
    found = figures(exact(**keys, measures={"lasts": "length >= 15", "turns": "length"}))
    assert found["lasts"] == pytest.approx(1 - 20_475 / 91_390) and found["turns"] == pytest.approx(found["length"])
    assert value("length = 7", of="length") == 7


def test_perfect_and_search_play_for_points_where_nobody_can_win():
    """With one reroll of a d6, it is best to keep 4 or more."""
    keys = {
        "each_seat": {"points": 0},
        "steps": ["points = d6", {"choose": {"keep": "nothing", "again": "points = d6"}}],
    }
    keys |= {"measures": {"it": "points[1]"}}
    assert figures(exact(**keys, players="perfect"))["it"] == pytest.approx(4.25)
    searched = analyzer.run({"game": "dice", **keys}, players="search", games=2000).results[0].metrics["it"]
    assert searched.value == pytest.approx(4.25, abs=searched.high - searched.low)


def test_rerolling_until_what_no_face_can_pass_is_refused_in_play():
    with pytest.raises(analyzer.ScenarioError, match="would reroll for ever"):
        odds("n = d6", "x = d6 reroll until > n")
