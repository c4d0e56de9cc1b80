"""What each motion does at once, voted For or Against."""

import pytest

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import effects
from analyzer.games.hacan.box import agendas as a
from analyzer.games.hacan.box import strategies as s
from analyzer.games.hacan.box import technologies as t
from analyzer.games.hacan.hexes import MECATOL
from analyzer.games.hacan.phases import status_phase
from analyzer.games.hacan.rules import fleets, goods, landing, production, secondaries, technology
from analyzer.games.hacan.state import FLEET, HACAN, NO_ONE, POOL, STRATEGY
from analyzer.kit import members
from analyzer.kit.records import plain_copy
from tests.games.hacan.council.chamber import Chamber
from tests.games.hacan.table import units

NO_EFFECT_AGAINST = [
    "Ancient Artifact", "Code of Honor", "Colonial Redistribution", "Cost Overruns", "Imperial Academy",
    "Imperial Containment", "Planetary Security", "Regulated Conscription", "Wormhole Reconstruction",
]  # fmt: skip


@pytest.fixture
def c():
    return Chamber()


def test_the_deck_is_the_printed_one():
    assert (a.AGENDA_COUNT, int((a.ELECTS == a.MOTION).sum()), a.LAWS.bit_count()) == (60, 38, 38)
    motions = [row for row in a.ROWS if not row["elect"]]
    assert [row["agenda"] for row in motions if not row["against"]] == NO_EFFECT_AGAINST


@pytest.mark.parametrize("name", NO_EFFECT_AGAINST)
def test_some_cards_voted_against_are_only_discarded(c, name):
    c.run(secondaries.shun_technology)  # so that the bots' minds are made up
    before = plain_copy(c.state)
    c.reject(name)
    assert (c.laws(), c.discards()) == (set(), {name})
    for part in ("races", "planets", "systems", "alliance", "ready", "docks"):
        assert getattr(c.state, part) == getattr(before, part)


def test_aggressive_strategy_opens_ones_own_secondary_for_no_counter(c):
    c.races[0].strategies = 1 << s.POLITICAL
    c.races[1].counters[STRATEGY] = 0
    c.decide("Aggressive Strategy").run(secondaries.open_secondary, 0, s.POLITICAL).choose("draw_card")
    assert (c.hand_sizes(), c.races[0].counters[STRATEGY]) == ([1, 0, 0], 2)


def test_aggressive_strategy_against_closes_all_secondaries(c):
    assert c.run(secondaries.open_secondary, 0, s.POLITICAL).offers("draw_card")
    assert not c.reject("Aggressive Strategy").run(secondaries.open_secondary, 0, s.POLITICAL).options()


def test_the_artifact_explodes_or_teaches_everyone():
    blasts, taught = [], 0
    for game in range(40):
        c = Chamber(game)
        c.own(0, "Mecatol Rex", troops=3, pds=1, dock=True)
        c.own(1, "Thibah", troops=5)
        c.own(1, "Lodor", troops=5)
        c.put(0, MECATOL, "2 dreadnought")
        c.put(1, (1, 0), "1 carrier, 5 fighter")
        c.decide("Ancient Artifact").finish()
        known, rex = [race.technologies.bit_count() for race in c.races], c.at("Mecatol Rex")
        if known == [4, 4, 4]:
            taught += 1
            assert (rex.troops, c.at("Thibah").troops, c.fleet(MECATOL)) == (3, 5, units("2 dreadnought"))
        else:
            assert (known, rex.owner, rex.troops, rex.pds, c.has_dock("Mecatol Rex")) == ([2, 2, 2], 0, 0, 0, False)
            assert (c.fleet(MECATOL), c.at("Lodor").troops) == (units(""), 5)
            blasts += [5 - c.at("Thibah").troops, 5 - c.fleet((1, 0))[p.FIGHTER]]
    assert abs(taught - 20) < 3 * 10**0.5
    assert abs(sum(blasts) / len(blasts) - 1.8) < 3 * (0.72 / len(blasts)) ** 0.5  # three dice at 60%


def test_arms_reduction_scraps_dreadnoughts_and_cruisers(c):
    c.put(0, "Abyz", "2 dreadnought, 1 cruiser")
    c.put(0, "Arnor", "2 dreadnought")
    c.put(HACAN, "Lazar", "3 cruiser")
    c.put(HACAN, "Saudor", "3 cruiser")
    c.decide("Arms Reduction")
    left = [[fleets.on_board(c.state, who, ship) for ship in (p.DREADNOUGHT, p.CRUISER)] for who in range(3)]
    assert left == [[2, 1], [1, 0], [0, 4]]


def test_arms_reduction_against_exhausts_red_planets(c):
    c.own(0, "Lor"), c.own(0, "Arnor"), c.own(HACAN, "Vefut II")
    c.reject("Arms Reduction")
    assert (c.tired(), c.is_ready("Lor")) == ([1, 0, 1], False)


def bits(*cards):
    return sum(1 << card for card in cards)


def test_checks_and_balances_against_swaps_the_players_cards(c):
    first, second = bits(s.POLITICAL, s.EMPIRE, s.TRADE), bits(s.INITIATIVE, s.WARFARE, s.LOGISTICS)
    c.races[0].strategies, c.races[0].unplayed = first, bits(s.EMPIRE)
    c.races[1].strategies, c.races[1].passed = second, True
    c.reject("Checks and Balances")
    assert [(race.strategies, race.unplayed) for race in c.races] == [(second, 0), (first, bits(s.EMPIRE)), (0, 0)]
    assert not c.races[1].passed


@pytest.mark.parametrize(
    ("seat", "held"),
    [
        ("after_2", [(s.TRADE, s.LOGISTICS, s.INITIATIVE), (s.POLITICAL, s.EMPIRE), (s.WARFARE,)]),
        ("after_1", [(s.INITIATIVE, s.WARFARE), (s.TRADE, s.LOGISTICS, s.EMPIRE), (s.POLITICAL,)]),
    ],
)
def test_cards_passed_left_reach_allied_hacan_but_for_initiative_and_empire(seat, held):
    c = Chamber(hacan_seat=seat)
    c.ally(0)
    picked = [(s.POLITICAL, s.EMPIRE), (s.INITIATIVE, s.WARFARE), (s.TRADE, s.LOGISTICS)]
    for race, cards in zip(c.races, picked, strict=True):
        race.strategies = bits(*cards)
    assert [race.strategies for race in c.reject("Checks and Balances").races] == [bits(*cards) for cards in held]


def test_closing_the_wormholes_against_costs_each_fleet_there_a_ship(c):
    c.put(0, "Lodor", "1 cruiser, 1 destroyer")
    c.put(0, "Abyz", "1 destroyer")
    c.put(HACAN, "Quann", "1 carrier, 2 fighter")
    c.reject("Closing the Wormholes")
    assert [c.fleet(name) for name in ("Lodor", "Abyz", "Quann")] == [*map(units, ("1 cruiser", "1 destroyer", ""))]


def test_colonial_redistribution_gives_the_leaders_poorest_planet_to_the_other_player(c):
    c.own(1, "Bereg", troops=1), c.own(1, "Gral", troops=2)
    c.set_points(0, 1)
    c.decide("Colonial Redistribution")
    assert (c.at("Gral").owner, c.at("Gral").troops, c.at("Bereg").owner) == (0, 3, 1)


def test_colonial_redistribution_draws_lots_in_a_tie_and_passes_over_the_hacan():
    takers = set()
    for game in range(8):
        c = Chamber(game)
        c.own(0, "Abyz"), c.own(1, "Gral")
        c.decide("Colonial Redistribution")
        takers.add((c.at("Abyz").owner, c.at("Gral").owner))
    assert takers == {(0, 0), (1, 1)}


def test_a_vote_that_takes_a_last_planet_says_so(c):
    c.own(0, "Abyz")
    c.own(1, "Jord")
    c.points = [1, 0]
    c.decide("Colonial Redistribution")
    assert c.said[-2:] == ["Sol hand over Abyz.", "The vote has taken the last planet of Sol."]


def test_colonization_licensing_against_exhausts_a_planet_for_each_three(c):
    for name in ("Abyz", "Fria", "Arnor", "Lor", "Thibah"):
        c.own(0, name)
    c.own(1, "Gral"), c.own(1, "Bereg")
    c.reject("Colonization Licensing")
    assert (c.tired(), c.is_ready("Thibah")) == ([1, 0, 0], False)


def test_conventions_of_war_against_costs_those_who_voted_so_a_dock(c):
    c.ally(1)
    c.own(0, "Abyz", dock=True), c.own(1, "Bereg", dock=True), c.own(HACAN, "Lazar", dock=True)
    c.reject("Conventions of War", votes=(1, 2), ballots=(a.FOR, a.AGAINST))
    assert [c.has_dock(name) for name in ("Abyz", "Bereg", "Lazar", "Arc Prime")] == [True, False, True, True]


def test_core_stability_against_stops_draws_until_the_round_is_over(c):
    assert c.reject("Core Stability").run(status_phase.tidy_up).hand_sizes() == [0, 0, 0]


def test_cost_overruns_costs_a_good_a_planet(c):
    c.fund(5, 1, 5)
    assert c.decide("Cost Overruns").purses() == [4, 0, 2]


def test_fleet_regulations_against_adds_to_fleet_supply_within_the_sixteen_counters(c):
    c.races[1].counters[POOL] = 11
    assert [race.counters[FLEET] for race in c.reject("Fleet Regulations").races] == [4, 3, 4]


@pytest.mark.parametrize(
    ("name", "ballot", "left"),
    [
        ("Free Trade", a.AGAINST, [3, 0, 1]),
        ("Trade War", a.AGAINST, [4, 0, 2]),
        ("Open the Trade Routes", a.FOR, [7, 3, 5]),
        ("Economic Revitalization", 1, [4, 3, 2]),
    ],
)
def test_goods_gained_and_lost(c, name, ballot, left):
    c.fund(5, 1, 3)
    assert c.decide(name, ballot).purses() == left


def test_open_the_trade_routes_against_sends_new_goods_left(c):
    c.reject("Open the Trade Routes")
    goods.gain_goods(c.state, c.rules, 1, 3)
    assert c.purses() == [1, 1, 3]


def test_the_holder_of_mecatol_rex_may_repeal_a_law(c):
    c.own(1, "Mecatol Rex")
    c.decide("Free Trade").decide("Prophecy of Ixth", 0).decide("Holder of Mecatol Rex")
    assert (c.state.chooser, len(c.options())) == (1, 2)
    assert c.choose("strike_down").laws() == {"Prophecy of Ixth"}


def test_the_holder_of_mecatol_rex_against_gains_two_ground_forces(c):
    c.own(HACAN, "Mecatol Rex", troops=1)
    assert c.reject("Holder of Mecatol Rex").at("Mecatol Rex").troops == 3


@pytest.mark.parametrize(("owner", "ballot"), [(NO_ONE, a.FOR), (NO_ONE, a.AGAINST), (HACAN, a.FOR)])
def test_with_no_holder_or_a_neutral_one_nothing_is_repealed(c, owner, ballot):
    c.own(owner, "Mecatol Rex")
    c.decide("Free Trade").decide("Holder of Mecatol Rex", ballot)
    assert (c.options(), c.laws(), c.noted("agenda_holder_of_mecatol_rex_effects")) == ([], {"Free Trade"}, 0)


def test_humane_labor_against_stops_building(c):
    assert c.run(production.produce, 0, c.system("Jord")).offers("fill_order")
    assert not c.reject("Humane Labor").run(production.produce, 0, c.system("Jord")).options()


def test_imperial_containment_costs_the_widest_empires_a_second_counter(c):
    c.own(0, "Abyz"), c.own(HACAN, "Lazar")
    c.decide("Imperial Containment")
    assert [race.effects >> effects.CONTAINED & 1 for race in c.races] == [1, 0, 1]
    c.activate(0, "Arnor").activate(1, "Bereg")
    assert (c.races[0].counters[POOL], c.races[1].counters[POOL]) == (1, 2)


@pytest.mark.parametrize(("ballot", "points"), [(a.FOR, [2, 5]), (a.AGAINST, [0, 2])])
def test_imperial_mandate_changes_both_players_points(c, ballot, points):
    c.set_points(0, 3)
    assert c.decide("Imperial Mandate", ballot).points() == points


@pytest.mark.parametrize(
    ("points", "order", "winner"), [((8, 9), [0, 1, HACAN], 1), ((8, 8), [HACAN, 1, 0], 1), ((9, 9), [0, HACAN, 1], 0)]
)
def test_a_mandate_that_takes_both_to_ten_goes_to_the_leader_and_then_by_order_of_play(c, points, order, winner):
    c.set_points(*points)
    c.state.order[:] = order
    assert c.decide("Imperial Mandate").state.winners == 1 << winner


def open_to(c, who):
    """Which of a neutral planet, an owned one and Mecatol Rex the race may land on."""
    c.own(HACAN, "Lazar")
    return [landing.may_invade(c.state, who, c.planet(name)) for name in ("Abyz", "Lazar", "Mecatol Rex")]


def test_bans_on_landings():
    assert open_to(Chamber(), 0) == [True, True, True]
    assert open_to(Chamber().reject("Imperial Peace"), 0) == [False, False, True]
    assert open_to(Chamber().reject("Planetary Conscription"), 0) == [False, True, False]
    assert open_to(Chamber().decide("Official Sanction", 0), 0) == [False, False, False]
    assert open_to(Chamber().decide("Official Sanction", 0), 1) == [True, True, True]


def test_labor_force_politics_against_allows_one_dock(c):
    c.own(0, "Abyz", dock=True)
    c.reject("Labor Force Politics").run(production.produce, 0, c.system("Abyz")).choose("fill_order")
    assert production.working_docks(c.state, 0) == 1 << c.planet("Abyz")


@pytest.mark.parametrize(
    ("name", "left"),
    [("Limits to Individual Power", [2, 1, 3]), ("Regressive Rhetoric", [2, 1, 3]), ("Resource Management", [1, 2, 2])],
)
def test_action_cards_lost_to_a_vote_against(c, name, left):
    c.deal(3, 2, 4)
    assert c.reject(name).hand_sizes() == left


def test_mass_mobilization_gives_a_ground_force_for_each_five_votes_cast(c):
    c.decide("Mass Mobilization", votes=(9, 5), ballots=(a.FOR, a.AGAINST))
    assert [fleets.on_board(c.state, who, p.GROUND_FORCE) for who in range(3)] == [7, 5, 6]


def test_mass_mobilization_against_stops_the_sale_of_ground_forces():
    def troops_offered(c):
        c.at("Jord").troops = 0
        c.run(production.produce, 0, c.system("Jord"))
        return sum(
            c.state.build_orders[n].units[p.GROUND_FORCE] for name, _, _, n in c.options() if name == "fill_order"
        )

    assert troops_offered(Chamber()) > troops_offered(Chamber().reject("Mass Mobilization")) == 0


def test_a_new_constitution_repeals_every_law_and_exhausts_two_planets(c):
    c.decide("Free Trade").decide("Minister of War", 1).decide("Prophecy of Ixth", 1).decide("New Constitution")
    assert (c.laws(), c.tired()) == ({"Prophecy of Ixth"}, [1, 2, 2])


def test_a_new_constitution_against_lets_the_most_influential_repeal(c):
    c.own(1, "Meer"), c.own(0, "Mecatol Rex")
    c.state.ready &= ~1
    c.decide("Free Trade").reject("New Constitution")
    assert c.state.chooser == 1
    assert c.choose("strike_down").laws() == set()


@pytest.mark.parametrize(
    ("name", "colours"),
    [("Research Grant", {t.YELLOW}), ("Technology Tariffs", {t.GREEN}), ("Technology Buy-back", set(range(4)))],
)
def test_technologies_barred_by_a_vote_against(c, name, colours):
    c.teach(0, "Enviro Compensator")
    c.reject(name)
    assert {t.COLOUR[open_] for open_ in members(technology.within_reach(c.races[0]))} == set(range(4)) - colours


def test_the_investigation_committee_stops_purchases_but_not_the_primary(c):
    c.fund(9)
    assert c.run(secondaries.follow, 0, s.TECHNOLOGY).offers("buy_technology")
    assert not c.decide("Technology Investigation Committee").run(secondaries.follow, 0, s.TECHNOLOGY).options()
    assert c.run(technology.choose_free_technology).offers("research")


def test_the_investigation_committee_against_costs_a_card(c):
    c.deal(3, 0, 1)
    assert c.reject("Technology Investigation Committee").hand_sizes() == [2, 0, 0]


def test_the_investigation_committee_against_brings_two_more_agendas(c):
    c.convene("Technology Investigation Committee", "Free Trade", "Trade War").vote(a.AGAINST, a.AGAINST, *[a.FOR] * 4)
    assert (c.laws(), c.offers("keep_on_top")) == ({"Free Trade", "Trade War"}, True)


@pytest.mark.parametrize(("ally", "exhausted"), [(0, "Bereg"), (1, "Gral")])
def test_a_truce_voted_against_exhausts_a_planet_that_the_neighbour_picks(c, ally, exhausted):
    c.ally(ally)
    c.own(1, "Bereg"), c.own(1, "Gral")
    c.state.ready &= ~c.state.systems[c.system("Arc Prime")].planets
    c.reject("Short Term Truce", votes=(0, 2))
    assert (c.tired(), c.is_ready(exhausted)) == ([0, 3, 0], False)


def test_traffic_tariffs_against_costs_a_counter(c):
    c.races[1].counters[POOL], c.races[HACAN].counters[:2] = 0, (0, 0)
    assert [race.counters[:2] for race in c.reject("Traffic Tariffs").races] == [[2, 2], [0, 1], [0, 0]]


def test_unconventional_weapons_against_exhausts_a_planet_a_capital_ship(c):
    c.put(HACAN, "Lazar", "1 war_sun, 1 dreadnought")
    assert c.reject("Unconventional Weapons").tired() == [0, 1, 2]
