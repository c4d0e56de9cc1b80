"""Turns what the rules offer into a choice's options, each with greedy's score.

A new option in the rules needs a row in `SCORERS`, and a new invitation one in `PROPOSERS`. A row's function takes the
task's race and numbers, as far as it needs them, and `state`, `rules` and `dice` by name.
"""

from collections.abc import Callable

from analyzer.games.hacan import choices
from analyzer.games.hacan.bot import (
    aims,
    building,
    card_plays,
    courtship,
    following,
    garrisons,
    landings,
    picks,
    plans,
    politics,
    research,
    tactics,
)
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.choices import propose
from analyzer.games.hacan.council import laws, sitting, statutes, voting
from analyzer.games.hacan.phases import action_phase, strategy_cards, strategy_phase
from analyzer.games.hacan.rules import (
    abilities,
    diplomacy,
    distant_suns,
    emirates,
    empire,
    invasion,
    landing,
    production,
    rounds,
    secondaries,
    space_battle,
    technology,
    trade,
    victory,
)
from analyzer.games.hacan.tasks import dispatcher, nothing, unpacked
from analyzer.kit import Dice, rule


@rule
def no_gain() -> float:
    """Declining, against which every other option is weighed."""
    return 0.0


SCORERS: dict[int, Callable[..., float]] = {
    nothing: no_gain,
    # The round.
    strategy_phase.pick_card: picks.pick_worth,
    strategy_phase.take_bonus: picks.bonus_worth,
    action_phase.pass_turn: no_gain,
    abilities.skip_turn: garrisons.waiting_worth,
    victory.score_objective: aims.scoring_worth,
    # Primaries.
    strategy_cards.strategic_action: picks.urgency,
    diplomacy.make_peace: picks.peace_worth,
    strategy_cards.open_markets: picks.trading_worth,
    strategy_cards.close_markets: picks.embargo_worth,
    strategy_cards.recall_counter: picks.recall_worth,
    technology.gain_technology: research.gift_worth,
    empire.woo_the_hacan: courtship.wooing_worth,
    empire.reveal: courtship.revealing_worth,
    # Secondaries.
    diplomacy.rest_planets: following.resting_worth,
    diplomacy.sue_for_peace: following.suing_worth,
    secondaries.draw_card: following.drawing_worth,
    secondaries.buy_counters: following.logistics_worth,
    secondaries.collect: following.collecting_worth,
    secondaries.study_as_jol_nar: following.studying_worth,
    secondaries.buy_technology: following.buying_worth,
    secondaries.buy_another: research.purchase_worth,
    secondaries.shun_technology: no_gain,
    empire.discard_hacan_cards: courtship.discarding_worth,
    empire.build: following.production_worth,
    # Bribes and agreements.
    emirates.bribe: courtship.bribe_worth,
    emirates.answer_bribe: courtship.foiling_worth,
    trade.answer: courtship.agreement_worth,
    trade.agree: courtship.agreement_worth,
    trade.walk_away: courtship.walking_away_worth,
    # In an activation.
    distant_suns.probe: landings.probing_worth,
    space_battle.strike_first: tactics.first_strike_worth,
    space_battle.resolve_to_leave: tactics.leaving_worth,
    space_battle.leave_now: tactics.leaving_worth,
    rounds.spend_on_guns: tactics.spending_worth,
    rounds.roll_again: tactics.second_roll_worth,
    landing.go_ashore: no_gain,
    invasion.spread_germs: tactics.germs_worth,
    production.build_dock: building.dock_worth,
    # The council and its laws.
    sitting.determine: politics.tabling_worth,
    sitting.debate: no_gain,
    sitting.object_as_xxcha: politics.objecting_worth,
    sitting.keep_on_top: politics.stacking_worth,
    voting.vote_alone: politics.voting_alone_worth,
    voting.open_vote: no_gain,
    voting.abstain: politics.abstaining_worth,
    statutes.strike_down: politics.repealing_worth,
    laws.end_truce: politics.ending_truce_worth,
    laws.purge_mecatol: politics.purging_worth,
    laws.sell_technology: politics.selling_worth,
    trade.wage_trade_war: politics.trade_war_worth,
}
PROPOSERS: dict[int, Callable[..., None]] = {
    choices.ACTIVATION: plans.propose_plans,
    choices.SECOND_ACTIVATION: plans.propose_second_plans,
    choices.LANDING: landings.propose_landings,
    choices.BUILD_ORDER: building.propose_orders,
    choices.HAVEN: tactics.propose_haven,
    choices.MUSTER: garrisons.propose_muster,
    choices.BEAMING: garrisons.propose_beaming,
    choices.FIRST_PATROL: following.propose_first_patrols,
    choices.SECOND_PATROL: following.propose_second_patrols,
    choices.CARD_PLAY: card_plays.propose_play,
    choices.FIRST_SCOUT: card_plays.propose_first_scout,
    choices.LATER_SCOUT: card_plays.propose_later_scout,
    choices.DROPPED_PICK: card_plays.propose_swap,
    choices.BALLOT: politics.propose_ballots,
    choices.TIE_BREAK: politics.propose_tie_breaks,
}
score_offer, answer_invitation = dispatcher(SCORERS), dispatcher(PROPOSERS)


@rule
def draw_up(state: BotState, rules: BotRules, dice: Dice) -> None:
    for place in range(state.offer_count):
        entry = state.offers[place]
        if entry.verb == choices.INVITED:
            answer_invitation(state, rules, entry.task, dice)
        else:
            kind, who, a, b = unpacked(entry.task)
            propose(state, entry.verb, score_offer(state, rules, entry.task, dice), kind, who, a, b)
