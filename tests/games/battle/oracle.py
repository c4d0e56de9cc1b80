"""A slow and obvious battle that shares no code with the game: a list of units, and every die in turn."""

from collections import Counter, defaultdict
from functools import cache

VALUE = {"war_sun": 3, "dreadnought": 5, "carrier": 9, "cruiser": 7, "destroyer": 9, "fighter": 9}
SHIPS = tuple(VALUE)
VALUE |= {"ground_force": 8, "pds": 6}
COST = dict(zip(VALUE, (12, 5, 3, 2, 1, 0.5, 0.5, 2), strict=True))
BIG = ("war_sun", "dreadnought")


class Army:
    """A fleet is a sorted tuple of (unit, is damaged)."""

    def __init__(self, fleet, mods, order, attacking):
        self.fleet, self.mods, self.order, self.attacking = tuple(sorted(fleet)), mods, order, attacking

    def shooters(self, fleet, enemy, step):
        names = [name for name, _ in fleet]
        each_die = [name for name in names for _ in range(3 if name == "war_sun" else 1)]

        def only(*wanted):
            return [name for want in wanted for name in each_die if name == want]

        unshielded = ("pds", False) not in enemy.fleet or "graviton_negator" in self.mods
        return {
            "pds": only("pds"),
            "mentak": only("cruiser", "destroyer")[:2] * ("mentak" in self.mods),
            "assault": only("dreadnought") * ("assault_cannon" in self.mods),
            "barrage": only("destroyer") * 2,
            "space": only(*SHIPS),
            "bombard": (only("war_sun") + only("dreadnought") * ("ground_force" in names and unshielded))
            * self.attacking,
            "flak": only("pds") * (not self.attacking),
            "ground": only("ground_force"),
        }[step]

    def chance(self, name, enemy, step, first):
        troops = name == "ground_force"
        gives = {
            "sardakk": 1,
            "jol_nar": -1,
            "l1z1x": (name == "dreadnought" and step == "space") or (troops and self.attacking),
            "naalu": name == "fighter",
            "cybernetics": name == "fighter",
            "advanced_fighters": name == "fighter",
            "hylar_v": name in ("cruiser", "destroyer"),
            "magen_defense_grid": name == "pds" or (troops and not self.attacking and ("pds", False) in self.fleet),
            "gen_synthesis": troops,
            "nebula": step == "space",
        }
        bonus = sum(gives.get(mod, 0) for mod in self.mods) - (first and "xxcha" in enemy.mods)
        once = sum(face + bonus >= VALUE[name] for face in range(1, 11)) / 10
        return once + (1 - once) * once * (name == "pds" and "graviton_laser_system" in self.mods)

    def hit(self, fleet, step):
        fleet = list(fleet)
        victims = {"barrage": ["fighter"]} | dict.fromkeys(("bombard", "flak", "ground"), ("ground_force",))
        order = victims.get(step, self.order)
        if whole := [name for name in order if name in BIG and (name, False) in fleet]:
            fleet[fleet.index((whole[0], False))] = (whole[0], True)
        elif lost := [unit for name in order for unit in fleet if unit[0] == name]:
            fleet.remove(lost[0])
        return tuple(sorted(fleet))


def fight(attacker, defender, ground, max_rounds):
    """The chance of each (attacker's fleet, defender's fleet, rounds)."""

    @cache
    def left_by(shooter, fleet, target, theirs, step, first):
        chances = {theirs: 1.0}
        for name in shooter.shooters(fleet, target, step):
            hit, before, chances = shooter.chance(name, target, step, first), chances, Counter()
            for remains, chance in before.items():
                chances[remains] += chance * (1 - hit)
                chances[target.hit(remains, step)] += chance * hit
        return chances

    def play(states, step, first=False):
        after = Counter()
        for (ours, theirs), chance in states.items():
            for our_rest, one in left_by(defender, theirs, attacker, ours, step, first).items():
                for their_rest, other in left_by(attacker, ours, defender, theirs, step, first).items():
                    after[our_rest, their_rest] += chance * one * other
        return after

    states, endings, rounds = {(attacker.fleet, defender.fleet): 1.0}, {}, 0
    for step in ("bombard", "flak") if ground else ("pds", "mentak", "assault", "barrage"):
        states = play(states, step)
    while states:
        going = {}
        for pair, chance in states.items():
            if rounds == max_rounds or not all(fighting(fleet, ground) for fleet in pair):
                endings[*pair, rounds] = chance
            elif chance > 1e-16:
                going[pair] = chance
        states = play(going, "ground" if ground else "space", rounds == 0)
        rounds += 1
    return endings


def fighting(fleet, ground):
    return [unit for unit in fleet if unit[0] in (("ground_force",) if ground else SHIPS)]


def text_of(fleet):
    counts = Counter(fleet)
    units = [(name, damaged) for name in VALUE for damaged in (False, True) if counts[name, damaged]]
    return ", ".join(f"{counts[unit]} {'damaged ' * unit[1]}{unit[0]}" for unit in units) or "none"


def force(fleet):
    return sum(2 if name in BIG else 1 for name, _ in fleet if name != "pds")


def figures(attacker, defender, ground, max_rounds, costly_share, damage_counts):
    means, rounds_taken = defaultdict(float), defaultdict(float)
    for (ours, theirs, rounds), chance in fight(attacker, defender, ground, max_rounds).items():
        standing = bool(fighting(ours, ground)) + 2 * bool(fighting(theirs, ground))
        means[("draw", "attacker_wins", "defender_wins", "undecided")[standing]] += chance
        means["rounds"] += chance * rounds
        rounds_taken[rounds] += chance
        for who, before, after in (("attacker", attacker.fleet, ours), ("defender", defender.fleet, theirs)):
            means[f"{who}_resources_lost"] += chance * (
                sum(COST[n] for n, _ in before) - sum(COST[n] for n, _ in after)
            )
            means[f"{who}_survivors"] += chance * len(fighting(after, ground))
            means[f"{who}_left_with {text_of(fighting(after, ground))}"] += chance
        dented = sum(max(ours.count((name, True)) - attacker.fleet.count((name, True)), 0) for name in BIG)
        casualties = force(attacker.fleet) - force(ours) + dented * damage_counts
        means["attacker_costly"] += chance * (0 < costly_share * force(attacker.fleet) <= casualties)
    return means, rounds_taken
