"""A race's home system and starting forces."""

from analyzer.games.battle import pieces as p
from analyzer.games.hacan.box import races
from analyzer.games.hacan.box.units import BUILT_TYPES
from analyzer.games.hacan.hexes import ARRETZE, HOME
from analyzer.games.hacan.rules.arms import refit
from analyzer.games.hacan.rules.fleets import claim, settle
from analyzer.games.hacan.rules.galaxy import lay_tile
from analyzer.games.hacan.rules.planets import best_planet, hand_over, home_planets
from analyzer.games.hacan.state import HACAN, Rules, State, Units
from analyzer.kit import members, rule


@rule
def settle_home(state: State, rules: Rules, who: int) -> None:
    race = state.races[who]
    race.abilities, race.technologies = 1 << race.sheet, races.STARTING_TECHNOLOGIES[race.sheet]
    copy_units(rules.units, race.units)
    refit(race)
    lay_tile(state, HOME + who, races.HOME_TILE[race.sheet])
    for planet in members(home_planets(state, who)):
        hand_over(state, planet, who)
    field_starting_forces(state, rules, who)


@rule
def copy_units(box: Units, sheet: Units) -> None:
    for unit in range(BUILT_TYPES):
        sheet.cost[unit], sheet.limit[unit] = box.cost[unit], box.limit[unit]
    for unit in range(p.UNIT_TYPES):
        sheet.move[unit], sheet.combat[unit], sheet.dice[unit] = box.move[unit], box.combat[unit], box.dice[unit]


@rule
def field_starting_forces(state: State, rules: Rules, who: int) -> None:
    """Everything stands on the planet with the dock, but for one ground force on each other planet."""
    race, home = state.races[who], state.systems[HOME + who]
    units = rules.starts[race.sheet].units
    for area in range(3):
        race.counters[area] = rules.starts[race.sheet].counters[area]
    capital = ARRETZE if who == HACAN else best_planet(state, home.planets)
    state.docks |= 1 << capital
    state.planets[capital].troops = units[p.GROUND_FORCE]
    for planet in members(home.planets & ~(1 << capital)):
        state.planets[planet].troops = int(state.planets[capital].troops > 1)
        state.planets[capital].troops -= state.planets[planet].troops
    state.planets[capital].pds = units[p.PDS]
    claim(state, who, HOME + who)
    for ship in range(p.SHIP_TYPES):
        home.fleet.units[ship] = units[ship]
    settle(state, HOME + who)
