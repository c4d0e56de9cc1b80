"""A battle in a player's words."""

from collections.abc import Iterable

from analyzer.games.battle import pieces as p
from analyzer.games.battle.pieces import UNITS, Rules, Side, State
from analyzer.kit import Area, Dice, narration, tell
from analyzer.kit.names import listing

OPENINGS = {
    p.PDS_AT_SHIPS: "PDS fire",
    p.MENTAK_SHOTS: "Mentak shots",
    p.ASSAULT_CANNON_SHOTS: "Assault Cannon",
    p.BARRAGE: "Barrage",
    p.BOMBARDMENT: "Bombardment",
    p.PDS_AT_INVADERS: "PDS fire",
}


def spoken(unit: str) -> str:
    return "PDS" if unit == "pds" else unit.replace("_", " ")


def in_words(units: Iterable[int], marked: Iterable[int]) -> str:
    entries = []
    for name, count, damaged in zip(UNITS, units, marked, strict=True):
        for number, state in ((count - damaged, ""), (damaged, "damaged ")):
            plural = "s" * (number != 1 and name != "pds")
            entries += [f"{number} {state}{spoken(name)}{plural}"] * (number > 0)
    return listing(entries, "and")


def forces(side: Side) -> str:
    return in_words(map(int, side.units), map(int, side.damaged))


@narration
def tell_fire(attacker: Side, defender: Side, step: int, on_attacker: int, on_defender: int, dice: Dice) -> None:
    """After the hits are taken. A step before the first round is told only if it hits."""
    if step in OPENINGS and not on_attacker + on_defender:
        return
    hits = f"attacker scores {on_defender} hit{'' if on_defender == 1 else 's'}, and the defender {on_attacker}"
    tell(dice, f"{OPENINGS[step]}: the {hits}." if step in OPENINGS else f"The {hits}.")
    for name, side, hit in (("attacker", attacker, on_attacker), ("defender", defender, on_defender)):
        if hit:
            tell(dice, f"The {name} is left with {forces(side)}.")


def picture(state: State, rules: Rules) -> list[Area]:
    return [Area("Attacker", text=forces(state.attacker)), Area("Defender", text=forces(state.defender))]
