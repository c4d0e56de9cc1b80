import csv
import random
from pathlib import Path

import pytest

import analyzer
from analyzer.games.battle.pieces import MODS
from analyzer.games.battle.raids import costly_chance
from analyzer.kit import Refusal
from tests.games.battle import oracle

ROWS = list(csv.DictReader((Path(__file__).parents[2] / "reference/battles.csv").read_text("utf-8").splitlines()))
OUTCOMES = ("attacker_wins", "draw", "defender_wins", "undecided")


def odds(*fleets, **settings):
    return {name: figure.value for name, figure in analyzer.battle(*fleets, **settings).results[0].metrics.items()}


def outcomes(*fleets, **settings):
    found = odds(*fleets, **settings)
    return pytest.approx([found[name] for name in OUTCOMES], abs=1e-9)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["id"])
def test_reference_row(row):
    mods = {key: row[key] for key in ("attacker_mods", "defender_mods")}
    found = outcomes(row["attacker"], row["defender"], ground=row["kind"] == "ground", **mods)
    assert found == [*(float(row[name]) for name in OUTCOMES[:3]), 0]


def test_hand_checks():
    assert outcomes("cruiser", "destroyer") == [8 / 13, 2 / 13, 3 / 13, 0]
    assert outcomes("cruiser", "destroyer", max_rounds=1) == [0.32, 0.08, 0.12, 0.48]
    assert outcomes("destroyer", "fighter") == [29 / 45, 16 / 225, 64 / 225, 0]
    duel = odds("cruiser", "destroyer")
    assert duel["rounds"] == pytest.approx(1 / 0.52)
    assert duel["attacker_resources_lost"] == pytest.approx(2 * 5 / 13)


def test_unit_settings_change_the_fight():
    assert outcomes("cruiser", "destroyer", destroyer_value=7, max_rounds=1) == [0.24, 0.16, 0.24, 0.36]
    assert outcomes("cruiser", "destroyer", cruiser_dice=2, max_rounds=1) == [0.512, 0.128, 0.072, 0.288]
    assert outcomes("destroyer", "fighter", barrage_dice=0) == [4 / 9, 1 / 9, 4 / 9, 0]
    assert odds("cruiser", "destroyer", cruiser_cost="6.5")["attacker_resources_lost"] == pytest.approx(2.5)


def test_empty_sides():
    assert outcomes("", "none") == [0, 1, 0, 0]
    assert outcomes("cruiser", []) == [1, 0, 0, 0]
    assert outcomes("pds", "cruiser") == [0, 0.5, 0.5, 0]
    assert odds("none", "cruiser")["attacker_costly"] == 0


def test_sides_that_cannot_hit_are_undecided():
    assert outcomes("fighter", "fighter", fighter_value=11) == [0, 0, 0, 1]
    assert odds("fighter", "fighter", fighter_dice=0)["rounds"] == 0
    # The stalemate comes only once the cruiser is gone.
    stuck = outcomes("cruiser, carrier", "2 carrier, pds", carrier_value=11, attacker_loss_order="cruiser")
    assert stuck == [0.5, 0, 0, 0.5]


def test_a_first_round_without_hits_is_no_stalemate():
    mods = {"attacker_mods": "xxcha jol_nar", "defender_mods": "xxcha jol_nar"}
    assert outcomes("fighter", "fighter", **mods) == [9 / 19, 1 / 19, 9 / 19, 0]
    assert odds("fighter", "fighter", **mods)["rounds"] == pytest.approx(1 + 1 / 0.19)


def test_cargo_dies_with_the_last_ships_that_hold_it():
    sure = {"pds_value": 1, "max_rounds": 1, "carrier_dice": 0}
    assert odds("2 carrier, 8 gf", "pds", **sure)["attacker_left_with 1 carrier, 6 ground_force"] == 1
    assert odds("2 carrier, 20 gf", "pds", **sure)["attacker_left_with 1 carrier, 10 ground_force"] == 1
    assert odds("2 cruiser, 2 gf", "pds", **sure)["attacker_left_with 1 cruiser, 2 ground_force"] == 1
    escorted = odds("carrier, 3 cruiser, 2 gf", "pds", **sure)
    assert (escorted["attacker_resources_lost"], escorted["attacker_costly"]) == (4, 1)
    assert odds("2 pds", "carrier, 2 gf", **sure)["defender_resources_lost"] == 3


def random_army(pick, ground, attacking):
    names = [*oracle.SHIPS, "fighter", "destroyer", "pds"] + ["ground_force"] * (8 if ground else not attacking)
    fleet = [(name, name in oracle.BIG and pick.random() < 0.3) for name in pick.choices(names, k=pick.randint(1, 6))]
    mods = [mod for mod in MODS if pick.random() < 0.3 and not (attacking and mod == "nebula")]
    return oracle.Army(fleet, mods, pick.sample(oracle.SHIPS, 6), attacking)


@pytest.mark.parametrize("seed", range(150))
def test_every_figure_equals_the_oracles(seed):
    pick = random.Random(seed)
    ground = seed % 3 == 0
    armies = {"attacker": random_army(pick, ground, True), "defender": random_army(pick, ground, False)}
    settings = {
        "ground": ground,
        "max_rounds": pick.choice([None, None, 1, 3]),
        "costly_share": pick.choice([0.25, 0.5, 1]),
        "damage_counts": pick.random() < 0.5,
    }
    means, rounds = oracle.figures(*armies.values(), **settings)
    for who, army in armies.items():
        settings |= {who: oracle.text_of(army.fleet), f"{who}_mods": army.mods, f"{who}_loss_order": army.order}
    cell = analyzer.battle(**settings).results[0]
    found = {name: figure.value for name, figure in cell.metrics.items()}
    for ours, theirs in ((found, means), (cell.distributions["rounds"], rounds)):
        every = {*ours, *theirs}
        assert {key: ours.get(key, 0) for key in every} == pytest.approx({k: theirs[k] for k in every}, abs=1e-9)


def test_a_raid_is_costly_as_often_as_the_battle():
    assert costly_chance("1 cruiser", "1 destroyer", 0.5, False) == pytest.approx(5 / 13)
    assert costly_chance("1 dreadnought", "1 pds", 0.5, False) == 0
    assert costly_chance("1 dreadnought", "1 pds", 0.5, True) == pytest.approx(0.5)


@pytest.mark.parametrize(("hacan", "cause"), [("2 ground_force", "no ship"), ("100 ws, 100 dn, 100 ff", "too large")])
def test_a_raid_that_cannot_be_worked_out_is_refused(hacan, cause):
    with pytest.raises(Refusal, match=cause):
        costly_chance(hacan, "100 destroyer", 0.5, False)
