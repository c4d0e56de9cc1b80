"""Each card of the strategy and status phases, of the strategy cards, and of any time."""

import pytest

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import dealt
from analyzer.games.hacan.box import strategies as s
from analyzer.games.hacan.box import technologies
from analyzer.games.hacan.hexes import HOME, among
from analyzer.games.hacan.phases import status_phase, strategy_cards
from analyzer.games.hacan.phases.strategy_phase import strategy_phase
from analyzer.games.hacan.rules import fleets, production, secondaries, technology, windows
from analyzer.games.hacan.state import HACAN, POOL, STRATEGY
from tests.games.hacan.cards.dealt import Dealt, names

JORD = 2 * HOME


@pytest.fixture
def t():
    return Dealt()


def before_picks(t, who, name, target=None):
    return t.deal(who, name).run(strategy_phase).play(name, target)


def prices(t):
    return {technologies.TECHNOLOGIES[a]: b for task, _, a, b in t.options() if task == "buy_technology"}


def shopping(t, name):
    t.set_goods(0, 20)
    return t.deal(0, name).run(secondaries.follow, 0, s.TECHNOLOGY).play(name)


def test_command_summit(t):
    assert before_picks(t, 0, "Command Summit").races[0].counters[POOL] == 5


def test_cultural_crisis():
    t = Dealt(races=["sol", "letnev"])
    t.put(1, HOME + 1, "4 destroyer")
    assert before_picks(t, 0, "Cultural Crisis", 1).fleet(HOME + 1)[p.DESTROYER] == 3
    assert fleets.fleet_supply(t.run(status_phase.close_round).state, 1, HOME + 1) == 4


def test_the_jol_nar_can_shed_their_own_penalty():
    t = Dealt(races=["jol_nar", "sol"])
    assert not among(before_picks(t, 0, "Cultural Crisis", 0).races[0].mods, p.JOL_NAR)


def test_grand_armada(t):
    before_picks(t, 0, "Grand Armada").put(0, HOME, "8 destroyer")
    assert t.fleet(HOME)[p.DESTROYER] == 8
    assert t.run(status_phase.close_round).fleet(HOME)[p.DESTROYER] == 3


def test_multiculturalism():
    t = Dealt(races=["sol", "mentak"])
    t.set_goods(1, 5)
    before_picks(t, 0, "Multiculturalism", 1)
    assert among(t.races[0].mods, p.MENTAK)
    assert (t.goods(0), t.goods(1)) == (2, 4)
    assert not among(t.run(status_phase.close_round).races[0].mods, p.MENTAK)


def test_productivity_spike(t):
    assert production.unit_limit(before_picks(t, 0, "Productivity Spike").state, 0, 1 << JORD) == 4 + 2 + 2


def test_public_disgrace(t):
    t.deal(1, "Public Disgrace").run(strategy_phase).choose("empire")
    assert t.likes("Public Disgrace")
    t.play("Public Disgrace")
    assert (t.state.chooser, t.offers("empire")) == (0, False)
    t.choose("trade").choose("empire")
    assert [race.strategies for race in t.races[:2]] == [1 << s.TRADE, 1 << s.EMPIRE]


def test_scientist_assassination(t):
    before_picks(t, 0, "Scientist Assassination", 1)
    assert not t.run(technology.choose_free_technology, 1).options()
    assert t.run(technology.choose_free_technology, 0).options()


def test_signal_jamming(t):
    t.put(1, "Bereg", "2 dreadnought, 1 carrier")
    t.deal(0, "Signal Jamming").run(strategy_phase)
    assert t.lawful("Signal Jamming") == set(range(HOME)) - {t.system("Asteroid Field")}
    t.play("Signal Jamming")
    assert (t.races[1].activated, t.races[1].counters[POOL]) == (1 << t.system("Bereg"), 3)


def test_strategic_flexibility(t):
    t.deal(0, "Strategic Flexibility").run(strategy_phase)
    for card in "empire", "initiative", "diplomacy", "warfare", "trade", "logistics":
        t.choose(card)
    assert t.lawful("Strategic Flexibility") == {s.POLITICAL, s.TECHNOLOGY}
    t.play("Strategic Flexibility", s.TECHNOLOGY)
    assert t.races[0].unplayed == 1 << s.EMPIRE | 1 << s.TRADE | 1 << s.TECHNOLOGY
    assert (t.state.bonuses[s.DIPLOMACY], t.state.bonuses[s.TECHNOLOGY]) == (1, 0)


def test_strategic_shift(t):
    before_picks(t, 1, "Strategic Shift")  # against the speaker
    assert t.offers("initiative")
    assert not t.offers("empire")


def test_synchronicity(t):
    deck = names(t.deal(0, "Synchronicity").cards.deck)
    (found,) = t.run(strategy_phase).play("Synchronicity").hand(0)
    deck.remove(found)
    assert found == "Public Disgrace"
    assert names(t.cards.deck) != deck
    assert sorted(names(t.cards.deck)) == sorted(deck)
    assert not any(t.dice.luck.weight[: dealt.FIRST_AGENDA])


def test_trade_stop(t):
    for one in range(3):
        t.agree(one, (one + 1) % 3)
    assert not any(any(race.contracts) for race in before_picks(t, 0, "Trade Stop").races)


def test_corporate_sponsorship(t):
    t.teach(0, "Enviro Compensator")
    offered = prices(shopping(t, "Corporate Sponsorship"))
    assert (offered["Stasis Capsules"], offered["Sarween Tools"]) == (4, 8)
    assert t.races[0].effects == 0


def test_opening_the_black_box(t):
    t.planets[t.own(0, "Abyz")].specialty = technologies.RED
    assert prices(shopping(t, "Opening the Black Box"))["Hylar V Assault Laser"] == 6


def test_focused_research(t):
    offered = prices(shopping(t, "Focused Research"))
    assert (offered["Hylar V Assault Laser"], offered["Deep Space Cannon"]) == (8, 8 + 6)
    assert "Magen Defense Grid" not in offered


@pytest.mark.parametrize("also_held", [s.TRADE, s.INITIATIVE])
def test_tech_bubble(t, also_held):
    t.set_goods(0, 4)
    t.races[0].strategies, known = 1 << s.TECHNOLOGY | 1 << also_held, t.races[0].technologies.bit_count()
    t.deal(0, "Tech Bubble").run(strategy_cards.strategic_action, 0, s.TECHNOLOGY).choose("research")
    t.play("Tech Bubble").choose("buy_technology")
    assert (t.races[0].technologies.bit_count(), t.races[0].counters[STRATEGY], t.goods(0)) == (known + 2, 1, 0)


def test_policy_paralysis(t):
    t.deal(0, "Policy Paralysis").run(strategy_cards.strategic_action, 0, s.LOGISTICS)
    assert not t.play("Policy Paralysis").options()
    assert t.run(strategy_cards.strategic_action, 0, s.LOGISTICS).offers("buy_counters")


def test_ruinous_tariffs(t):
    t.agree(1, HACAN)
    assert not t.deal(0, "Ruinous Tariffs").run(secondaries.collect, 1).plays()
    t.agree(0, 1)
    assert t.run(secondaries.collect, 1).goods(1) == 7
    t.play("Ruinous Tariffs")
    assert (t.goods(0), t.goods(1)) == (1 + 4, 3)


def test_master_of_trade(t):
    owned = JORD, t.own(0, "Abyz"), t.own(0, "Thibah")
    t.tire(*owned)
    t.agree(0, 1)
    assert not t.deal(0, "Master of Trade").open(0, windows.ANY_TIME).plays()
    t.agree(0, HACAN)
    assert t.open(0, windows.ANY_TIME).play("Master of Trade").is_ready(*owned) == [True, True, False]


def test_political_stability(t):
    t.races[1].strategies = 1 << s.INITIATIVE | 1 << s.EMPIRE | 1 << s.TECHNOLOGY
    t.deal(1, "Political Stability").run(status_phase.status_phase).until("Political Stability")
    assert t.lawful("Political Stability") == {s.TECHNOLOGY}
    t.play("Political Stability")
    t.run(strategy_phase).finish("decline")
    assert among(t.races[1].strategies, s.TECHNOLOGY)
    assert [race.strategies.bit_count() for race in t.races[:2]] == [3, 3]


def test_disclosure(t):
    t.deal(1, "Patrol", "Good Year", "Veto").react(0, "Disclosure", windows.ANY_TIME)
    assert (t.hand(1), t.races[1].hand.shown) == (["Patrol", "Veto"], 2)


def test_touch_of_genius(t):
    t.deal(t.cards.discards, "Insubordination", "Command Summit").deal(0, "Touch of Genius")
    t.set_goods(0, 0)
    assert not t.turn(0).plays()  # Jord has 2 influence
    t.set_goods(0, 1)
    t.turn(0).play("Touch of Genius")
    assert (t.races[1].counters[POOL], t.goods(0), t.is_ready(JORD)) == (2, 0, [False])
    assert names(t.cards.discards) == ["Insubordination", "Command Summit", "Touch of Genius"]


def test_sabotage(t):
    t.deal(1, "Sabotage", "Sabotage").deal(0, "Sabotage").act(0, "Insubordination", 1)
    assert (t.state.chooser, t.offers("decline")) == (1, True)
    t.play("Sabotage")
    assert (t.races[1].counters[POOL], t.hand(0), t.hand(1)) == (3, ["Sabotage"], ["Sabotage"])
    assert (t.state.chooser, t.offers("pass")) == (0, True)  # no answer to it, and the turn is not used up
