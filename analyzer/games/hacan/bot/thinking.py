"""Keeping each race's priorities up with the news from the rules."""

from analyzer.games.alliance.pieces import ALLY
from analyzer.games.hacan import choices
from analyzer.games.hacan.bot import aims, courtship, research
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.bot.weights import COUNTER, ENDGAME, GOOD, WEIGHT_COUNT
from analyzer.games.hacan.box.strategies import TECHNOLOGY
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.rules.table import is_idle, leader, points
from analyzer.games.hacan.state import HACAN, STRATEGY
from analyzer.kit import members, rule

USUAL_TECHNOLOGY_PRICE = 7


@rule
def catch_up(state: BotState, rules: BotRules) -> None:
    for news in members(state.news):
        if news == choices.NEW_ALLEGIANCE:
            adopt_style(state, rules, HACAN)
        elif news == choices.BOARD_CHANGED:
            state.survey.viewer = 0
        else:
            reflect(state, rules, news - choices.TIME_TO_THINK)
    state.news = 0


@rule
def adopt_style(state: BotState, rules: BotRules, who: int) -> None:
    """The Hacan play in their ally's style."""
    weights = rules.neutral_weights if is_idle(state, who) else rules.weights[leader(state, who)]
    for weight in range(WEIGHT_COUNT):
        state.priorities[who].weights[weight] = weights[weight]


@rule
def reflect(state: BotState, rules: BotRules, who: int) -> None:
    """Think the race's aims over afresh, before a choice."""
    state.survey.viewer = 0
    race, priorities = state.races[who], state.priorities[who]
    race.kept_planets, race.kept_goods, priorities.kept_resources, priorities.goods_for_points = 0, 0, 0, 0
    if is_idle(state, who):
        return
    to_win = rules.points_to_win - max(points(state, 0), points(state, 1))
    priorities.horizon = min(0.2 + priorities.weights[ENDGAME] * to_win, 1.0)
    priorities.alliance = courtship.alliance_worth(state, who)
    if who != HACAN:
        aims.weigh_objectives(state, who)
        bribing = race.bribe_price * priorities.weights[GOOD] + priorities.weights[COUNTER]
        if state.alliance.facts[ALLY] != who and priorities.alliance > bribing:
            race.kept_goods = max(race.kept_goods, race.bribe_price)
    others = state.races[(who + 1) % 3].unplayed | state.races[(who + 2) % 3].unplayed
    if among(others, TECHNOLOGY) and (race.counters[STRATEGY] or race.had_initiative):
        affordable = aims.budget(state, who) >= USUAL_TECHNOLOGY_PRICE
        if affordable and research.best_worth(state, who) > USUAL_TECHNOLOGY_PRICE * aims.resource_rate(state, who) + 1:
            priorities.kept_resources = USUAL_TECHNOLOGY_PRICE
