"""Each house rule that changes the box or the bribe, on a table set by hand."""

import pytest

import analyzer
from analyzer.games.alliance import events
from analyzer.games.alliance.pieces import NEUTRAL
from analyzer.games.battle import pieces as p
from analyzer.games.hacan import play
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.hexes import HOME
from analyzer.games.hacan.phases import action_phase, status_phase
from analyzer.games.hacan.rules import emirates, fleets, goods, planets, production
from analyzer.games.hacan.state import HACAN
from analyzer.kit import members
from analyzer.kit.records import plain_copy
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.sources import from_python
from analyzer.scenario.tweaks import Tweak
from tests.games.hacan.table import Bare, Table, units


def named(bits):
    return {o.OBJECTIVES[number] for number in members(bits)}


@pytest.mark.parametrize(("changes", "bill"), [({}, 5), ({"cruiser": {"cost": 3}}, 7), ({"fighter": {"cost": 1}}, 6)])
def test_a_units_cost(changes, bill):
    assert production.bill(Bare(units=changes).races[0], units("2 cruiser, 2 fighter"), 0) == bill


def test_the_l1z1x_still_pay_one_less_for_a_dreadnought():
    table = Bare(races=["l1z1x", "sol"], units={"dreadnought": {"cost": 8}})
    assert [production.unit_cost(race, p.DREADNOUGHT) for race in table.races] == [7, 8, 8]


@pytest.mark.parametrize(("changes", "winner"), [({}, 1), ({"combat": 4}, 0)])
def test_a_units_combat_value(changes, winner):
    """The cruiser rolls a 4 in each round, and the carrier a 1 and then a 10."""
    table = Bare(units={"cruiser": changes})
    table.put(1, "Abyz", "1 carrier")
    table.rolls(4, 1, 4, 10).send(0, "1 cruiser", "Sol Home", "Abyz", 1).play()
    assert table.state.systems[table.system("Abyz")].holder == winner


def test_a_units_dice():
    table = Bare(units={"cruiser": {"dice": 3}})
    table.put(1, "Abyz", "3 carrier")
    table.rolls(10, 10, 10, 1).send(0, "1 cruiser", "Sol Home", "Abyz", 1).play()
    assert (table.fleet("Abyz"), table.rolled) == (units("1 cruiser"), 6)


def test_a_fight_in_which_nobody_can_hit_ends_with_the_attackers_lost():
    table = Bare(units={"carrier": {"dice": 0}, "ground_force": {"dice": 0}})
    table.put(1, "Abyz", "1 carrier")
    assert table.send(0, "2 carrier", "Sol Home", "Abyz", 1).play().fleet("Abyz") == units("1 carrier")
    table.own(1, "Arinam", troops=1)
    assert table.send(0, "1 carrier, 3 ground_force", "Sol Home", "Arinam", 1).play().garrison("Arinam") == (1, 1, 0)


@pytest.mark.parametrize(("move", "arrives"), [(1, False), (2, True)])
def test_a_units_move(move, arrives):
    assert Bare(units={"dreadnought": {"move": move}}).reaches(0, "1 dreadnought", "Sol Home", (-1, 1)) == arrives


@pytest.mark.parametrize("unit", ["carrier", "fighter", "ground_force"])
def test_nobody_builds_past_a_units_limit(unit):
    def most_ordered(**changes):
        table = Table(**changes)
        table.set_goods(0, 20)
        table.put(0, HOME)
        table.races[0].counters[2] = 8
        table.run(production.produce, 0, HOME)
        orders = [table.state.build_orders[option[3]] for option in table.options() if option[0] == "fill_order"]
        return max(order.units[p.UNITS.index(unit)] for order in orders)

    others = ["war_sun", "dreadnought", "carrier", "cruiser", "destroyer", "fighter", "ground_force", "pds"]
    dear = {other: {"cost": 50} for other in others if other != unit}
    none = {race: {unit: 0, "fighter": 0} for race in play.setup.races.RACES}
    assert most_ordered(units=dear | {unit: {"limit": 1}}, race_sheets=none) == 1
    assert most_ordered(units=dear, race_sheets=none) > 1


def test_a_docks_cost_and_limit():
    table = Bare(units={"dock": {"cost": 9, "limit": 2}})
    table.own(0, "Abyz")
    table.exhaust("Abyz", "Jord")
    for held, offered in (8, False), (9, True):
        table.set_goods(0, held)
        assert table.run(production.consider_dock, 0, table.system("Abyz")).offers("build_dock") == offered
    table.choose("build_dock")
    assert (table.goods(0), planets.has_spare_dock(table.state, 0)) == (0, False)


def test_a_races_starting_units_goods_and_counters():
    sol = {"cruiser": 2, "carrier": 1, "ground_force": 1, "pds": 2, "goods": 3, "fleet": 4}
    table = Table(race_sheets={"Federation of Sol": sol, "hacan": {"dreadnought": 1, "cruiser": 0, "goods": 5}})
    assert table.fleet(HOME) == units("1 carrier, 2 cruiser, 1 destroyer")
    assert [fleets.on_board(table.state, 0, unit) for unit in (p.GROUND_FORCE, p.PDS)] == [1, 2]
    assert [table.goods(who) for who in range(3)] == [4, 1, 5]
    assert list(table.races[0].counters) == [3, 2, 4]
    assert table.fleet(HOME + HACAN) == units("1 dreadnought, 2 carrier, 2 fighter")


def test_hacan_who_are_wiped_out_start_again_with_the_changed_forces_but_no_new_goods():
    table = Bare(race_sheets={"hacan": {"ground_force": 2, "carrier": 0, "fighter": 0, "goods": 5}})
    table.put(HACAN, HOME + HACAN)
    planets.lift_troops(table.state, table.races[HACAN].planets, 9)
    emirates.reset_if_wiped_out(table.state, table.rules, table.dice)
    assert (table.fleet(HOME + HACAN), table.goods(HACAN)) == (units("1 cruiser"), 5)
    assert sorted(table.state.planets[planet].troops for planet in members(table.races[HACAN].planets)) == [0, 1, 1]


@pytest.mark.parametrize(("to", "hoard", "supply"), [("hacan", 4, 35), ("supply", 0, 39)])
def test_who_gets_a_bribe(to, hoard, supply):
    table = Bare(bribes_go_to=to)
    table.set_goods(0, 4)
    table.rolls(10).run(emirates.bribe, 0)
    assert (table.allied, table.goods(HACAN), goods.supply(table.state, table.rules)) == (0, hoard, supply)


def price(table, player):
    return events.bribe_cost(table.state.alliance, table.rules.alliance, player, table.dice)


def test_a_price_that_rises_with_the_bribes_of_the_round():
    table = Bare(bribe_cost="4 + 2 * bribes_this_round + rival_bribes_this_round")
    table.set_goods(0, 9)
    table.rolls(10).run(emirates.bribe, 0)
    assert (price(table, 0), price(table, 1)) == (6, 5)
    table.run(status_phase.close_round)
    assert (price(table, 0), price(table, 1)) == (4, 4)


def test_a_price_that_follows_the_planets():
    table = Bare(bribe_cost="10 * planets + rival_planets")
    assert (price(table, 0), price(table, 1)) == (12, 21)
    table.own(0, "Abyz")
    table.own(0, "Archon Ren")
    assert (price(table, 0), price(table, 1)) == (31, 13)


def test_a_sequence_has_the_bribes_of_the_round_but_no_planets():
    steps = [{"player": player, "do": "bribe"} for player in (1, 2, 1)]
    rules = {"bribe_cost": "1 + 10 * bribes_this_round", "bribe_chance": 0}
    scenario = {"game": "hacan-sequence", "rounds": 3, "start": {"trade_goods": [99, 99]}, "steps": steps}
    for method in ("exact", "sample"):
        figures = analyzer.run(scenario, rules=rules, method=method, games=10).results[0].metrics
        assert (figures["spent1"].value, figures["spent2"].value) == (3 * (1 + 11), 3)
    with pytest.raises(analyzer.ScenarioError, match="planets"):
        load_scenario(scenario | {"rules": {"bribe_cost": "planets"}})


def bribed(**rules):
    table = Bare(**rules)
    table.set_goods(0, 4)
    table.set_goods(1, 3)
    return table.rolls(1).run(emirates.bribe, 0)


@pytest.mark.parametrize(("answer", "ally", "left"), [("foil", NEUTRAL, 1), ("decline", 0, 3)])
def test_a_rival_who_may_decline_to_pay_for_a_foil(answer, ally, left):
    table = bribed(may_decline_foil=True, foil_cost=2)
    assert play.seat(table.state, table.rules) == 1
    table.choose(answer)
    assert (table.allied, table.goods(0), table.goods(1)) == (ally, 0, left)


@pytest.mark.parametrize(
    ("rules", "ally"),
    [
        ({"foil_cost": 2}, NEUTRAL),
        ({"may_decline_foil": True}, NEUTRAL),
        ({"may_decline_foil": True, "foil_cost": 4}, 0),
    ],
)
def test_a_foil_is_no_choice_if_it_is_forced_or_free_or_too_dear(rules, ally):
    table = bribed(**rules)
    assert (table.options(), table.allied) == ([], ally)


@pytest.mark.parametrize(("chance", "answer"), [("1%", "decline"), ("90%", "foil")])
def test_greedy_pays_for_a_foil_only_if_it_is_likely_enough(chance, answer):
    table = bribed(may_decline_foil=True, foil_cost=2, foil_chance=chance)
    assert table.options()[play.best_option(table.state)][1] == answer


def test_objectives_face_up_by_number_or_by_name():
    three = Table(face_up_objectives=3).state
    assert (three.revealed, len(named(three.public & o.STAGE_ONE))) == (3, 3)
    table = Table(face_up_objectives=["own 5 planets", "Supremacy"])
    assert named(table.state.public) == {"Own 5 planets", "Supremacy"}
    assert not any(table.state.public >> card & 1 for card in table.state.objective_deck)
    for name in ("Abyz", "Fria", "Arinam", "Meer", "Arnor"):
        table.own(0, name)
    assert table.run(play.victory.qualify, 0).choose("score_objective").facts[6] == 1


def test_banned_objectives_are_never_dealt_or_imagined():
    banned = [o.OBJECTIVES[number] for number in (*range(4), *range(10, 16), *range(20, 28))]
    for game in range(6):
        table = Table(game, banned_objectives=banned)
        imagined = plain_copy(table.state)
        play.redeal(imagined, table.rules, 0, table.dice)
        for state in table.state, imagined:
            dealt = [*state.objective_deck, state.races[0].secret, state.races[1].secret]
            assert {o.OBJECTIVES[number] for number in dealt} == set(o.OBJECTIVES) - set(banned)
    for _ in range(9):
        if table.state.objective_deck[table.state.revealed] != o.IMPERIUM_REX:
            play.victory.reveal_objective(table.state, table.dice)
    assert table.run(action_phase.strategy_cards.empire.choose_primary, 0).offers("reveal")


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({"units": {"crusier": {"cost": 1}}}, "did you mean cruiser"),
        ({"units": {"fighter": {"move": 1}}}, "units.fighter has no"),
        ({"units": {"cruiser": {"cost": -1}}}, "units.cruiser.cost cannot be"),
        ({"units": {"cruiser": 3}}, "must be a mapping"),
        ({"units": {"cruiser": {"limit": 2}}}, "mentak would start with 3 of the unit cruiser, but its limit is 2"),
        ({"units": {"dock": {"limit": 0}}}, "starts with a dock"),
        ({"units": {"dock": {"cost": 1}, "space dock": {"cost": 2}}}, "given twice"),
        ({"race_sheets": {"sol": {"cruiser": 1}}}, "4 ships, but its fleet supply allows 3"),
        ({"race_sheets": {"xxcha": {"fighter": 10}}}, "10 fighters, but has room for 9"),
        ({"race_sheets": {"sol": {"pool": 12}}}, "17 command counters"),
        ({"race_sheets": {"sol": {"goods": 39}}}, "the supply is only 40"),
        ({"race_sheets": {"hacan": dict.fromkeys(p.UNITS, 0)}}, "wiped out for ever"),
        ({"face_up_objectives": 7}, "out of range"),
        ({"face_up_objectives": ["Conqueror"]}, "Conqueror"),
        ({"face_up_objectives": ["Supremacy"], "banned_objectives": ["Supremacy"]}, "both face up and banned"),
        ({"banned_objectives": o.OBJECTIVES[:5]}, "leaves 5 Stage I objectives to deal, but a game needs 6"),
        ({"banned_objectives": ["Imperium Rex"]}, "Imperium Rex"),
    ],
)
def test_what_cannot_be_played_is_refused(rules, said):
    with pytest.raises(analyzer.ScenarioError, match=said):
        load_scenario({"game": "hacan", "rules": rules})


def test_a_cell_is_changed_by_its_path_and_the_others_are_kept():
    variants = {"dear": {"units.Cruisers.cost": 4}}
    source = {"game": "hacan", "rules": {"units.cruiser.move": 3}, "variants": variants}
    scenario = load_scenario(source, sets=["units.war sun.limit=1"])
    both = {"cruiser": {"move": 3}, "war_sun": {"limit": 1}}
    assert scenario.cells[0].setup["units"] == both
    assert scenario.cells[1].setup["units"] == both | {"cruiser": {"move": 3, "cost": 4}}
    path = scenario.origin.path_of(from_python("units.PDS.Combat", "a flag"))
    assert (path, scenario.origin.value_at(path)) == (("units", "pds", "combat"), "6")
    assert scenario.origin.varied([Tweak(path, from_python(5, "a flag"))]).setup["units"] == both | {
        "pds": {"combat": 5}
    }
