"""A round from end to end, and the mod's nine status steps."""

from analyzer.games.alliance import events
from analyzer.games.alliance.pieces import ALLY, NEUTRAL
from analyzer.games.battle.pieces import DREADNOUGHT, WAR_SUN
from analyzer.games.hacan import measures
from analyzer.games.hacan.box import agendas, races
from analyzer.games.hacan.choices import pause
from analyzer.games.hacan.council import laws
from analyzer.games.hacan.phases import action_phase, strategy_phase
from analyzer.games.hacan.rules import emirates, hands, trade, victory, windows
from analyzer.games.hacan.rules.arms import refit
from analyzer.games.hacan.rules.counters import check_fleets, gain_counters, redistribute
from analyzer.games.hacan.rules.goods import supply
from analyzer.games.hacan.rules.table import bound_by, can, is_idle, round_of
from analyzer.games.hacan.state import Rules, State
from analyzer.games.hacan.stepping import begin_step
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, begin_part, end_turn, members, note, rule

STRATEGY_DICE, STATUS_DICE, REVERTING_DICE = 2, 3, 4


@task
def play_round(state: State, rules: Rules, who: int, dice: Dice) -> None:
    state.clock.turn = round_of(state)
    begin_part(state.clock, dice, STRATEGY_DICE)
    laws.begin_round(state, rules, dice)
    if rules.reveal_each_round:
        victory.reveal_objective(state, dice)
    then(state, strategy_phase.strategy_phase, 0)
    then(state, action_phase.action_phase, 0)
    then(state, status_phase, 0)


@task
def status_phase(state: State, rules: Rules, who: int, dice: Dice) -> None:
    begin_step(state, rules, dice, "status phase")
    say(state, dice, "# Status phase")
    begin_part(state.clock, dice, STATUS_DICE)
    note_holder(state, dice)
    for who in state.order:
        windows.window(state, who, windows.ANY_TIME, 1)
        then(state, victory.qualify, who)
    then(state, tidy_up, 0)
    then(state, laws.in_status_phase, 0)
    for who in state.order:
        then(state, trade.review_agreement, who)
    then(state, test_alliance, 0)
    for who in state.order:
        windows.window(state, who, windows.STATUS_PHASE, 0)
    then(state, close_round, 0)


@rule
def note_holder(state: State, dice: Dice) -> None:
    for holder in range(3 if round_of(state) <= measures.CHARTED_ROUNDS else 0):
        note(
            dice,
            measures.HOLDER_BY_ROUND,
            3 * (round_of(state) - 1) + holder,
            int(holder == state.alliance.facts[ALLY]),
        )


@task
def tidy_up(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Steps 2 to 6. Neutral Hacan get their action card, but no counters."""
    state.ready = state.all_planets
    drafting = bound_by(state.races[0], agendas.CORE_STABILITY)
    for who in state.order:
        race = state.races[who]
        for system in members(race.fleets):
            damaged = state.systems[system].fleet.damaged
            damaged[WAR_SUN], damaged[DREADNOUGHT] = 0, 0
        race.activated, race.stacked = 0, 0
        if not is_idle(state, who):
            gain_counters(state, who, 2 + int(can(race, races.SOL)))
            if rules.redistribute and not bound_by(race, agendas.RESOURCE_MANAGEMENT):
                redistribute(state, who)
        hands.draw(state, who, 0 if drafting else hands.cards_due(race), dice)
    if drafting:
        then(state, laws.draft_cards, 0)


@task
def test_alliance(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Steps 7 and 8: the roll to turn the Hacan neutral, and the point for Empire (a)."""
    alliance = state.alliance
    if alliance.facts[ALLY] != NEUTRAL:
        state.races[alliance.facts[ALLY]].rounds_allied += 1
    begin_part(state.clock, dice, REVERTING_DICE)
    events.roll_to_revert(alliance, rules.alliance, dice)
    scorers = alliance.point_due
    events.score_empire(alliance, rules.empire_points[0], dice)
    for player in members(scorers):
        note(dice, measures.POINTS_FROM, measures.FROM_ALLY, rules.empire_points[0])
        victory.check_points(state, rules, player, dice)


@task
def close_round(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Step 9, then the decay of mistrust."""
    note(dice, measures.DRY_ROUNDS, 0, int(supply(state, rules) == 0))
    state.idle_docks, state.newly_taken, state.dug_in, state.spiked, state.banned_strategies = 0, 0, 0, 0, 0
    for who in range(3):
        race = state.races[who]
        race.kept_strategies *= int(not is_idle(state, who))
        race.strategies, race.unplayed, race.passed, race.skipped = race.kept_strategies, 0, False, 0
        race.actions, race.effects, race.at_peace, race.barred, race.spared = 0, 0, 0, 0, 0
        race.war_footing, race.docks_used, race.embargo = 0, 0, max(race.embargo - 1, 0)
        if race.abilities != 1 << race.sheet:
            race.abilities = 1 << race.sheet
            refit(race)
            hands.keep_to_limit(state, who, dice)
        check_fleets(state, who)
    emirates.reset_if_wiped_out(state, rules, dice)
    events.begin_next_round(state.alliance, rules.alliance)
    end_turn(state, dice)
    pause(state)
    then(state, play_round, 0)
