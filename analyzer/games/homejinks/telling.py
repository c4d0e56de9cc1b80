"""A move in a player's words, and the table as a picture."""

from string import ascii_uppercase as LETTERS

from analyzer.games.homejinks import pieces
from analyzer.games.homejinks.menu import meaning
from analyzer.games.homejinks.pieces import FACES, SIZES, Rules, State, ships_at, size_of, spot_of, system_of
from analyzer.kit import Area, Dice, Piece, narration, tell


@narration
def tell_choice(state: State, rules: Rules, verb: int, spot: int, other: int, dice: Dice) -> None:
    """Before the choice is carried out."""
    deed, face = deed_in_words(state, verb, spot, other), FACES[state.face]
    if state.phase == pieces.FREE_ACTION:
        tell(dice, f"Rolls {face}, {'but' if verb == pieces.SACRIFICE else 'and'} {deed}.")
    elif state.phase == pieces.PIP_ACTION:
        tell(dice, f"For a pip of the sacrifice, {'rolls' if rules.roll_per_pip else 'has'} {face}, and {deed}.")
    elif verb == pieces.PASS:
        tell(dice, "Triggers no catastrophe." if state.phase == pieces.CATASTROPHES else "Makes no sacrifice.")
    else:
        tell(dice, f"{deed[0].upper()}{deed[1:]}.")


def deed_in_words(state: State, verb: int, spot: int, other: int) -> str:
    size, system = SIZES[size_of(spot)], f"system {LETTERS[system_of(spot)]}"
    match verb:
        case pieces.SACRIFICE:
            return f"sacrifices a {size} ship in {system}"
        case pieces.CONSTRUCT:
            return f"constructs a {SIZES[pieces.smallest_in_stash(state)]} ship in {system}"
        case pieces.TRADE:
            return f"trades a {size} ship in {system} for a {SIZES[size_of(spot) + 1]} one"
        case pieces.MOVE:
            return f"moves a {size} ship from {system} to system {LETTERS[other]}"
        case pieces.DISCOVER:
            return f"moves a {size} ship from {system} to found a new system"
        case pieces.ATTACK:
            return f"takes over a {size} ship of seat {other + 1} in {system}"
        case pieces.CATASTROPHE:
            return f"triggers a catastrophe, which destroys the {ships_at(state.counts, spot)} {size} ships in {system}"
    return "does nothing" if state.menu.verbs > 1 << pieces.PASS else "can do nothing"


def label(state: State, rules: Rules, option: int) -> str:
    verb, spot, other = meaning(state, rules, option)
    if verb == pieces.PASS:
        return {pieces.CATASTROPHES: "trigger no catastrophe", pieces.MORE_SACRIFICES: "make no sacrifice"}.get(
            state.phase, "do nothing"
        )
    does, _, rest = deed_in_words(state, verb, spot, other).partition(" ")
    return f"{does.removesuffix('s')} {rest}"


@narration
def tell_elimination(seats: int, dice: Dice) -> None:
    for seat in range(pieces.MOST_SEATS):
        if seats >> seat & 1:
            tell(dice, f"Seat {seat + 1} has no ship left, and is out.")


def picture(state: State, rules: Rules) -> list[Area]:
    areas = [Area("Stash", [Piece(None, size + 1) for size in range(3) for _ in range(state.stash[size])])]
    systems = pieces.systems_of(pieces.occupied(state))
    for system in (system for system in range(pieces.LANE) if systems >> system & 1):
        ships = [
            Piece(seat, size + 1)
            for seat in range(rules.seats)
            for size in range(3)
            for _ in range(ships_at(state.fleets[seat].counts, spot_of(size, system)))
        ]
        crowded = pieces.systems_of(state.crowded) >> system & 1
        areas.append(Area(f"System {LETTERS[system]}", ships, "overpopulated" if crowded else ""))
    return areas


def view(state: State, rules: Rules, seat: int) -> list[Area]:
    """Nothing is hidden. A seat that is about to act needs to see its die too."""
    to_act = state.mover == seat and state.phase <= pieces.PIP_ACTION and state.alive & (state.alive - 1)
    left = f", with {state.pips_left} of the sacrifice's pips left" * int(state.phase == pieces.PIP_ACTION)
    return [*[Area("Your die", text=FACES[state.face] + left, seat=seat)] * bool(to_act), *picture(state, rules)]
