"""The alliance, for a replay."""

from analyzer.games.alliance.pieces import ALLY, GOODS, MISTRUST, NEUTRAL, POINTS
from analyzer.games.hacan_sequence.play import Rules, State
from analyzer.kit import Area, Line

SHOWN = {"Trade goods": GOODS, "Mistrust": MISTRUST, "Empire points": POINTS}


def picture(state: State, rules: Rules) -> list[Area]:
    facts = state.alliance.facts
    ally = None if facts[ALLY] == NEUTRAL else int(facts[ALLY])
    areas = [Area("The Hacan", text="Neutral" if ally is None else f"Allied with player {ally + 1}", seat=ally)]
    for player in range(2):
        lines = [Line(f"{name} {facts[first + player]}") for name, first in SHOWN.items()]
        lines += [Line("Speaker")] * int(state.alliance.speaker == player)
        areas.append(Area(f"Player {player + 1}", seat=player, lines=lines))
    return areas
