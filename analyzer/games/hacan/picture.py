"""The table, for a replay: the map, and a sheet for each race."""

from analyzer.games.alliance.pieces import ALLY, MISTRUST, NEUTRAL
from analyzer.games.battle import pieces as p
from analyzer.games.hacan.box import action_cards, domains, objectives, technologies, tiles
from analyzer.games.hacan.hexes import GATE, HACAN_HOME, HEXES, HOME, among
from analyzer.games.hacan.rules.goods import goods
from analyzer.games.hacan.rules.table import leader, points
from analyzer.games.hacan.state import FACE_UP, HACAN, NO_ONE, Rules, State
from analyzer.games.hacan.words import race_name, system_name
from analyzer.kit import Area, Line, members

LINE = 19  # letters
LETTERS = ("WS", "Dr", "Ca", "Cr", "De", "F", "G", "P")
OWNERS = "●◆★○"  # seat 1, seat 2, the Hacan and nobody
KEY = (
    "WS war sun, Dr dreadnought, Ca carrier, Cr cruiser, De destroyer, F fighter, G ground force, P PDS, ■ dock. "
    "A planet shows its owner's sign, or ○ for nobody, and its resources/influence. ? is a face-down domain counter, "
    "and ! a harmful one. On a small map, ⌂ is a home and ▲3 a fleet of three ships."
)


def picture(state: State, rules: Rules) -> list[Area]:
    shown = ", ".join(f"“{objectives.OBJECTIVES[objective]}”" for objective in members(state.public))
    board = [hex_of(state, system) for system in range(len(HEXES))]
    return [
        *board,
        *(sheet_of(state, who) for who in range(3)),
        Area("Objectives", text=shown if state.public else "None yet"),
        Area("Key", text=KEY),
    ]


def view(state: State, rules: Rules, seat: int) -> list[Area]:
    """The picture shows nothing hidden, so a seat's view only adds what that seat alone knows."""
    lines = [f"Secret objective: {objectives.OBJECTIVES[state.races[seat].secret]}"]
    led = [who for who in range(3) if leader(state, who) == seat]
    for who, race in enumerate(state.races):
        seen = race.hand.size if who in led else race.hand.shown
        if seen:
            cards = ", ".join(action_cards.CARDS[race.hand.cards[place]] for place in range(seen))
            lines.append(f"{race_name(state, who)} hold: {cards}")
    for number in members(state.all_planets):
        planet = state.planets[number]
        if planet.domain and planet.seen != FACE_UP and among(planet.seen, seat):
            lines.append(f"On {tiles.PLANETS[planet.card]}: {domains.DOMAINS[planet.domain]}")
    return [*picture(state, rules), Area("What you know", text=". ".join(lines) + ".", seat=seat)]


def hex_of(state: State, system: int) -> Area:
    place, lines, tokens = state.systems[system], [], []
    resident = system - HOME if HOME <= system <= HACAN_HOME else None
    if resident is not None:
        tokens.append(Line("⌂", resident))
    if system == HACAN_HOME:  # its planets never change hands
        ally = int(state.alliance.facts[ALLY])
        lines.append(Line(standing_of(state, HACAN), None if ally == NEUTRAL else ally))
        tokens += [Line(f"+{OWNERS[ally]}", ally)] * (ally != NEUTRAL)
    for number in members(place.planets):
        planet = state.planets[number]
        owner = None if planet.owner == NO_ONE else int(planet.owner)
        counter = "" if not planet.domain else " !" if planet.seen == FACE_UP else " ?"
        units = f" {planet.troops}G" * int(planet.troops > 0) + f" {planet.pds}P" * int(planet.pds > 0)
        units += " ■" * int(among(state.docks, number))
        name = f"{OWNERS[planet.owner]} {tiles.PLANETS[planet.card]} {planet.resources}/{planet.influence}{counter}"
        tokens += [Line(OWNERS[planet.owner], owner)] * (system != HACAN_HOME)
        texts = [name + units] if len(name + units) <= LINE else [name, units.strip()]
        lines += [Line(text, owner) for text in texts if text]
    holder = None if place.holder == NO_ONE else int(place.holder)
    ships = [f"{place.fleet.units[unit]}{LETTERS[unit]}" for unit in range(p.UNIT_TYPES) if place.fleet.units[unit]]
    lines += [Line(" ".join([OWNERS[place.holder], *ships[at : at + 4]]), holder) for at in range(0, len(ships), 4)]
    wormholes = "".join(letter for bit, letter in enumerate("αβ") if among(place.wormholes, bit))
    name = "" if place.planets else system_name(state, system)
    title = f"{name if resident is None else f'{race_name(state, resident)} home'} {wormholes}".strip()
    tokens += [Line(f"▲{sum(place.fleet.units[ship] for ship in range(p.SHIP_TYPES))}", holder)] * bool(ships)
    shaded = system == GATE or among(state.asteroids | state.nebulae, system)
    return Area(title, at=HEXES[system], seat=holder, shaded=bool(shaded), lines=lines, tokens=tokens)


def standing_of(state: State, who: int) -> str:
    facts = state.alliance.facts
    if who == HACAN:
        return "Neutral" if facts[ALLY] == NEUTRAL else f"Allied with {race_name(state, facts[ALLY])}"
    return f"{points(state, who)} point{'s' * int(points(state, who) != 1)}"


def sheet_of(state: State, who: int) -> Area:
    race, speaker = state.races[who], ", speaker" * int(state.alliance.speaker == who)
    lines = [
        standing_of(state, who),
        *([] if who == HACAN else [f"Mistrust {state.alliance.facts[MISTRUST + who]}{speaker}"]),
        f"Trade goods {goods(state, who)}, action cards {race.hand.size}",
        "Pool {}, strategy {}, fleet {}".format(*race.counters),
    ]
    known = ", ".join(technologies.TECHNOLOGIES[known] for known in members(race.technologies))
    return Area(f"{OWNERS[who]} {race_name(state, who)}", text=known, seat=who, lines=[Line(line) for line in lines])
