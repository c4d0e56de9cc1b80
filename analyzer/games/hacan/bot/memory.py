"""What the bot keeps beside the table. The rules know only `State` and `Rules`, so they cannot read it."""

from typing import Annotated

from analyzer.games.battle.pieces import Side
from analyzer.games.hacan.bot.weights import WEIGHT_COUNT
from analyzer.games.hacan.box.objectives import FEAT_COUNT
from analyzer.games.hacan.hexes import SYSTEMS
from analyzer.games.hacan.state import Rules, State
from analyzer.kit import Row


class Priorities:
    """What one race is after, and how much."""

    weights: Annotated[Row[float], WEIGHT_COUNT]  # the Hacan take their ally's
    wants: Annotated[Row[float], FEAT_COUNT]  # what one more of each feat is worth
    alliance: float  # what holding the Hacan is worth
    horizon: float  # 1, or less as the end draws near
    kept_resources: int  # put by for a technology
    goods_for_points: int  # of `Race.kept_goods`


class Outlook:
    """One system, as the race to move sees it."""

    fire: float  # of the ships there
    hull: float
    cost: float
    threat: float  # the might of the enemy ships that could come
    invaders: int  # and the ground forces that they could bring
    stake: float  # its own planets there
    garrison: int  # its ground forces there
    spare: int  # those that could leave
    danger: float  # the loss to expect, as things stand
    prize: float  # other planets there
    exposure: float  # how much more, if its ships all left
    leaving: float  # the best plan so far that takes ships from there
    flak: float  # the hits to expect from enemy PDS, not counting neutral Hacan
    marchers: int  # the systems whose whole fleets could come, and be nearer the goal
    comers: int  # the systems from which its ships could come
    reach: Annotated[Row[int], 6]  # where each kind of its ships there could go


class Survey:
    """The board, as the race to move sees it."""

    viewer: int  # 1 + the race whose view this is; 0 if it is out of date
    goal: int  # the system that it is working towards
    goal_worth: float
    contested: bool  # whether it will take warships
    boost: int  # with which the moves were charted
    prizes: int  # the systems with planets that it wants
    landable: int  # those to which it could bring ground forces
    marches: int  # those to which a whole fleet could advance
    unbuilt: float  # the cost of the ships in its reinforcements
    in_danger: int  # its systems that an enemy could reach
    budget: int  # resources that it would spend on units
    counter: float  # what one from the pool is worth
    host: Side  # all that a plan brings together
    outlooks: Annotated[Row[Outlook], SYSTEMS]


class BotState(State):
    priorities: Annotated[Row[Priorities], 3]  # of each race
    survey: Survey


class BotRules(Rules):
    weights: Annotated[Row[Annotated[Row[float], WEIGHT_COUNT]], 2]  # of each seat, filled in by the engine
    neutral_weights: Annotated[Row[float], WEIGHT_COUNT]  # of the Hacan
