"""The rule of thumb, in plain Python."""

import pytest

import analyzer
from analyzer.games.alliance.pieces import ROUND
from analyzer.games.hacan import play
from analyzer.games.hacan.bot import aims, thinking
from analyzer.games.hacan.bot.odds import might, odds, rate
from analyzer.games.hacan.bot.weights import CAUTION, STYLE_WEIGHTS, WEIGHTS
from analyzer.games.hacan.box.strategies import EMPIRE, INITIATIVE
from analyzer.games.hacan.phases import action_phase, strategy_phase
from analyzer.games.hacan.state import HACAN
from analyzer.games.hacan.tasks import packed
from analyzer.kit.dice import Dice, deal_dice
from analyzer.kit.records import plain, plain_copy
from tests.games.hacan.table import Table, cell_of, units, whole_game

FLEETS = [
    "1 destroyer", "1 cruiser", "3 cruiser", "1 dreadnought", "2 carrier, 1 cruiser, 2 fighter", "1 war_sun",
    "2 dreadnought, 1 carrier, 4 fighter", "3 dreadnought, 2 cruiser", "1 war_sun, 2 dreadnought, 6 fighter",
]  # fmt: skip


def test_rough_odds_stay_near_the_exact_ones():
    race, errors = Table(races=["yssaril", "xxcha"]).races[0], []
    for attacker in FLEETS:
        for defender in FLEETS:
            exact = analyzer.battle(attacker, defender).results[0].metrics["attacker_wins"].value
            errors.append(abs(odds(*(might(*rate(race, units(fleet))[:2]) for fleet in (attacker, defender))) - exact))
    assert sum(errors) / len(errors) < 0.03
    assert sum(error > 0.2 for error in errors) == 1  # two war suns mostly destroy each other, which the formula omits


def first_turn(table, who=0):
    """The verb of what greedy would do, and its first number."""
    table.run(action_phase.choose_action, who, 1)
    return table.options()[play.best_option(table.state)][1:3]


def test_it_expands_into_the_richest_neighbour():
    table = Table()
    assert first_turn(table) == ("expand", table.system("Abyz"))


@pytest.mark.parametrize(("defenders", "attacks"), [("1 cruiser", True), ("1 war_sun, 2 dreadnought", False)])
def test_it_fights_only_when_the_odds_are_good(defenders, attacks):
    table = Table()
    table.put(0, "Sol Home", "2 dreadnought, 1 carrier")
    table.put(1, "Abyz", defenders)
    table.own(1, "Abyz", troops=1)
    assert (first_turn(table) == ("attack_rival", table.system("Abyz"))) == attacks


@pytest.mark.parametrize(("fleet", "bribes"), [("2 dreadnought, 1 carrier, 6 fighter", True), ("", False)])
def test_it_bribes_only_hacan_who_are_worth_it(fleet, bribes):
    table = Table(bribe_cost=11, players={"weights": {"friendship": 2, "courtship": 3, "good": 1}})
    table.set_goods(0, 11)
    table.put(HACAN, "Hacan Home", "")
    for system in ("Tar'mann", "Wellon", (0, -1)):
        table.put(HACAN, system, fleet)
        fleet = fleet.replace("2 dread", "1 dread")
    table.run(action_phase.choose_action, 0, 1)
    (worth,) = [
        play.score(table.state, table.rules, n) for n, option in enumerate(table.options()) if option[1] == "bribe"
    ]
    assert (worth > 0) == bribes


def test_it_saves_for_an_objective():
    table = Table()
    table.set_goods(0, 7)
    before = aims.budget(table.run(action_phase.choose_action, 0, 1).state, 0)
    table.state.public = 1 << aims.o.OBJECTIVES.index("Spend 6 trade goods")
    assert aims.budget(table.run(action_phase.choose_action, 0, 1).state, 0) == 5 < before


def menu(state, rules, dice):
    """The turn's options, worked out afresh."""
    state, who = plain_copy(state), state.chooser
    state.depth = 0
    thinking.reflect(state, rules, who)
    play.run(state, rules, packed(action_phase.choose_action, who, 1, 0), dice)
    return [(option.task, round(option.score, 9)) for option in state.options[: state.option_count]]


def test_no_option_or_score_depends_on_what_is_hidden():
    imagined, changed = plain(Dice), set()
    deal_dice(imagined, 2, 0)
    for step, (state, rules, dice) in enumerate(whole_game(cell_of(), 1)):
        if step % 5 == 0 and state.is_main and any(race.unplayed for race in state.races):
            other, seat = plain_copy(state), play.seat(state, rules)
            play.redeal(other, rules, seat, imagined)
            play.invariants.check(other, rules)
            assert menu(other, rules, dice) == menu(state, rules, dice)
            assert other.races[seat] == state.races[seat]
            changed |= {
                part
                for part in ("planets", "objective_deck", "cards", "council")
                if getattr(other, part) != getattr(state, part)
            }
            changed |= {
                part
                for part in ("secret", "hand")
                if getattr(other.races[1 - seat], part) != getattr(state.races[1 - seat], part)
            }
    assert changed == {"planets", "objective_deck", "cards", "council", "secret", "hand"}


def weighing(**weights):
    return Table(players={"weights": weights}, distant_suns=True)


def test_it_takes_diplomacy_from_a_cornered_rival():
    def picked(planets):
        table = Table()
        table.put(0, "Sol Home", "2 dreadnought, 1 war_sun")
        table.put(1, "Xxcha Home")
        table.facts[ROUND] = 6
        table.own(0, 2 * table.system("Xxcha Home"))
        for name in planets:
            table.own(1, name)
        table.races[0].strategies, table.races[1].strategies = 1 << EMPIRE, 1 << INITIATIVE
        table.run(strategy_phase.choose_card, 0, 1)
        return table.options()[play.best_option(table.state)][1]

    assert picked([]) == "diplomacy" != picked(["Bereg", "Lirta IV", "Centauri", "Gral", "Coorneeq", "Resculon"])


def worth_of_landing(table, fleet, troops, enemy=""):
    table.put(0, "Sol Home", fleet)
    table.state.planets[2 * table.system("Sol Home")].troops = troops
    table.put(1, (-1, 1), enemy)
    table.run(action_phase.choose_action, 0, 1)
    scores = zip(table.options(), table.state.options, strict=False)
    return max(option.score for told, option in scores if told[1:3] == ("expand", table.system("Abyz")))


@pytest.mark.parametrize(("fleet", "minds"), [("1 carrier", True), ("1 carrier, 1 cruiser", False)])
def test_it_minds_sending_a_carrier_alone_within_an_enemys_reach(fleet, minds):
    careless, careful = (worth_of_landing(weighing(convoy=cost), fleet, 4, "2 cruiser") for cost in (0, 3))
    assert (careful < careless) == minds


@pytest.mark.parametrize(("troops", "minds"), [(1, True), (4, False)])
def test_it_minds_sending_a_carrier_from_a_dock_with_one_ground_force(troops, minds):
    careless, careful = (worth_of_landing(weighing(cargo=cost), "1 carrier", troops) for cost in (0, 1))
    assert careless - careful == pytest.approx(int(minds))


@pytest.mark.parametrize(("scouting", "choice"), [(0, "decline"), (5, "probe")])
def test_it_probes_if_that_is_worth_more_than_landing_a_round_sooner(scouting, choice):
    table, fleet = weighing(scouting=scouting), "1 carrier, 1 fighter, 1 ground_force"
    table.put(0, "Sol Home", fleet)
    table.activate(0, "Abyz", moves={"Sol Home": fleet})
    assert table.options()[play.best_option(table.state)][1] == choice


def test_the_hacan_play_by_their_allys_weights():
    table = Table(players=[{"weights": {"caution": 0.75}}, "cautious"])
    for ally, caution in (0, 0.75), (1, STYLE_WEIGHTS["cautious"]["caution"]), (2, WEIGHTS[CAUTION].usual):
        table.ally(ally)
        assert table.state.priorities[HACAN].weights[CAUTION] == caution
