"""Whole games, compiled."""

from dataclasses import replace
from functools import cache

import pytest
import yaml

import analyzer
from analyzer.engine.ledger import Ledger
from analyzer.engine.running.batch import Batches, new_dice_record
from analyzer.engine.watcher import Watcher
from analyzer.games.battle.pieces import UNITS
from analyzer.games.hacan import play
from analyzer.games.hacan.bot.weights import STYLES
from analyzer.games.hacan.box.action_cards import CARDS
from analyzer.games.hacan.box.agendas import AGENDAS
from analyzer.games.hacan.box.objectives import OBJECTIVES
from analyzer.games.hacan.box.strategies import STRATEGIES
from analyzer.games.hacan.box.technologies import TECHNOLOGIES
from analyzer.games.hacan.verbs import VERBS
from analyzer.games.hacan.words import keyed
from analyzer.kit.dice import Dice, deal_dice
from analyzer.kit.records import plain, plain_copy
from analyzer.scenario.reader import load_scenario
from benchmarks.board import FIRST_BOT

pytestmark = pytest.mark.xdist_group("hacan")  # one worker compiles the game for all of them

OTHER_READINGS = {
    "gate_move": "at_least_two", "bribe_again": False, "empire_when_allied": False, "mistrust_per": "battle",
    "casualties_over": "battle", "ally_passage": True, "hacan_seat": "after_1", "cardless_hacan": "after_speaker",
    "redistribute": False, "goods_supply": "none", "empire_point": "on_success", "foil_covers": "any",
    "costly_fights_need": "any_fire", "lost_trade_pays": False,
}  # fmt: skip
HOUSE_RULES = {
    "gate_limit": 2, "empire_with_initiative": True, "empire_points": [0, 1], "bribe_cost": 1, "mistrust_cap": 1,
    "starting_goods": [9, 0], "goods_supply": 12, "points_to_win": 20, "foil_cost": 1,
}  # fmt: skip
OTHER_BOX = {
    "units": {
        "cruiser": {"cost": 0, "move": 5, "limit": 3}, "carrier": {"dice": 0, "move": 3}, "destroyer": {"combat": 10},
        "fighter": {"cost": 1, "limit": 5}, "ground_force": {"limit": 9}, "dock": {"cost": 1, "limit": 6},
    },
    "race_sheets": {"hacan": {"war_sun": 1, "fleet": 4, "ground_force": 0, "goods": 9}, "sol": {"ground_force": 1}},
    "face_up_objectives": 3, "banned_objectives": OBJECTIVES[:4], "bribes_go_to": "supply", "may_decline_foil": True,
    "foil_cost": 1, "bribe_cost": "planets / 2 + bribes_this_round",
}  # fmt: skip
MIXES = [
    ("greedy", {}, 8),
    ("random", {}, 8),
    (["greedy", "random"], {}, 1),
    (["aggressive", "hacan_courting"], OTHER_READINGS, 1),
    ({"play": "greedy", "mistakes": "30%"}, HOUSE_RULES, 1),
    (["cautious", "random"], OTHER_BOX, 2),
    ("random", OTHER_READINGS | {"reveal_each_round": True, "distant_suns": False}, 1),
]


def figures(games, **scenario):
    return analyzer.run({"game": "hacan", **scenario}, games=games).results[0].metrics


def inspected(cell):
    rules = cell.rules
    rules[0].inspect = True
    return replace(cell, rules=rules)


@cache
def usual():
    return figures(4000)


@pytest.mark.parametrize("games", [3000, pytest.param(100_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("players", "rules", "twentieths"), MIXES)
def test_the_invariants_hold_after_every_step(games, players, rules, twentieths):
    cell = load_scenario({"game": "hacan", "players": players, "rules": rules}).cells[0]
    sums, _ = Batches(inspected(cell), Watcher()).play(new_dice_record(), 1, range(games * twentieths // 20), 1)
    assert sums.any()


def test_the_compiled_check_can_fail():
    cell = inspected(load_scenario("hacan").cells[0])
    rules = cell.rules
    rules[0].starting_goods[0] = 41
    with pytest.raises(Exception, match="more or fewer trade goods"):
        Batches(replace(cell, rules=rules), Watcher()).play(new_dice_record(), 1, range(1), 1)


def test_plain_python_plays_the_same_games():
    cell = load_scenario({"game": "hacan", "players": ["greedy", "random"]}).cells[0]
    for number in range(3):
        choices, compiled = Batches(cell, Watcher()).logged(1, number, 20_000)
        rules, state, dice = plain_copy(cell.rules[0]), plain(cell.game.state), plain(Dice)
        deal_dice(dice, 1, number)
        Ledger(cell).set_columns(dice.notepad)
        play.start(state, rules, dice)
        for option in choices:
            play.step(state, rules, option, dice)
        assert state.over
        assert (state.planets, state.systems, state.alliance) == tuple(
            plain_copy(compiled[part]) for part in ("planets", "systems", "alliance")
        )


@pytest.mark.parametrize("seat", [1, 2])
def test_greedy_beats_random(seat):
    players = ["greedy", "random"] if seat == 1 else ["random", "greedy"]
    assert figures(1000, players=players)[f"seat{seat}_wins"].low > 0.95


@pytest.mark.parametrize("style", STYLES)
def test_every_style_finishes_its_games(style):
    assert figures(1000, players=style)["unfinished"].high < 0.02


def test_the_styles_differ_as_they_say():
    courting, ignoring, fierce = (
        figures(500, players=style) for style in ("hacan_courting", "hacan_ignoring", "aggressive")
    )
    assert courting["empire_a"].low > usual()["empire_a"].high
    assert courting["attacks_on_hacan"].high < usual()["attacks_on_hacan"].low
    assert ignoring["bribes"].value == 0
    assert figures(1000, players="cautious")["ends_by_elimination"].high < usual()["ends_by_elimination"].low
    assert fierce["ends_by_elimination"].low > usual()["ends_by_elimination"].high


def test_every_card_technology_unit_and_verb_is_used():
    names = [f"{card}_picks" for card in STRATEGIES] + [f"gained_{name}" for name in keyed(TECHNOLOGIES)]
    names += [f"built_{unit}" for unit in (*UNITS, "dock")] + [f"{verb}_uses" for verb in VERBS if verb != "foil"]
    assert figures(100, rules={"may_decline_foil": True, "foil_cost": 1})["foil_uses"].value > 0
    assert [name for name in names if usual()[name].value == 0] == []


def test_every_action_card_and_agenda_takes_effect():
    names = [f"card_{name}_effects" for name in keyed(CARDS)] + [f"agenda_{name}_effects" for name in keyed(AGENDAS)]
    assert [name for name in names if usual()[name].value == 0] == []


def test_playing_cards_beats_holding_them():
    holder = {"play": "greedy", "never": ["action_card"]}
    assert figures(500, players=[holder, "greedy"])["seat2_score"].low > 0.5
    assert figures(500, players=["greedy", holder])["seat1_score"].low > usual()["seat1_score"].high


def test_every_objective_that_can_be_met_is_scored():
    scored = figures(4000, rules={"reveal_each_round": True, "empire_points": 0, "points_to_win": 20})
    never = [
        name
        for key, name in keyed(OBJECTIVES).items()
        if scored[f"scored_{key}"].value + usual()[f"scored_{key}"].value == 0
    ]
    assert never == ["Domination", "Imperium Rex"]


def test_routs_and_wipe_outs_are_the_losers_with_two_planets_or_fewer():
    cell = analyzer.run("hacan", games=500, rules={"max_rounds": 100}).results[0]
    few = sum(share for planets, share in cell.distributions["loser_planets"].items() if planets <= 2)
    long = sum(share for rounds, share in cell.distributions["length"].items() if rounds > 20)
    assert cell.metrics["routs"].value + cell.metrics["ends_by_elimination"].value == pytest.approx(few, abs=0.003)
    assert cell.metrics["long_games"].value == pytest.approx(long) and few > long > 0


def test_points_add_up():
    sources = sum(figure.value for name, figure in usual().items() if name.startswith("points_from_"))
    assert sources == pytest.approx(usual()["victory_points1"].value + usual()["victory_points2"].value)
    assert sum(figure.value for name, figure in usual().items() if name.startswith("ends_by_")) == pytest.approx(1)


@pytest.mark.parametrize(
    ("verb", "measure"),
    [
        ("bribe", "bribes"),
        ("empire_ally", "empire_a_plays"),
        ("empire_objective", "objectives_revealed"),
        ("attack_hacan", "attacks_on_hacan"),
        ("raid", "attacks_by_hacan"),
        ("attack_rival", "attacks_between_players"),
        ("action_card", "cards_played"),
    ],
)
@pytest.mark.parametrize("strategy", ["greedy", "random"])
def test_never_forbids_the_deed_itself(verb, measure, strategy):
    assert usual()[measure].value > 0
    assert figures(150, players={"play": strategy, "never": [verb]})[measure].value == 0


def test_a_game_that_reaches_the_limit_is_unfinished():
    short = figures(50, rules={"max_rounds": 3})
    assert (short["unfinished"].value, short["length"].value, short["ends_by_limit"].value) == (1, 3, 1)


def test_greedy_beats_its_first_weights():
    first = {"weights": yaml.safe_load(FIRST_BOT.read_text(encoding="utf-8"))}
    assert figures(2000, players=["greedy", first], rotate=True)["player1_score"].low > 0.6


@pytest.mark.slow
@pytest.mark.parametrize(("never", "lowest", "highest"), [([], 0, 0.58), (["bribe"], 0.65, 1)])
def test_a_reply_gains_little_on_greedy_unless_it_never_bribes(never, lowest, highest):
    results = analyzer.exploit("hacan", practice=200_000, players={"play": "greedy", "never": never})
    assert lowest < results.results[0].metrics["exploit_score"].value <= highest


def test_mistakes_cost_games():
    assert (
        figures(500, players=[{"play": "greedy", "mistakes": "30%"}, "greedy"])["seat1_score"].high
        < usual()["seat1_score"].low
    )


def test_search_plays_whole_games():
    searched = figures(2, players=[{"play": "search", "budget": 8}, "random"])
    assert (searched["seat1_wins"].value, searched["simulations"].value > 0) == (1, True)
