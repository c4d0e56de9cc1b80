"""Each option in a player's words, for a person who takes a seat. An option is a task, with its two numbers."""

from collections.abc import Callable
from typing import Any

from analyzer.games.hacan.bot import plans
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.box import action_cards
from analyzer.games.hacan.cards.playing import COPIED
from analyzer.games.hacan.cards.telling import play_in_words
from analyzer.games.hacan.council.telling import ballot_in_words
from analyzer.games.hacan.rules.production import bill, docks_in
from analyzer.games.hacan.state import HACAN, NO_ONE
from analyzer.games.hacan.tasks import TASKS, unpacked
from analyzer.games.hacan.verbs import VERBS
from analyzer.games.hacan.words import Wording
from analyzer.kit.names import listing
from analyzer.kit.records import plain_copy

# By the task's name. {0} and {1} are its numbers; {2} and {3} are the ends of a route, which is 64 * one + the other.
PHRASES = {
    "nothing": "decline",
    "pick_card": "take {1:strategy}",
    "swap_pick": "swap {0:strategy} for {1:strategy}",
    "take_bonus": "turn the bonuses into {0:# counter} and {1:# trade good}",
    "choose_action": "do something else instead",
    "pass_turn": "pass for the rest of the round",
    "skip_turn": "skip this turn",
    "score_objective": "score “{0:objective}”",
    "strategic_action": "play {0:strategy}",
    "make_peace": "make peace with {0:race} for this round",
    "open_markets": "gain trade goods, and open trade",
    "close_markets": "end every trade agreement",
    "recall_counter": "take back the counter on {0:system}",
    "gain_technology": "gain {1:technology}",
    "woo_the_hacan": "roll to win over the Hacan",
    "reveal": "reveal an objective",
    "rest_planets": "follow Diplomacy: refresh planets",
    "sue_for_peace": "follow Diplomacy: make peace with {0:race}",
    "draw_card": "follow Political: draw an action card",
    "buy_counters": "follow Logistics: buy {0:# command counter}",
    "collect": "follow Trade: collect trade goods",
    "begin_patrol": "follow Warfare: send a ship from {0:system} to {1:system}",
    "end_patrol": "send a second ship from {0:system} to {1:system}",
    "study_as_jol_nar": "follow Technology: gain one free, and perhaps buy another",
    "buy_technology": "follow Technology: buy {0:technology} for {1}",
    "buy_another": "buy {0:technology} too, for {1}",
    "shun_technology": "buy no technology",
    "discard_hacan_cards": "follow Empire: pay to discard {0:# action card} of the Hacan",
    "build": "follow Empire: build at {0:system}",
    "bribe": "bribe the Hacan",
    "answer": "offer {0:race} a trade agreement",
    "agree": "accept a trade agreement with {0:race}",
    "walk_away": "end the trade agreement with your rival",
    "wage_trade_war": "destroy a trade good of {0:race}",
    "probe": "probe the planets",
    "strike_first": "spend a counter on a hit by the Minister of War",
    "resolve_to_leave": "announce a retreat",
    "leave_now": "retreat before the battle",
    "leave_for": "retreat to {1:system}",
    "spend_on_guns": "spend trade goods on a bonus for this round of the fight",
    "roll_again": "spend a counter to roll a die again",
    "go_ashore": "invade no planet",
    "spread_germs": "use the X-89 Bacterial Weapon",
    "build_dock": "build a dock on {0:planet}",
    "muster_troops": "spend a counter on ground forces for {0:planet}",
    "beam_troops": "beam {1:# ground force} from {2:planet} to {3:planet}",
    "send_scout": "send a ship from {2:system} to {3:system}",
    "determine": "put {0:agenda} to the council",
    "debate": "let the agenda stand",
    "object_as_xxcha": "spend a counter to replace the agenda",
    "keep_on_top": "leave {4} on top of the deck",
    "vote_alone": "claim the only vote",
    "open_vote": "let everyone vote",
    "abstain": "abstain",
    "cast": "vote: {4}",
    "decide": "break the tie: {4}",
    "strike_down": "repeal {0:agenda}",
    "end_truce": "pay influence to end the truce",
    "purge_mecatol": "have ground forces on Mecatol Rex killed",
    "sell_technology": "sell {0:technology}",
    # {4} is worked out, by `DETAILS`.
    "answer_bribe": "{4}",
    "play_card": "play {4}",
    "choose_boosted": "play {4}, and move",
    "fill_order": "build {4}",
    "land": "{4}",
    "launch": "activate {0:system}{4}",
    "launch_transfer": "transfer between {0:system} and {1:system}{4}",
}


def label(state: BotState, rules: BotRules, option: int) -> str:
    kind, who, a, b = unpacked(int(state.options[option].task))
    name, wording = TASKS[kind].__name__, Wording(state)
    detail = DETAILS[name](state, rules, who, a, b) if name in DETAILS else ""
    words = wording.format(PHRASES[name], a, b, a >> 6, a & 63, detail)
    if name == "launch":
        words = f"{VERBS[state.options[option].verb].replace('_', ' ')}: {words}"
    return f"for the Hacan, {words}" if who == HACAN else words


def plan_of(task: int) -> Callable[..., str]:
    """The plan is drawn up on a copy of the table, as it would be if it were chosen."""

    def in_words(state: BotState, rules: BotRules, who: int, a: int, b: int) -> str:
        TASKS[task](copy := plain_copy(state), rules, who, a, b, None)
        plan, wording = copy.plan, Wording(state)
        legs = [leg for leg in plan.legs[: plan.leg_count] if any(leg.units)]
        moves = [wording.format("{:units} from {:system}", leg.units, leg.source) for leg in legs]
        aim = wording.format(", against {:race}", plan.victim) if plan.victim != NO_ONE else ""
        return aim + (f", with {'; '.join(moves)}" if moves else ", and move no ship")

    return in_words


def order_in_words(state: BotState, rules: BotRules, who: int, system: int, number: int) -> str:
    order = state.build_orders[number]
    cost = bill(state.races[who], order.units, docks_in(state, who, system))
    return Wording(state).format("{:units} at {:system}, for {}", order.units, order.place, cost)


def landing_in_words(state: BotState, rules: BotRules, who: int, razing: int, _: int) -> str:
    troops, first = state.action.troops, 2 * state.plan.target
    wording = Wording(state)
    each = [wording.format("{:# ground force} on {:planet}", troops[n], first + n) for n in range(3) if troops[n]]
    return "raze, and " * razing + (f"land {listing(each, 'and')}" if each else "bombard")


def boosting_card(state: BotState, rules: BotRules, who: int, boost: int, _: int) -> str:
    hand, c = state.races[who].hand, action_cards
    held = (hand.cards[place] for place in range(hand.size))
    return next(c.CARDS[card] for card in held if c.EFFECT[card, 0] == c.BOOST_MOVE and c.AMOUNT[card, 0] & boost)


DETAILS: dict[str, Callable[[Any, Any, int, int, int], str]] = {
    "keep_on_top": lambda state, rules, who, kept, _: Wording(state).format("{:agenda}", state.council.deck[kept]),
    "cast": lambda state, rules, who, ballot, _: ballot_in_words(state, ballot),
    "decide": lambda state, rules, who, ballot, _: ballot_in_words(state, ballot),
    "answer_bribe": lambda state, rules, who, foils, _: "pay to foil the bribe" if foils else "let the bribe stand",
    "play_card": lambda state, rules, who, play, _: play_in_words(
        state, play & 127, play % COPIED >> 7, play >= COPIED
    ),
    "choose_boosted": boosting_card,
    "fill_order": order_in_words,
    "land": landing_in_words,
    "launch": plan_of(plans.launch),
    "launch_transfer": plan_of(plans.launch_transfer),
}
