"""The sequence again, slowly and in fractions, from the rules alone. It shares no code with the game.

Formulas are Python functions of the names' values. Players are 1 and 2.
"""

import math
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction

DEFAULTS = {
    "bribe_cost": lambda known: 4 + known["mistrust"],
    "bribe_chance": lambda known: 1,
    "foil_chance": lambda known: Fraction(1, 10),
    "foil_cost": lambda known: 0,
    "empire_chance": lambda known: Fraction(5 - known["mistrust"], 10),
    "revert_chance": lambda known: Fraction(1, 5),
    "mistrust_cap": 4,
    "mistrust_decay": 1,
    "empire_point": "always",
    "foil_covers": "ally",
    "offence_at_cap": "is_free",
}
# A cruiser hits 4 times in 10 and a destroyer twice, so the cruiser dies in 0.2 / (1 - 0.6 * 0.8) of duels.
RAID, RAID_IS_COSTLY = {"hacan": "cruiser", "enemy": "destroyer"}, Fraction(5, 13)


@dataclass(frozen=True)
class World:
    ally: int | None
    speaker: int
    mistrust: tuple
    trade_goods: tuple
    points: tuple = (0, 0)
    bribes: tuple = (0, 0)
    gained: frozenset = frozenset()
    scoring: frozenset = frozenset()
    age: int = 0

    def of(self, field, player):
        return getattr(self, field)[player - 1]

    def plus(self, field, player, amount):
        pair = [held + amount * (who == player) for who, held in enumerate(getattr(self, field), 1)]
        return replace(self, **{field: tuple(pair)})


def either(probability, weight):
    probability = min(max(probability, 0), 1)
    return [(happens, weight * p) for happens, p in ((True, probability), (False, 1 - probability)) if p]


class Oracle:
    """Each event takes a world with its weight, and yields those that it leads to."""

    def __init__(self, rounds, start, steps, rules):
        self.rules, self.means, self.lives = DEFAULTS | rules, Counter(), Counter()
        ally = None if start["ally"] == "none" else start["ally"]
        worlds = {World(ally, start["speaker"], tuple(start["mistrust"]), tuple(start["trade_goods"])): Fraction(1)}
        for self.round in range(1, rounds + 1):
            for step in [*steps, None]:
                before, worlds = worlds, Counter()
                for world, weight in before.items():
                    for after, share in self.step(world, weight, step) if step else self.status(world, weight):
                        worlds[after] += share
        for world, weight in worlds.items():
            self.means[f"ally{world.ally}" if world.ally else "neutral"] += weight
            self.means["speaker1"] += weight * (world.speaker == 1)
            self.means.update({f"mistrust{p}": weight * world.of("mistrust", p) for p in (1, 2)})
            if world.ally:
                self.lives[world.age] += weight
        if alliances := sum(self.lives.values()):
            self.lives = {age: weight / alliances for age, weight in self.lives.items()}
            self.means["alliance_life"] = sum(age * share for age, share in self.lives.items())
        for p in (1, 2):
            if self.means[f"rounds_allied{p}"]:
                self.means[f"price{p}"] = self.means[f"spent{p}"] / self.means[f"rounds_allied{p}"]

    def known(self, world, player):
        known = {"neutral": int(world.ally is None), "round": self.round}
        for prefix, who in (("", player), ("rival_", 3 - player)):
            known |= {prefix + name: world.of(name, who) for name in ("mistrust", "trade_goods", "points", "bribes")}
            known[f"{prefix}allied"] = int(world.ally == who)
        return known

    def step(self, world, weight, step):
        player, deed = step["player"], step["do"]
        known = self.known(world, player)
        chance = step["chance"](known) if "chance" in step else 1
        for happens, share in either(chance if "if" not in step or step["if"](known) else 0, weight):
            if not happens:
                yield world, share
            elif deed == "income":
                yield world.plus("trade_goods", player, max(math.floor(step["amount"](known)), 0)), share
            elif deed == "attack":
                yield (world if world.ally == player else self.offend(world, player)), share
            elif deed in ("raid", "costly_raid"):
                for costly, part in either((RAID_IS_COSTLY if deed == "raid" else 1) * (world.ally == player), share):
                    yield (self.costly_fight(world, part, player) if costly else world), part
            else:
                yield from getattr(self, deed)(world, share, player, known)

    def side_with(self, world, weight, ally):
        self.means["side_changes"] += weight
        if world.ally:
            self.lives[world.age] += weight
        world = replace(world, ally=ally, age=0)
        return world.plus("mistrust", ally, -world.of("mistrust", ally)) if ally else world

    def pay(self, world, weight, player, cost):
        self.means[f"spent{player}"] += weight * cost
        return world.plus("trade_goods", player, -cost)

    def bribe(self, world, weight, player, known):
        cost, foil_cost = (max(math.floor(self.rules[name](known)), 0) for name in ("bribe_cost", "foil_cost"))
        if world.ally == player or world.of("trade_goods", player) < cost:
            yield world, weight
            return
        paid = self.pay(world, weight, player, cost).plus("bribes", player, 1)
        may_foil = world.ally is None or self.rules["foil_covers"] == "any"
        tries = may_foil and world.of("trade_goods", 3 - player) >= foil_cost
        for works, share in either(self.rules["bribe_chance"](known), weight):
            if not works:
                yield paid, share
                continue
            after = self.pay(paid, share, 3 - player, foil_cost * tries)
            for foiled, part in either(self.rules["foil_chance"](known) * tries, share):
                self.means["foils"] += part * foiled
                yield (after if foiled else self.side_with(after, part, None if world.ally else player)), part

    def empire(self, world, weight, player, known):
        for won, share in either(self.rules["empire_chance"](known) * (world.ally != player), weight):
            after = self.side_with(world, share, player) if won else world
            scores = won or self.rules["empire_point"] == "always"
            yield (replace(after, scoring=after.scoring | {player}) if scores else after), share

    def offend(self, world, player):
        marked = replace(world, gained=world.gained | {player})
        if world.of("mistrust", player) < self.rules["mistrust_cap"]:
            return marked.plus("mistrust", player, 1)
        return marked if self.rules["offence_at_cap"] == "blocks_decay" else world

    def costly_fight(self, world, weight, player):
        world, cap = self.offend(world, player), self.rules["mistrust_cap"]
        if world.of("mistrust", player) < cap:
            return world
        self.means["breaks"] += weight
        speaker = 3 - player if world.of("mistrust", 3 - player) < cap else world.speaker
        return replace(self.side_with(world, weight, None), speaker=speaker)

    def status(self, world, weight):
        self.means[f"{f'ally{world.ally}' if world.ally else 'neutral'}_round{self.round}"] += weight
        leaving = 0
        if world.ally:
            self.means[f"rounds_allied{world.ally}"] += weight
            world, leaving = (
                replace(world, age=world.age + 1),
                self.rules["revert_chance"](self.known(world, world.ally)),
            )
        for leaves, share in either(leaving, weight):
            after = self.side_with(world, share, None) if leaves else world
            for p in (1, 2):
                decay = 0 if p in world.gained else min(self.rules["mistrust_decay"], after.of("mistrust", p))
                after = after.plus("points", p, int(p in world.scoring)).plus("mistrust", p, -decay)
                self.means[f"points{p}"] += share * (p in world.scoring)
                self.means[f"mistrust{p}_round{self.round}"] += share * after.of("mistrust", p)
            yield replace(after, gained=frozenset(), scoring=frozenset()), share
