"""The sequence's own keys, and how a script becomes the record that play reads."""

import math
from typing import Any

from analyzer.games.alliance import settings as alliance
from analyzer.games.alliance.pieces import ALLY, FACTS, GOODS, MISTRUST, NEUTRAL, POINTS, ROUND
from analyzer.games.battle.raids import costly_chance
from analyzer.games.hacan_sequence.play import DEEDS, Rules, Step
from analyzer.games.hacan_sequence.script import CONDITION, START, Steps
from analyzer.kit import Refusal, Setting, Setup, Whole, new
from analyzer.kit.lookup_writer import LookupWriter
from analyzer.kit.lookups import AS_AMOUNT, AS_CHANCE, AS_TRUTH

EMPIRE_AGAINST_BRIBES = [
    {"player": 2, "do": "income", "amount": "3"},
    {"player": 1, "do": "empire", "if": "round % 2 == 1"},
    {"player": 2, "do": "bribe", "if": "neutral or trade_goods >= 8"},
    {"player": 2, "do": "bribe", "if": "neutral"},
    {"player": 1, "do": "attack", "if": "rival_allied", "chance": "40%"},
]
OPENING = {"ally": "none", "mistrust": [0, 0], "trade_goods": [1, 1], "speaker": 1}

SETTINGS = (
    Setting("rounds", Whole(1, 200), 8, "How many rounds are played.", role="set-up", top_level=True),
    Setting("start", START, OPENING, "The position before the first round.", role="set-up", top_level=True),
    Setting(
        "steps", Steps(), EMPIRE_AGAINST_BRIBES, "What is done each round, in order.", role="set-up", top_level=True
    ),
    *alliance.settings(alliance.NAMES),
)


def prepare(setup: Setup, rules: Rules) -> None:
    write_rules(setup, rules)


def complaint(setup: Setup, number: int) -> Refusal:
    return write_rules(setup, new(Rules)).complaint(number)


def write_rules(setup: Setup, rules: Rules) -> LookupWriter:
    rules.rounds, rules.step_count = setup["rounds"], len(setup["steps"])
    set_out(setup, rules)
    writer = LookupWriter(rules.alliance.book, highest_facts(setup))
    alliance.prepare_alliance(setup, rules.alliance, writer)
    for place, step in enumerate(setup["steps"]):
        write_step(setup, step, f"step {place + 1}", rules.steps[place], writer)
    rules.unread = sum(1 << fact for fact in range(POINTS, FACTS) if fact not in writer.read)
    return writer


def set_out(setup: Setup, rules: Rules) -> None:
    start, cap, facts = setup["start"], setup["mistrust_cap"], rules.opening.facts
    if max(start["mistrust"]) > cap:
        cause = f"start gives a player {max(start['mistrust'])} mistrust, but mistrust_cap is {cap}."
        raise Refusal(cause, "lower the one, or raise the other.", settings=["start", "mistrust_cap"])
    facts[ALLY] = NEUTRAL if start["ally"] == "none" else start["ally"] - 1
    facts[ROUND] = 1
    rules.opening.speaker = start["speaker"] - 1
    for player in range(2):
        facts[MISTRUST + player], facts[GOODS + player] = start["mistrust"][player], start["trade_goods"][player]


def highest_facts(setup: Setup) -> list[float]:
    """The most that each fact can reach under this script, which sizes the formulas' tables."""
    rounds, cap = setup["rounds"], setup["mistrust_cap"]
    goods, bribes = [float(start) for start in setup["start"]["trade_goods"]], [0, 0]
    for step in setup["steps"]:
        if step["do"] == "income":
            amount = alliance.AMOUNT.formula(step["amount"], "amount")
            goods[step["player"] - 1] += math.inf if amount.reads else rounds * math.floor(amount.value({}))
        bribes[step["player"] - 1] += step["do"] == "bribe"
    return [NEUTRAL, rounds, cap, cap, *goods, rounds, rounds, *(rounds * each for each in bribes), *bribes]


def write_step(setup: Setup, step: dict[str, Any], label: str, record: Step, writer: LookupWriter) -> None:
    record.player, record.deed = step["player"] - 1, DEEDS.index(step["do"])
    place = getattr(step, "place", None)  # the default script was never typed
    record.has_chance, step = "chance" in step, {"if": "1"} | step
    record.costly_chance = raid_chance(setup, step) if step["do"] == "raid" else 1.0
    formulas = (
        ("if", CONDITION.formula, record.condition, AS_TRUTH),
        ("chance", alliance.CHANCE.formula, record.chance, AS_CHANCE),
        ("amount", alliance.AMOUNT.formula, record.amount, AS_AMOUNT),
    )
    for key, parse, lookup, form in formulas:
        if key in step:
            formula = parse(step[key], f"{label}.{key}")
            writer.write(lookup, formula, alliance.names_for(record.player), form, "steps", place)
    for holder in range(3):
        values = writer.values_when(record.condition, ALLY, holder)
        record.never_holds |= (values == {0} or is_idle(step["do"], holder == record.player)) << holder
        record.always_holds |= (values == {1}) << holder


def is_idle(deed: str, allied: bool) -> bool:
    """Whether the event would do nothing anyway. Play then skips the step, formulas and all."""
    return deed in (("bribe", "attack") if allied else ("costly_raid", "raid"))


def raid_chance(setup: Setup, step: dict[str, Any]) -> float:
    return costly_chance(step["hacan"], step["enemy"], setup["costly_share"], setup["damage_counts"])
