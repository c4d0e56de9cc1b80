"""Homejinks, slowly and plainly, from the rules alone. It shares no code with the analyser.

A system is a list of ships, a ship is (owner, pips), and an option is a tuple that starts with its verb.
`Oracle.play` is a generator: it yields the options of each choice and is sent the one that is chosen.
"""

FACES = ["green", "blue", "yellow", "red", "black", "wild"]
PIPS = {"small": 1, "medium": 2, "large": 3}
DEFAULTS = {
    "home": "separate",
    "must_act": False,
    "sacrifice": "instead",
    "sacrifices_per_turn": 1,
    "sacrifice_roll": "per_pip",
    "attack": "size",
    "movement": "free",
    "catastrophes": "optional",
    "at_limit": "unfinished",
    "trios": 3,
    "overpopulation": 3,
    "max_turns": 200,
}
NAMED = {
    "size": "largest >= target",
    "size_and_pips": "largest >= target and pips > target",
    "free": "True",
    "connected": "discovering or shared_sizes == 0",
}
PASS = ("pass",)


class TurnOver(Exception):
    """The mover is out, or the game is decided."""


class Oracle:
    def __init__(self, seats, rules, roll):
        """`roll()` gives the next face."""
        self.seats, self.rules, self.roll = seats, DEFAULTS | rules, roll
        start = rules.get("start", [["small"]] * seats)
        fleets = [[(seat, PIPS[size]) for size in fleet] for seat, fleet in enumerate(start)]
        together = [ship for fleet in fleets for ship in fleet]
        self.systems = [together] if self.rules["home"] == "shared" else fleets  # emptied ones stay, unused
        self.mover = self.turns = 0
        self.face = None
        self.history = [self.pips()]  # at the start, and after each turn
        self.exits = []  # (turn, verb, seats)

    def ships(self, seat):
        return [pips for system in self.systems for owner, pips in system if owner == seat]

    def pips(self):
        return [sum(self.ships(seat)) for seat in range(self.seats)]

    def alive(self):
        return [seat for seat in range(self.seats) if self.ships(seat)]

    def stash(self):
        used = [pips for system in self.systems for _, pips in system]
        return [pips for pips in (1, 2, 3) for _ in range(self.rules["trios"] - used.count(pips))]

    def mine(self):
        """Each system and size at which the mover has a ship."""
        places = {(at, pips) for at, system in enumerate(self.systems) for owner, pips in system if owner == self.mover}
        return sorted(places)

    def allows(self, setting, **names):
        return eval(NAMED.get(self.rules[setting], self.rules[setting]), {}, names)

    def green(self):
        return [("construct", at) for at in {at for at, _ in self.mine()} if self.stash()]

    def blue(self):
        return [("trade", at, pips) for at, pips in self.mine() if pips + 1 in self.stash()]

    def yellow(self):
        options = []
        for at, pips in self.mine():
            if self.allows("movement", ship=pips, discovering=1, shared_sizes=0):
                options.append(("discover", at, pips))
            for to, system in enumerate(self.systems):
                if system and to != at:
                    shared = {size for _, size in system} & {size for _, size in self.systems[at]}
                    if self.allows("movement", ship=pips, discovering=0, shared_sizes=len(shared)):
                        options.append(("move", at, pips, to))
        return options

    def red(self):
        options = []
        for at, system in enumerate(self.systems):
            own = [pips for owner, pips in system if owner == self.mover]
            for rival, target in set(system):
                if own and rival != self.mover:
                    theirs = sum(pips for owner, pips in system if owner == rival)
                    force = {"largest": max(own), "pips": sum(own), "ships": len(own)}
                    if self.allows("attack", target=target, rival_pips=theirs, **force):
                        options.append(("attack", at, target, rival))
        return options

    def black(self):
        return []

    def wild(self):
        return self.green() + self.blue() + self.yellow() + self.red()

    def actions(self):
        actions = getattr(self, self.face)()
        return actions if actions and self.rules["must_act"] else [*actions, PASS]

    def sacrifices(self):
        return [("sacrifice", *place) for place in self.mine() if len(self.ships(self.mover)) > 1]

    def catastrophes(self):
        return [
            ("catastrophe", at, pips)
            for at, system in enumerate(self.systems)
            for pips in (1, 2, 3)
            if [size for _, size in system].count(pips) >= self.rules["overpopulation"]
        ]

    def do(self, verb, at=None, pips=None, other=None):
        before, me = self.alive(), self.mover
        if verb in ("sacrifice", "trade", "move", "discover"):
            self.systems[at].remove((me, pips))
        if verb == "construct":
            self.systems[at].append((me, min(self.stash())))
        elif verb == "trade":
            self.systems[at].append((me, pips + 1))
        elif verb == "move":
            self.systems[other].append((me, pips))
        elif verb == "discover":
            self.systems.append([(me, pips)])
        elif verb == "attack":
            self.systems[at].remove((other, pips))
            self.systems[at].append((me, pips))
        elif verb == "catastrophe":
            self.systems[at] = [ship for ship in self.systems[at] if ship[1] != pips]
        if gone := [seat for seat in before if not self.ships(seat)]:
            self.exits.append((self.turns, verb, gone))
            if me in gone or len(self.alive()) < 2:
                raise TurnOver

    def choose(self, options):
        option = yield options
        self.do(*option)
        return option

    def spend(self, pips):
        for pip in range(pips):
            if self.rules["sacrifice_roll"] == "per_pip" or (self.rules["sacrifice_roll"] == "once" and pip == 0):
                self.face = self.roll()
            yield from self.choose(self.actions())

    def turn(self):
        self.face = self.roll()
        when, left = self.rules["sacrifice"], self.rules["sacrifices_per_turn"]
        option = yield from self.choose(self.actions() + (self.sacrifices() if when == "instead" else []))
        if option[0] == "sacrifice":
            left -= 1
            yield from self.spend(option[2])
        if option[0] == "sacrifice" or when == "as_well":
            while left and self.sacrifices():
                option = yield from self.choose([PASS, *self.sacrifices()])
                if option == PASS:
                    break
                left -= 1
                yield from self.spend(option[2])
        stopping = [PASS] if self.rules["catastrophes"] == "optional" else []
        while self.rules["catastrophes"] != "never" and self.catastrophes():
            if (yield from self.choose(stopping + self.catastrophes())) == PASS:
                break

    def play(self):
        while len(self.alive()) > 1 and self.turns < self.rules["max_turns"]:
            self.turns += 1
            try:  # noqa: SIM105
                yield from self.turn()
            except TurnOver:
                pass
            self.history.append(self.pips())
            later = [seat for seat in self.alive() if seat > self.mover]
            self.mover = (later or self.alive() or [0])[0]

    def result(self):
        """The winning seat, "nobody" or "unfinished"."""
        alive, pips = self.alive(), self.pips()
        if len(alive) < 2:
            return alive[0] if alive else "nobody"
        if self.rules["at_limit"] == "most_pips" and pips.count(max(pips)) == 1:
            return pips.index(max(pips))
        return "unfinished"
