"""The house rules that change what is in the box: units, starting forces and objectives."""

import math
from collections.abc import Mapping
from typing import Any

from analyzer.games.battle.kinds import Cost, Limit
from analyzer.games.battle.pieces import UNITS
from analyzer.games.battle.settings import CAPACITY
from analyzer.games.hacan.box import bits_of, races, units
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.kinds import RACE_ALIASES, FaceUp
from analyzer.games.hacan.rules.counters import MOST_COUNTERS
from analyzer.games.hacan.state import Rules
from analyzer.kit import Refusal, Setting, Setup, SomeOf, Whole
from analyzer.kit.box_table import BoxTable

UNIT_COLUMNS = {
    "cost": Cost(),
    "combat": Whole(1, 10),
    "dice": Whole(0, 10),
    "move": Whole(1, 5),
    "limit": Limit(Whole(0, 99)),
}
RACE_COLUMNS = dict.fromkeys(UNITS, Whole(0, 30)) | {"pds": Whole(0, units.PDS_A_PLANET), "goods": Whole(0, 1000)}
UNIT_TABLE = BoxTable(units.TABLE, UNIT_COLUMNS, "a unit", {"space_dock": "dock", "infantry": "ground_force"})
RACE_TABLE = BoxTable(races.TABLE, RACE_COLUMNS | dict.fromkeys(races.AREAS, Whole(0, 12)), "a race", RACE_ALIASES)
PUBLIC = [name for number, name in enumerate(o.OBJECTIVES) if (o.STAGE_ONE | o.STAGE_TWO) >> number & 1]
# How many of each sort of objective a game needs.
NEEDED = {
    "Stage I": (o.STAGE_ONE, o.STAGE_ONE_CARDS),
    "Stage II": (o.STAGE_TWO, o.DECK_SIZE - o.STAGE_ONE_CARDS - 1),
    "secret": (o.SECRETS, 2),
}

SETTINGS = (
    Setting("units", UNIT_TABLE, {}, "Changes to the units, for every race."),
    Setting("race_sheets", RACE_TABLE, {}, "Changes to what a race starts with. The Hacan are one of them."),
    Setting("face_up_objectives", FaceUp(PUBLIC), 0, "The objectives that are face up from the start."),
    Setting(
        "banned_objectives",
        SomeOf([name for name in o.OBJECTIVES if name != "Imperium Rex"]),
        [],
        "The objectives that are left in the box.",
    ),
)


def prepare(setup: Setup, rules: Rules) -> None:
    table = UNIT_TABLE.whole(setup["units"])
    write_units(table, rules)
    for sheet, (race, row) in enumerate(RACE_TABLE.whole(setup["race_sheets"]).items()):
        check_forces(race, row, table)
        start = rules.starts[sheet]
        for unit, name in enumerate(UNITS):
            start.units[unit] = row[name]
        for area, name in enumerate(races.AREAS):
            start.counters[area] = row[name]
        start.goods = row["goods"]
    write_objectives(setup, rules)


def write_units(table: Mapping[str, Mapping[str, Any]], rules: Rules) -> None:
    if table["dock"]["limit"] == 0:
        raise Refusal("every race starts with a dock.", "give docks a limit of at least 1.", settings=["units"])
    for unit, row in enumerate(table.values()):
        rules.units.cost[unit] = math.ceil(row["cost"]) if unit == units.DOCK else row["cost"]
        rules.units.limit[unit] = units.UNLIMITED if row["limit"] is None else row["limit"]
        if unit != units.DOCK:
            rules.units.move[unit] = row.get("move", 0)
            rules.units.combat[unit] = rules.table.value[unit] = row["combat"]
            rules.units.dice[unit] = rules.table.dice[unit] = row["dice"]
    rules.table.barrage_dice = 2


def check_forces(race: str, row: Mapping[str, int], table: Mapping[str, Mapping[str, Any]]) -> None:
    """Else the rules would quietly destroy what does not fit."""

    def refusal(cause: str, fix: str) -> Refusal:
        return Refusal(f"{race} would start with {cause}.", fix, settings=["race_sheets", "units"])

    for unit in UNITS:
        if (limit := table[unit]["limit"]) is not None and row[unit] > limit:
            fix = f"raise units.{unit}.limit, or lower race_sheets.{race}.{unit}."
            raise refusal(f"{row[unit]} of the unit {unit}, but its limit is {limit}", fix)
    if race == "hacan" and not any(row[unit] for unit in UNITS):
        raise refusal("no units, and so be wiped out for ever", "give them at least one.")
    ships, supply = sum(row[ship] for ship in units.MOVES), row["fleet"] + (race == "letnev")
    if ships > supply:
        cause = f"{ships} ships, but its fleet supply allows {supply}"
        raise refusal(cause, f"raise race_sheets.{race}.fleet, or give it fewer ships.")
    if row["fighter"] > (room := CAPACITY * (row["carrier"] + row["war_sun"]) + units.DOCK_FIGHTERS):
        raise refusal(f"{row['fighter']} fighters, but has room for {room}", "give it fewer, or another carrier.")
    if (counters := sum(row[area] for area in races.AREAS)) > MOST_COUNTERS:
        raise refusal(f"{counters} command counters, but a race has only {MOST_COUNTERS}", "give it fewer.")


def write_objectives(setup: Setup, rules: Rules) -> None:
    face_up, names = setup["face_up_objectives"], ["face_up_objectives", "banned_objectives"]
    named, rules.revealed_at_start = ([], face_up) if isinstance(face_up, int) else (face_up, 0)
    if both := [name for name in named if name in setup["banned_objectives"]]:
        raise Refusal(f"“{both[0]}” is both face up and banned.", "take it off one list.", settings=names)
    rules.public_at_start = bits_of(map(o.OBJECTIVES.index, named))
    rules.banned_objectives = bits_of(map(o.OBJECTIVES.index, setup["banned_objectives"]))
    for sort, (cards, needed) in NEEDED.items():
        if (left := (cards & ~int(rules.public_at_start | rules.banned_objectives)).bit_count()) < needed:
            cause = f"that leaves {left} {sort} objective{'s' * (left != 1)} to deal, but a game needs {needed}."
            raise Refusal(cause, "name fewer.", settings=names)
