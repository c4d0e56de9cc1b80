"""Homejinks' readings and house rules, and how they become the tables that play reads."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate, product

from analyzer.games.homejinks.menu import DISCOVERING
from analyzer.games.homejinks.pieces import (
    FACES,
    FREE_ACTION,
    MOST_TRIOS,
    PIP_ACTION,
    SIZES,
    Rules,
    attack_entry,
)
from analyzer.kit import AnyFormula, Kind, OneOf, Parts, Refusal, Setting, Setup, SomeOf, Whole, YesNo
from analyzer.kit.kinds import items_of
from analyzer.kit.names import pick
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Items, Text, Typed

ATTACK_RULE = AnyFormula(
    ("target", "largest", "pips", "ships", "rival_pips"),
    {"size": "largest >= target", "size_and_pips": "largest >= target and pips > target"},
)
MOVEMENT_RULE = AnyFormula(
    ("ship", "discovering", "shared_sizes"), {"free": "1", "connected": "discovering or shared_sizes == 0"}
)


class Fleets(Kind):
    def read(self, typed: Typed, label: str) -> list[list[str]]:
        if not isinstance(typed, Items) or not all(self.is_fleet(fleet) for fleet in typed):
            raise Refusal(f"{label} does not say which ships are whose.", f"write {self.allowed()}.", typed)
        fleets: list[list[str]] = []
        with Gather() as gather:
            for fleet in typed:
                fleets.append([])
                for ships in items_of(fleet):
                    with gather.trying(ships):
                        fleets[-1] += self.ships(self.text(ships, f"a ship in {label}"), label)
        return fleets

    def is_fleet(self, typed: Typed) -> bool:
        """`[small, medium]` could be one fleet or two, but a line to each seat is plain."""
        return isinstance(typed, Items) or (isinstance(typed, Text) and typed.place.excerpt.strip()[:1] == "-")

    def ships(self, typed: Text, label: str) -> list[str]:
        counted = re.fullmatch(r"(\d{1,2}) ?[x×]? ?(\D+)", typed.strip())
        count, size = (int(counted[1]), counted[2]) if counted else (1, str(typed))
        return [pick(Text(size, typed.place), SIZES, f"a ship in {label}")] * count

    def allowed(self) -> str:
        return "a fleet for each seat, such as [[small], [small, medium]]"


SETTINGS = (
    Setting("home", OneOf(("separate", "shared")), "separate", "Whether the starting fleets share one system."),
    Setting(
        "must_act",
        YesNo(),
        False,
        "Whether a player must take an action that the roll allows.",
        role="reading",
    ),
    Setting(
        "sacrifice",
        OneOf(("instead", "as_well", "never")),
        "instead",
        "Whether a sacrifice replaces the free action or follows it (never is a house rule).",
        role="reading",
    ),
    Setting("sacrifices_per_turn", Whole(1, 3), 1, "The most sacrifices in one turn.", role="reading"),
    Setting(
        "sacrifice_roll",
        OneOf(("per_pip", "once", "turn")),
        "per_pip",
        "Whether a sacrifice rolls for each pip, rolls once, or uses the turn's own roll.",
        role="reading",
    ),
    Setting("attack", ATTACK_RULE, "size", "When a ship may be taken over; size_and_pips is the author's idea."),
    Setting("movement", MOVEMENT_RULE, "free", "Where a ship may move; connected systems share no size."),
    Setting(
        "catastrophes",
        OneOf(("optional", "forced", "never")),
        "optional",
        "Whether the mover may, must or cannot trigger catastrophes.",
    ),
    Setting(
        "die",
        Parts(dict.fromkeys(FACES, Whole(0, 1000))),
        dict.fromkeys(FACES, 1),
        "How many sides of the die show each face; faces left out keep theirs.",
    ),
    Setting("reroll", SomeOf(FACES), [], "Faces that are always rolled again, once."),
    Setting(
        "at_limit",
        OneOf(("unfinished", "most_pips")),
        "unfinished",
        "Whether the most pips win at max_turns; a tie stays unfinished.",
    ),
    Setting("start", Fleets(), lambda seats: [["small"] for _ in range(seats)], "Each seat's starting ships."),
    Setting("trios", Whole(2, MOST_TRIOS), 3, "How many ships of each size there are."),
    Setting("overpopulation", Whole(2, 5), 3, "How many ships of one size in a system allow a catastrophe."),
    Setting("max_turns", Whole(1, 10_000), 200, "A game this long counts as unfinished.", role="limit"),
)


def prepare(setup: Setup, rules: Rules) -> None:
    rules.seats = setup.seats
    rules.trios = setup["trios"]
    rules.shared_home = setup["home"] == "shared"
    rules.must_act = setup["must_act"]
    rules.sacrifices_per_turn = setup["sacrifices_per_turn"]
    instead, as_well = setup["sacrifice"] == "instead", setup["sacrifice"] == "as_well"
    rules.sacrifice_phase = FREE_ACTION if instead else -1
    rules.sacrifice_after = as_well << FREE_ACTION | (setup["sacrifices_per_turn"] > 1) << PIP_ACTION
    rules.roll_per_pip = setup["sacrifice_roll"] == "per_pip"
    rules.roll_per_sacrifice = setup["sacrifice_roll"] != "turn"
    rules.overpopulation = setup["overpopulation"]
    rules.catastrophes_allowed = setup["catastrophes"] != "never"
    rules.catastrophes_forced = setup["catastrophes"] == "forced"
    rules.most_pips_wins = setup["at_limit"] == "most_pips"
    parts: tuple[Callable[[Setup, Rules], None], ...] = (set_out_fleets, weigh_die, set_attack, set_movement)
    with Gather() as gather:
        for part in parts:
            with gather.trying():
                part(setup, rules)


def set_out_fleets(setup: Setup, rules: Rules) -> None:
    fleets, trios = setup["start"], setup["trios"]
    if len(fleets) != setup.seats:
        cause = f"start has {len(fleets)} fleet{'s' * (len(fleets) != 1)}, but there are {setup.seats} seats."
        raise Refusal(cause, "give start one fleet a seat, or change seats.", settings=["start", "seats"])
    if not all(fleets):
        raise Refusal("start leaves a seat with no ship.", "give every seat a ship.", settings=["start"])
    for size, name in enumerate(SIZES):
        needed = sum(fleet.count(name) for fleet in fleets)
        if needed > trios:
            more = f"set trios: {needed} under rules, or " if needed <= MOST_TRIOS else ""
            raise Refusal(
                f"{setup.seats} seats start with {needed} {name} ships, but with trios: {trios} only {trios} exist.",
                f"{more}give fewer {name} ships in start.",
                settings=["start", "trios", "seats"],
            )
        for seat, fleet in enumerate(fleets):
            rules.start[3 * seat + size] = fleet.count(name)


def weigh_die(setup: Setup, rules: Rules) -> None:
    weights = setup["die"]
    sides = sum(weights.values())
    if not sides:
        raise Refusal("every face of die weighs 0.", "give some face a weight of 1 or more.", settings=["die"])
    # Out of sides * sides: a face is rolled and kept, or comes up on the reroll.
    rerolled = sum(weights[face] for face in setup["reroll"])
    odds = [weights[face] * (rerolled + sides * (face not in setup["reroll"])) for face in FACES]
    for face, total in enumerate(accumulate(odds)):
        rules.die[face] = total
    rules.fair_die = len(set(odds)) == 1


def set_attack(setup: Setup, rules: Rules) -> None:
    table = attack_table(setup["attack"], setup["trios"])
    for entry, allowed in table.items():
        rules.may_attack[entry] = allowed
    rules.attack_by_size = table == attack_table("size", setup["trios"])


@lru_cache(maxsize=256)
def attack_table(rule: str, trios: int) -> dict[int, int]:
    formula = ATTACK_RULE.formula(rule, "attack")
    verdicts: dict[tuple[int, ...], bool] = {}
    table: dict[int, int] = {}
    for entry, known in encounters(trios):
        read = tuple(known[name] for name in formula.reads)
        if read not in verdicts:
            verdicts[read] = bool(formula.value(known))
        table[entry] = table.get(entry, 0) | verdicts[read] << known["rival_pips"]
    return table


def encounters(trios: int) -> Iterator[tuple[int, dict[str, int]]]:
    """Every way that an attacker can meet a target, so that only a real division by zero is refused."""
    for small, medium, large in product(range(trios + 1), repeat=3):
        if not small + medium + large:
            continue
        force = small | medium << 4 | large << 8
        known = {"largest": 3 if large else 2 if medium else 1, "ships": small + medium + large}
        known["pips"] = small + 2 * medium + 3 * large
        theirs = product(range(trios - small + 1), range(trios - medium + 1), range(trios - large + 1))
        meetings = {(size, f[0] + 2 * f[1] + 3 * f[2]) for f in theirs for size in range(3) if f[size]}
        for size, rival_pips in sorted(meetings):
            yield attack_entry(force, size), {**known, "target": size + 1, "rival_pips": rival_pips}


def set_movement(setup: Setup, rules: Rules) -> None:
    formula = MOVEMENT_RULE.formula(setup["movement"], "movement")
    for size, bit in product(range(3), range(DISCOVERING + 1)):
        known = {"ship": size + 1, "discovering": int(bit == DISCOVERING), "shared_sizes": bit % DISCOVERING}
        rules.may_move[size] |= bool(formula.value(known)) << bit
    rules.free_movement = all(allowed == 0b11111 for allowed in rules.may_move)
