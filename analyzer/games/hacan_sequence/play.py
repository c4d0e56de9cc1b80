"""Plays the script, round by round. A turn of the engine's is a round."""

from typing import Annotated

from analyzer.games.alliance import events
from analyzer.games.alliance.measures import FIRST_FREE
from analyzer.games.alliance.pieces import ALLY, FACTS, GOODS, MISTRUST, ROUND, Alliance, AllianceRules
from analyzer.kit import (
    NOBODY,
    PLAYING,
    Dice,
    Row,
    begin_part,
    chance,
    end_turn,
    inline_rule,
    note,
    rule,
    solving,
    tell,
    time_to_rest,
)
from analyzer.kit.hints import unsigned
from analyzer.kit.lookups import LARGEST, Lookup, look_up

DEEDS = ("income", "bribe", "empire", "attack", "costly_raid", "raid")
INCOME, BRIBE, EMPIRE, ATTACK, COSTLY_RAID, RAID = range(6)
MOST_STEPS = 200
HOLDER_BY_ROUND, MISTRUST_BY_ROUND = range(FIRST_FREE, FIRST_FREE + 2)


class Step:
    player: int
    deed: int
    # Who holds the Hacan often settles the condition. These have a bit for each such holder.
    never_holds: int
    always_holds: int
    has_chance: bool
    costly_chance: float
    condition: Lookup
    chance: Lookup
    amount: Lookup


class Rules:
    rounds: int
    step_count: int
    opening: Alliance
    unread: int  # a bit for each fact that only a formula could need, and none does
    steps: Annotated[Row[Step], MOST_STEPS]
    alliance: AllianceRules


class State:
    turn: int
    place: int  # in the script
    alliance: Alliance


@rule
def start(state: State, rules: Rules, dice: Dice) -> None:
    state.alliance = rules.opening


@inline_rule
def outcome(state: State, rules: Rules) -> int:
    return PLAYING if state.alliance.facts[ROUND] <= rules.rounds else NOBODY


@inline_rule
def step(state: State, rules: Rules, option: int, dice: Dice) -> None:
    for place in range(state.place if solving(dice) else 0, rules.step_count):
        if rules.steps[unsigned(place)].never_holds >> state.alliance.facts[ALLY] & 1:
            continue
        begin_part(state, dice, place)
        follow(state.alliance, rules.alliance, rules.steps[unsigned(place)], dice)
        if time_to_rest(dice):
            state.place = place + 1
            return
    begin_part(state, dice, MOST_STEPS)
    close_round(state.alliance, rules, dice)
    state.place = 0
    end_turn(state, dice)


@inline_rule
def follow(alliance: Alliance, rules: AllianceRules, step: Step, dice: Dice) -> None:
    facts, player = alliance.facts, step.player & 1
    if not step.always_holds >> facts[ALLY] & 1 and look_up(rules.book, step.condition, facts, dice) <= 0:
        return
    if step.has_chance and not chance(dice, look_up(rules.book, step.chance, facts, dice)):
        return
    if step.deed == INCOME:
        amount = int(look_up(rules.book, step.amount, facts, dice))
        facts[GOODS + player] = min(facts[GOODS + player] + amount, LARGEST)
        tell(dice, "Player {} collects {}, and has {} trade goods.", player + 1, amount, facts[GOODS + player])
    elif step.deed == BRIBE:
        events.bribe(alliance, rules, player, dice)
    elif step.deed == EMPIRE:
        events.empire(alliance, rules, player, dice)
    elif step.deed == ATTACK:
        events.attack(alliance, rules, player, dice)
    elif facts[ALLY] == player:
        if chance(dice, step.costly_chance):
            events.costly_fight(alliance, rules, player, dice)
        else:
            tell(dice, "Player {} leads the Hacan on a raid, at little cost.", player + 1)


@inline_rule
def close_round(alliance: Alliance, rules: Rules, dice: Dice) -> None:
    facts = alliance.facts
    past = facts[ROUND] - 1
    note(dice, HOLDER_BY_ROUND, 3 * past + facts[ALLY], 1)
    events.roll_to_revert(alliance, rules.alliance, dice)
    events.score_empire(alliance, 1, dice)
    events.begin_next_round(alliance, rules.alliance)
    for player in range(2):
        note(dice, MISTRUST_BY_ROUND, 2 * past + player, facts[MISTRUST + player])


@rule
def finish(state: State, rules: Rules, dice: Dice) -> None:
    if outcome(state, rules) != PLAYING:
        events.note_standing(state.alliance, dice)


@rule
def canonical(state: State, rules: Rules, work: Row[int]) -> int:
    for fact in range(FACTS):
        if rules.unread >> fact & 1:
            state.alliance.facts[fact] = 0
    return 0
