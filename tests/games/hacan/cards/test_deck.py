"""The deck, the hands, and the rules that hold for every card."""

import re
from collections import Counter
from pathlib import Path

import pytest

from analyzer.games.hacan import effects, play, verbs
from analyzer.games.hacan.box import action_cards as c
from analyzer.games.hacan.box import agendas
from analyzer.games.hacan.cards import playing, story
from analyzer.games.hacan.hexes import HACAN_HOME, HACAN_PLANETS
from analyzer.games.hacan.phases import action_phase, status_phase
from analyzer.games.hacan.rules import hands, windows
from analyzer.games.hacan.state import HACAN, POOL
from analyzer.kit.records import plain_copy
from analyzer.scenario.errors import ScenarioError
from tests.games.hacan.cards.dealt import Dealt, names
from tests.games.hacan.table import cell_of, whole_game


@pytest.fixture
def t():
    return Dealt()


def test_the_deck_is_whole(t):
    assert (len(set(names(t.cards.deck))), t.cards.deck.size) == (72, 103)


def test_the_box_and_the_board_number_the_moments_alike():
    assert [getattr(windows, moment.upper()) for moment in c.MOMENTS] == list(range(len(c.MOMENTS)))


def test_every_card_has_a_test():
    source = "".join(file.read_text() for file in Path(__file__).parent.glob("test_*.py"))
    assert set(story.NAMES) <= set(re.findall(r"def test_(\w+)\(", source))


def test_a_card_waits_for_its_moment(t):
    t.deal(0, "Command Summit", "Good Year")
    assert list(t.turn(0).plays()) == ["Good Year"]
    assert list(t.open(0, windows.STRATEGY_PHASE).plays()) == ["Command Summit"]
    assert not t.open(0, windows.ANY_TIME).options()


def test_an_action_card_uses_up_the_turn(t):
    assert not t.deal(1, "Sabotage").act(0, "Insubordination", 1).choose("decline").options()
    assert t.races[1].counters[POOL] == 2


def test_no_two_copies_on_one_thing_in_a_round(t):
    bereg = t.own(1, "Bereg", troops=3)
    t.act(0, "Local Unrest", bereg).deal(0, "Local Unrest")
    assert not t.turn(0).plays()
    assert t.run(status_phase.close_round).turn(0).play("Local Unrest").planets[bereg].troops == 1


def test_a_second_copy_may_follow_a_sabotaged_one(t):
    bereg = t.own(1, "Bereg", troops=3)
    t.deal(1, "Sabotage").deal(0, "Local Unrest").act(0, "Local Unrest").play("Sabotage").play("Local Unrest")
    assert t.planets[bereg].troops == 2


def test_touch_of_genius_as_a_sabotage_cannot_be_sabotaged(t):
    t.deal(t.cards.discards, "Sabotage").deal(1, "Touch of Genius").deal(0, "Sabotage")
    t.act(0, "Insubordination", 1).play("Touch of Genius")
    assert (t.races[1].counters[POOL], t.hand(0), t.offers("pass")) == (3, ["Sabotage"], True)


PATIENT = {"weights": {"hoarding": 0.7, "good": 0.9, "spite": 1.5, "endgame": 0.2}}


def test_greedy_keeps_a_sabotage_for_a_strong_card():
    t = Dealt(players=PATIENT)
    t.set_goods(1, 6)
    assert not t.deal(1, "Sabotage").act(0, "War Footing").likes("Sabotage")
    assert t.choose("decline").act(0, "Privateers").likes("Sabotage")


def test_greedy_keeps_a_card_for_a_better_moment():
    t = Dealt(players=PATIENT)
    t.own(0, "Abyz")
    assert not t.deal(0, "Good Year").turn(0).likes("Good Year")
    for name in "Fria", "Arinam", "Meer", "Arnor", "Lor", "Lodor":
        t.own(0, name)
    assert t.turn(0).likes("Good Year")


def test_neutral_hacan_play_no_cards(t):
    t.deal(HACAN, "Sabotage", "Command Summit")
    assert not t.open(HACAN, windows.STRATEGY_PHASE).options()
    assert not t.act(0, "Insubordination", HACAN).options()
    assert (t.races[HACAN].counters[POOL], len(t.hand(HACAN))) == (2, 2)


def test_the_ally_plays_the_hacans_cards(t):
    t.ally(1)
    t.deal(HACAN, "Sabotage").act(0, "Insubordination", 1)
    assert (t.state.chooser, play.seat(t.state, t.rules)) == (HACAN, 1)


def test_allies_aim_no_card_at_each_other(t):
    t.ally(0)
    t.set_goods(HACAN, 9)
    t.own(HACAN, "Lazar", troops=1, dock=True)
    t.deal(HACAN, "Sabotage", "Insubordination").deal(0, "Privateers", "Successful Spy", "Local Unrest")
    assert list(t.turn(0).plays()) == ["Privateers"]
    assert t.lawful("Privateers") == {1}
    assert not t.play("Privateers").options()
    assert t.turn(HACAN).lawful("Insubordination") == {1}


def test_no_card_takes_a_hacan_home_planet_or_its_dock(t):
    t.own(0, "Lazar")
    t.deal(0, "Local Unrest", "Secret Industrial Agent", "Uprising", "Voluntary Annexation")
    assert list(t.turn(0).plays()) == ["Voluntary Annexation"]
    assert not any(HACAN_PLANETS >> planet & 1 for planet in t.lawful("Voluntary Annexation"))
    assert HACAN_HOME not in t.deal(0, "Signal Jamming").open(0, windows.STRATEGY_PHASE).lawful("Signal Jamming")


def test_the_least_useful_card_goes_over_the_limit(t):
    held = ["Good Year", "Focused Research", "Privateers", "Sabotage", "Sabotage", "Local Unrest", "Direct Hit"]
    t.deal(0, *held).deal(t.cards.deck, "Successful Spy")
    hands.draw(t.state, 0, 1, t.dice)
    assert (len(t.hand(0)), names(t.cards.discards)) == (7, ["Focused Research"])
    t.races[0].laws |= 1 << agendas.LIMITS_TO_POWER
    hands.keep_to_limit(t.state, 0, t.dice)
    assert t.hand(0) == ["Good Year", "Privateers", "Successful Spy"]


def test_the_yssaril_have_no_limit_and_the_discards_are_shuffled_in():
    t = Dealt(races=["yssaril", "sol"])
    hands.draw(t.state, 1, 103, t.dice)
    discarded = names(t.cards.discards)
    hands.draw(t.state, 0, 200, t.dice)
    assert (len(t.hand(0)), t.cards.deck.size, t.cards.discards.size) == (96, 0, 0)
    assert discarded not in (t.hand(0), t.hand(0)[::-1])
    hands.check(t.state, t.rules)


def test_a_law_can_stop_draws(t):
    t.races[0].effects |= 1 << effects.NO_CARD_DRAWS
    hands.draw(t.state, 0, 3, t.dice)
    assert t.hand(0) == []


@pytest.mark.parametrize("fault", ["lost", "doubled", "swapped"])
def test_the_check_notices(t, fault):
    card = t.cards.deck.cards[0] if fault == "doubled" else hands.take(t.cards.deck, 0)
    if fault != "lost":
        hands.put(t.races[0].hand, (card + (fault == "swapped")) % 72)
    with pytest.raises(ValueError, match="lost or doubled"):
        hands.check(t.state, t.rules)


@pytest.mark.parametrize("ally", [0, 1])
def test_a_redeal_keeps_just_what_the_seat_can_see(t, ally):
    t.ally(ally)
    t.deal(0, "Plague").deal(1, "Veto", "Thugs", "Patrol").deal(HACAN, "Uprising").deal(t.cards.discards, "Dug In")
    t.races[1].hand.shown, seen = 1, [Counter() for _ in range(3)]
    for _ in range(20):
        hands.redeal(t.state, 0, t.dice)
        hands.check(t.state, t.rules)
        for who in range(3):
            seen[who].update(t.hand(who))
    assert (seen[0], seen[1]["Veto"], seen[1].total(), names(t.cards.discards)) == ({"Plague": 20}, 20, 60, ["Dug In"])
    assert seen[1]["Thugs"] < 4
    assert (seen[HACAN]["Uprising"] == 20) == (ally == 0)


def test_nothing_betrays_a_hidden_hand_after_a_redeal():
    states = []
    for hidden in "Sabotage", "Command Summit":
        t = Dealt().deal(0, "Trade Stop", "Grand Armada").deal(1, hidden)
        t.run(action_phase.strategy_cards.strategic_action, 0, 1)
        scores = [option.score for option in t.state.options]
        hands.redeal(t.state, 0, t.dice)
        states.append((scores, plain_copy(t.state)))
    assert states[0] == states[1]


@pytest.mark.parametrize(("number", "at_random"), [(0, ()), (1, (0,)), (2, (0, 1)), (3, (0, 1))])
def test_whole_games_with_full_hands_and_a_redeal_before_each_card(number, at_random):
    """The game itself checks the invariants after every step."""
    turn, offers = -1, 0
    for state, rules, dice in whole_game(cell_of("max_rounds=6"), number, at_random):
        if state.turn > turn:
            turn = state.turn
            for who in range(3):
                hands.draw(state, who, 4, dice)
        options = state.options[: state.option_count]
        cards = [option for option in options if option.task & 1023 == playing.play_card]
        if cards:
            offers += 1
            assert {option.verb for option in cards} == {verbs.ACTION_CARD}
            assert {option.verb for option in options} & {verbs.DECLINE, verbs.PASS, verbs.STRATEGIC_ACTION}
            hands.redeal(state, play.seat(state, rules), dice)
    assert offers > 20


def deck(**settings):
    return Counter(names(Dealt(**settings).cards.deck))


def test_settings_shape_the_deck():
    assert not deck(action_cards=False)
    changed = deck(
        banned_action_cards=["local unrest", "Influence in the Merchants’ Guild"], action_card_copies={"SABOTAGE": 1}
    )
    assert (changed.total(), changed["Sabotage"], changed["Local Unrest"]) == (103 - 4 - 1 - 4, 1, 0)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"banned_action_cards": ["sabotag"]}, "did you mean Sabotage"),
        ({"action_card_copies": {"flank sped": 2}}, "did you mean Flank Speed"),
        ({"action_card_copies": {"veto": 21}}, "from 0 to 20"),
        ({"action_card_copies": dict.fromkeys(["veto", "thugs", "plague", "patrol"], 20)}, "at most 160"),
    ],
)
def test_a_bad_deck_is_refused(settings, words):
    with pytest.raises(ScenarioError, match=words):
        Dealt(**settings)
