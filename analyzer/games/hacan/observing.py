"""The open facts of the board as numbers, for a learned player. The map reaches it only through the bot's plans."""

from analyzer.games.alliance.pieces import ALLY, BRIBES, GOODS, MISTRUST, NEUTRAL, POINTS
from analyzer.games.hacan.rules.table import round_of
from analyzer.games.hacan.state import HACAN, Rules, State
from analyzer.kit import Row, count_bits, rule
from analyzer.kit.hints import as_pointer

SHARED = ("round", "I am the ally", "my rival is the ally", "I speak", "the Hacan choose", "objectives", "Hacan goods")
OF_A_PLAYER = ("points", "goods", "mistrust", "bribes")
OF_A_RACE = ("planets", "ready planets", "docks", "fleets", "technologies", "pool", "strategy", "supply", "passed")
OBSERVATIONS = (
    *SHARED,
    *(f"{part}, {whose}" for part in OF_A_PLAYER for whose in ("mine", "my rival's", "my lead")),
    *(f"{part}, {whose}" for whose in ("mine", "my rival's", "the Hacan's") for part in OF_A_RACE),
)


@rule
def observe(table: State, book: Rules, player: int, numbers: Row[float]) -> None:
    state = as_pointer(table)
    facts = state.alliance.facts
    numbers[0], numbers[1], numbers[2] = round_of(state), facts[ALLY] == player, facts[ALLY] not in (player, NEUTRAL)
    numbers[3], numbers[4] = state.alliance.speaker == player, state.chooser == HACAN
    numbers[5], numbers[6], at = state.revealed, state.hacan_goods, 7
    for fact in (POINTS, GOODS, MISTRUST, BRIBES):
        numbers[at], numbers[at + 1] = facts[fact + player], facts[fact + 1 - player]
        numbers[at + 2] = numbers[at] - numbers[at + 1]
        at += 3
    for place in range(3):
        race = state.races[HACAN if place == 2 else player ^ place]
        numbers[at], numbers[at + 1] = count_bits(race.planets), count_bits(race.planets & state.ready)
        numbers[at + 2], numbers[at + 3] = count_bits(race.planets & state.docks), count_bits(race.fleets)
        numbers[at + 4], numbers[at + 8] = count_bits(race.technologies), race.passed
        for counter in range(3):
            numbers[at + 5 + counter] = race.counters[counter]
        at += 9
