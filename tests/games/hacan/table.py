"""A table that a test sets by hand, and plays in plain Python."""

import json
import random
from functools import cache

from analyzer.engine.ledger import Ledger
from analyzer.games.alliance.pieces import ALLY, NEUTRAL
from analyzer.games.battle.fleets import units_in
from analyzer.games.hacan import play, tasks
from analyzer.games.hacan.bot import aims
from analyzer.games.hacan.box import technologies
from analyzer.games.hacan.hexes import HEXES
from analyzer.games.hacan.rules import arms, fleets, goods, planets, setup, tactical
from analyzer.games.hacan.state import HACAN, NO_ONE, State
from analyzer.games.hacan.verbs import VERBS
from analyzer.games.hacan.words import system_name
from analyzer.kit.dice import Dice, deal_dice
from analyzer.kit.records import plain, plain_copy
from analyzer.kit.telling import listening
from analyzer.scenario.reader import load_scenario

# Seat 1's home touches Abyz, Arinam and Arnor, and seat 2's Bereg, Centauri and Coorneeq.
# The gate opens on Lazar, Mellon and Saudor.
MAP = {
    (1, 0): "Empty", (0, 1): "Thibah", (-1, 1): "Empty", (-1, 0): "Vefut II", (0, -1): "Empty", (1, -1): "Wellon",
    (2, 0): "Lazar", (1, 1): "Nebula", (0, 2): "Lodor", (-1, 2): "Empty", (-2, 2): "Abyz", (-2, 1): "Asteroid Field",
    (-2, 0): "Quann", (-1, -1): "Alpha Wormhole", (0, -2): "Bereg", (1, -2): "Tar'mann", (2, -2): "Beta Wormhole",
    (2, -1): "Mehar Xull", (3, -1): "Mellon", (2, 1): "Saudor", (-2, 3): "Arinam", (-3, 2): "Arnor",
    (-1, -2): "Centauri", (1, -3): "Coorneeq",
}  # fmt: skip
USUAL = {"races": ["sol", "xxcha"], "galaxy": [MAP[at] for at in HEXES[1:25]], "distant_suns": False}


@cache
def cell_of(*sets):
    return load_scenario("hacan", sets=list(sets)).cells[0]


@cache
def rules_of(cell):
    return plain_copy(cell.rules[0])


def units(fleet):
    """Text such as "2 carrier, 3 ground_force" as a count for each unit."""
    return list(units_in(fleet)[0]) if fleet else [0] * 8


class Table:
    """As set-up leaves it, with no round begun. The keywords are settings."""

    def __init__(self, game=0, **settings):
        self.cell = cell_of(*(f"{name}={json.dumps(value)}" for name, value in (USUAL | settings).items()))
        self.rules, self.state, self.dice = rules_of(self.cell), plain(State), plain(Dice)
        deal_dice(self.dice, 1, game)
        Ledger(self.cell).rule_up(self.dice.notepad)
        with listening() as self.said:
            setup.set_up(self.state, self.rules, self.dice)
        self.state.order[:] = [0, 1, HACAN]
        self.races, self.facts = self.state.races, self.state.alliance.facts

    def system(self, name):
        """By axial coordinates, or by a name on its tile. Any other number stands for itself."""
        if isinstance(name, str):
            (found,) = [n for n in range(len(HEXES)) if name in system_name(self.state, n).split("/")]
            return found
        return HEXES.index(name) if isinstance(name, tuple) else name

    def planet(self, name):
        system = self.system(name)
        return 2 * system + system_name(self.state, system).split("/").index(name)

    def fleet(self, system):
        return self.state.systems[self.system(system)].fleet.units

    def put(self, who, system, fleet=""):
        """Make this the system's fleet, cargo included."""
        system = self.system(system)
        place = self.state.systems[system]
        fleets.clear(place.fleet)
        fleets.settle(self.state, system)
        if fleet:
            place.holder = who
            place.fleet.units[:], place.fleet.damaged[:] = map(list, units_in(fleet))
            fleets.settle(self.state, system)

    def own(self, who, name, troops=0, pds=0, dock=False):
        """A ready planet, held since the round began. Returns its number."""
        number = self.planet(name) if isinstance(name, str) else name
        planets.hand_over(self.state, number, who)
        self.state.planets[number].troops, self.state.planets[number].pds = troops, pds
        self.state.ready |= 1 << number
        self.state.newly_taken &= ~(1 << number)
        self.state.docks |= dock << number
        return number

    def teach(self, who, *names):
        for name in names:
            self.races[who].technologies |= 1 << technologies.named(name)
        arms.refit(self.races[who])

    def set_goods(self, who, count):
        goods.add_goods(self.state, who, count - goods.goods(self.state, who))

    def goods(self, who):
        return goods.goods(self.state, who)

    def ally(self, player=NEUTRAL):
        self.facts[ALLY] = player
        aims.take_temper(self.state, self.rules, HACAN)

    def run(self, task, who=0, a=0, b=0):
        """Until the next choice, or until nothing is left to do."""
        self.state.depth = 0
        for race in range(3):
            aims.reflect(self.state, self.rules, race)
        return self.go(tasks.packed(task, who, a, b))

    def go(self, packed):
        with listening() as said:
            play.run(self.state, self.rules, packed, self.dice)
        self.said += said
        play.invariants.check(self.state, self.rules)
        return self

    def activate(self, who, target, victim=NO_ONE, boost=0, moves=None):
        """A tactical action, with a fleet for each source in `moves`."""
        plan = self.state.plan
        plan.target, plan.victim, plan.boost, plan.local_troops = self.system(target), victim, boost, 0
        plan.leg_count = len(moves or {})
        for leg, (source, fleet) in zip(plan.legs, (moves or {}).items(), strict=False):
            leg.source, leg.units[:], leg.picked_up = self.system(source), units(fleet), 0
        return self.run(tactical.tactical_action, who)

    def options(self):
        """Each as (its task's name, its verb, a, b). None are left once the game is over."""
        offered = self.state.options[: 0 if self.state.over else self.state.option_count]
        return [
            (tasks.TASKS[o.task & 1023].__name__, VERBS[o.verb], o.task >> 12 & 0xFFFFFF, o.task >> 36) for o in offered
        ]

    def offers(self, name):
        """Whether a task or a verb of this name is on offer."""
        return any(name in option[:2] for option in self.options())

    def choose(self, name, *numbers):
        """The first option with this task or verb, and with these as its first numbers."""
        for place, option in enumerate(self.options()):
            if name in option[:2] and option[2 : 2 + len(numbers)] == numbers:
                return self.go(self.state.options[place].task)
        raise AssertionError(f"{name} {numbers} is not among {self.options()}")

    def finish(self, *preferred):
        """Play out what is under way: the first preferred task or verb on offer, or else what greedy likes."""
        while self.options() and not self.state.pausing:
            name = next((name for name in preferred if self.offers(name)), None)
            self.choose(name) if name else self.go(self.state.options[play.best_option(self.state)].task)
        return self


def whole_game(cell, number, at_random=()):
    """Yields the state, the rules and the dice before each step of one game. The seats `at_random` do not think."""
    rules, state, dice, picks = rules_of(cell), plain(State), plain(Dice), random.Random(number)
    deal_dice(dice, 1, number)
    Ledger(cell).rule_up(dice.notepad)
    play.start(state, rules, dice)
    while not state.over and state.turn < cell.max_turns:
        yield state, rules, dice
        blind = play.seat(state, rules) in at_random
        play.step(state, rules, picks.randrange(state.option_count) if blind else play.best_option(state), dice)
        play.invariants.check(state, rules)
