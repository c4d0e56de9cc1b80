"""Mistrust: what earns it, and what it does."""

import pytest

from analyzer.games.alliance.pieces import NEUTRAL
from analyzer.games.hacan.hexes import HACAN_HOME, HACAN_PLANETS, among
from analyzer.games.hacan.rules import landing, movement, tactical
from analyzer.games.hacan.state import HACAN
from analyzer.kit import members
from tests.games.hacan.rules.test_emirates import briber
from tests.games.hacan.table import units


def assault(table):
    """Player 1 sinks a Hacan carrier at Lazar, and takes both empty planets."""
    table.put(HACAN, "Lazar", "1 carrier")
    table.own(HACAN, "Lazar")
    table.own(HACAN, "Sakulag")
    table.landing = 1, 1
    table.rolls(10, 1).send(0, "1 carrier, 2 ground_force", (1, 0), "Lazar", HACAN).play()
    assert table.garrison("Sakulag") == (0, 1, 0)
    return table


@pytest.mark.parametrize("ally", [NEUTRAL, 1])
@pytest.mark.parametrize(("per", "tokens"), [("action", 1), ("battle", 3)])
def test_attacking_the_hacan_earns_mistrust_and_none_for_their_ally(ally, per, tokens):
    table = assault(briber(ally=ally, mistrust_per=per))
    assert (table.mistrust, table.allied) == ([tokens, 0], ally)


@pytest.mark.parametrize(("cap", "settings"), [(4, {}), (2, {"mistrust_cap": 2})])
def test_mistrust_stops_at_the_cap(cap, settings):
    table = briber(**settings)
    table.mistrust = [cap, 0]
    assert assault(table).mistrust == [cap, 0]


def test_pds_fire_at_the_hacan_is_an_attack_though_it_ends_no_agreement():
    table = briber()
    table.own(0, "Lazar", pds=1)
    table.put(HACAN, "Lazar", "1 cruiser")
    table.agree(0, HACAN)
    table.activate(0, "Lazar", HACAN).play()
    assert (table.mistrust, any(table.fleet("Lazar")), table.races[0].contracts[HACAN]) == ([1, 0], False, 3)


def raid(fleet, hits, mistrust=(0, 0), **settings):
    """The Hacan take so many hits from the fighters of player 2, and destroy them all."""
    table = briber(ally=0, **settings)
    table.mistrust = list(mistrust)
    table.set_counters(HACAN, fleet=8)
    table.own(1, "Mehar Xull", dock=True)
    table.put(1, "Mehar Xull", "2 fighter")
    dice = sum(units(fleet)[:6]) + 2 * units(fleet)[0]
    table.rolls(*[10] * (dice + hits), 1)
    return table.send(HACAN, fleet, "Lazar", "Mehar Xull", 1).play("decline")


@pytest.mark.parametrize(
    ("fleet", "hits", "settings", "costly"),
    [
        ("4 cruiser", 2, {}, True),
        ("5 cruiser", 2, {}, False),
        ("5 cruiser", 2, {"costly_share": 0.4}, True),
        ("1 carrier, 1 cruiser, 1 ground_force", 1, {}, False),  # ground and fleet together
        ("1 carrier, 1 cruiser", 1, {}, True),
        ("1 dreadnought, 1 cruiser", 2, {}, False),  # one of three
        ("1 war_sun, 1 cruiser", 2, {}, False),
        ("1 dreadnought, 1 cruiser", 2, {"damage_counts": True}, True),
    ],
)
def test_losing_half_of_a_hacan_force_earns_their_ally_mistrust(fleet, hits, settings, costly):
    assert raid(fleet, hits, **settings).mistrust == [int(costly), 0]


def test_cargo_lost_with_its_carrier_to_pds_counts():
    table = briber(ally=0)
    table.own(1, "Mehar Xull", pds=1)
    table.send(HACAN, "1 carrier, 4 ground_force", "Lazar", "Mehar Xull", 1).play()
    assert (table.mistrust, any(table.fleet("Mehar Xull"))) == ([1, 0], False)


@pytest.mark.parametrize(("reading", "tokens"), [("attack", 0), ("any_fire", 1)])
def test_hacan_who_are_shot_as_they_build_blame_their_ally_only_if_any_fire_is_a_fight(reading, tokens):
    table = briber(ally=0, costly_fights_need=reading)
    table.teach(1, "Deep Space Cannon")
    table.own(1, "Mehar Xull", pds=1)
    table.own(HACAN, "Lazar", dock=True)
    table.put(HACAN, "Lazar", "1 cruiser")
    table.activate(HACAN, "Lazar").play()
    assert (table.mistrust, any(table.fleet("Lazar"))) == ([tokens, 0], False)


def test_a_move_that_meets_no_fire_is_no_fight():
    table = briber(ally=0, costly_share=0.01)
    table.hide("Mehar Xull", "Natural Wealth 2")
    table.send(HACAN, "1 carrier, 1 ground_force", "Lazar", "Mehar Xull").play()
    assert (table.mistrust, table.garrison("Mehar Xull")) == ([0, 0], (HACAN, 1, 0))


@pytest.mark.parametrize(("over", "landed", "tokens"), [("action", 1, 0), ("action", 2, 1), ("battle", 1, 1)])
def test_losses_to_domain_counters_count_over_the_action_or_the_battle(over, landed, tokens):
    table = briber(ally=0, casualties_over=over)
    table.hide("Mehar Xull", "Radiation")
    table.landing = landed, 0
    assert table.send(HACAN, "1 carrier, 3 ground_force", "Lazar", "Mehar Xull").play().mistrust == [tokens, 0]


@pytest.mark.parametrize(("per", "tokens"), [("action", 1), ("battle", 2)])
def test_two_costly_landings_in_one_activation(per, tokens):
    table = briber(ally=0, casualties_over="battle", mistrust_per=per)
    table.hide("Lazar", "Radiation")
    table.hide("Sakulag", "Radiation")
    table.landing = 1, 1
    assert table.send(HACAN, "1 carrier, 2 ground_force", "Saudor", "Lazar").play().mistrust == [tokens, 0]


def test_fighters_that_join_an_invasion_are_part_of_its_force():
    table = briber(ally=0, casualties_over="battle")
    table.teach(HACAN, "Graviton Negator")
    table.own(1, "Mehar Xull", troops=1)
    table.rolls(10).send(HACAN, "1 carrier, 2 fighter, 1 ground_force", "Lazar", "Mehar Xull", 1).play()
    assert (table.fleet("Mehar Xull"), table.mistrust) == (units("1 carrier, 1 fighter"), [0, 0])


@pytest.mark.parametrize(("waiting", "tokens"), [("", 0), ("3 cruiser", 1)])
def test_a_withdrawal_counts_only_the_ships_that_it_costs(waiting, tokens):
    table = briber(ally=0)
    table.races[HACAN].activated = table.bits("Mellon")
    table.put(HACAN, "Mellon", waiting)
    table.put(1, "Mehar Xull", "1 carrier")
    table.rolls(1).send(HACAN, "2 cruiser", "Lazar", "Mehar Xull", 1).play("retreat")
    assert table.mistrust == [tokens, 0]


@pytest.mark.parametrize(("rival", "speaker"), [(3, 1), (4, 0)])
def test_at_the_cap_the_hacan_leave_and_the_speaker_token_passes_to_a_less_mistrusted_rival(rival, speaker):
    table = raid("4 cruiser", 2, mistrust=(3, rival))
    assert (table.allied, table.mistrust, table.state.alliance.speaker) == (NEUTRAL, [4, rival], speaker)


def test_hacan_who_turn_neutral_in_space_land_nobody():
    table = briber(ally=0, casualties_over="battle", mistrust_cap=1)
    table.own(1, "Mehar Xull", pds=2)
    table.send(HACAN, "1 carrier, 2 cruiser, 1 ground_force", "Lazar", "Mehar Xull", 1).play()
    assert (table.allied, table.garrison("Mehar Xull")) == (NEUTRAL, (1, 0, 2))


def test_no_player_may_activate_or_invade_the_hacan_home():
    table = briber()
    table.put(HACAN, HACAN_HOME)
    assert not among(tactical.open_systems(table.state, 0), HACAN_HOME)
    assert not any(landing.may_invade(table.state, 0, planet) for planet in members(HACAN_PLANETS))


def test_allies_never_mix_or_fight():
    table = briber(ally=0)
    table.put(HACAN, "Lazar", "1 cruiser")
    table.put(0, "Mehar Xull", "1 cruiser")
    theirs, ours = table.own(HACAN, "Saudor", pds=2), table.own(0, "Wellon")
    assert not tactical.open_systems(table.state, 0) & table.bits("Lazar")
    assert not tactical.open_systems(table.state, HACAN) & table.bits("Mehar Xull")
    assert tactical.open_systems(table.state, 1) & table.bits("Lazar")
    assert not landing.may_invade(table.state, 0, theirs) and not landing.may_invade(table.state, HACAN, ours)
    assert table.reaches(0, "1 cruiser", "Nebula", "Saudor")  # and their PDS hold fire


@pytest.mark.parametrize("passage", [False, True])
def test_allied_fleets_block_each_other_unless_given_passage(passage):
    table = briber(ally=0, ally_passage=passage)
    table.put(HACAN, "Lazar", "1 cruiser")
    table.put(0, "Abyz", "1 cruiser")
    assert table.reaches(0, "1 cruiser", (1, 0), "Saudor") == passage
    assert table.reaches(HACAN, "1 cruiser", (-1, 1), "Arnor") == passage
    assert not table.reaches(1, "1 cruiser", (1, 0), "Saudor")


def test_neutral_hacan_defend_themselves_and_never_retreat():
    table = briber()
    table.own(HACAN, "Lazar", pds=1)
    table.put(HACAN, "Lazar", "1 cruiser")
    table.races[HACAN].activated = table.bits("Saudor")
    assert movement.havens(table.state, HACAN, table.system("Lazar"))
    table.rolls(10, 1, 10).send(0, "2 cruiser", (1, 0), "Lazar", HACAN)
    assert not table.until("retreat")
    assert (table.fleet("Lazar"), table.state.systems[table.system("Lazar")].holder) == (units("1 cruiser"), HACAN)
