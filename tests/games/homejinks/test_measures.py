"""Every measure of a compiled run, against counts made from the oracle's record of the very same games."""

from collections import Counter, defaultdict
from itertools import pairwise

import pytest

import analyzer
from analyzer.games.homejinks.pieces import VERBS
from analyzer.kit import new_dice
from analyzer.kit.dice import TURN_STRETCH
from analyzer.kit.noise import noise, scale
from tests.games.homejinks.board import cell_of
from tests.games.homejinks.lockstep import play_both

GAMES, SEED = 60, 5


def replay(cell, rules, game):
    """The game that the engine's random players play: their picks come from a stream of their own."""
    key, picks = noise(new_dice(SEED, game).key, -1), Counter()

    def pick(count, turn):
        picks[turn] += 1
        return scale(noise(key, turn * TURN_STRETCH + picks[turn]), count)

    return play_both(cell, rules, game, pick, SEED)


def count_game(oracle, choices):
    seats, result = range(oracle.seats), oracle.result()
    won = result in seats
    counts = {"nobody_wins": result == "nobody", "unfinished": result == "unfinished", "length": oracle.turns}
    for seat in seats:
        counts[f"seat{seat + 1}_wins"] = result == seat
        counts[f"seat{seat + 1}_score"] = result == seat if won else 1 / oracle.seats

    ending = oracle.exits[-1][1] if len(oracle.alive()) < 2 else None
    counts |= {"ends_by_capture": ending == "attack", "ends_by_catastrophe": ending == "catastrophe"}
    if oracle.seats > 2:
        turn, _, first = oracle.exits[0] if oracle.exits else (0, "", [])
        counts |= {f"seat{seat + 1}_out_first": seat in first for seat in seats}
        if first and oracle.seats - len(first) > 1:
            counts["wait"] = oracle.turns - turn

    leaders = [pips.index(max(pips)) for pips in oracle.history if pips.count(max(pips)) == 1]
    counts["lead_changes"] = sum(earlier != later for earlier, later in pairwise(leaders))
    if won:
        counts["winner_deficit"] = max(max(pips) - pips[result] for pips in oracle.history)
        counts["comebacks"] = counts["winner_deficit"] > 0

    counts["choices"] = len(choices)
    counts["forced_turns"] = oracle.turns - len({turn for turn, options, _ in choices if len(options) > 1})
    for verb in VERBS:
        counts[f"{verb}_offers"] = sum(any(option[0] == verb for option in options) for _, options, _ in choices)
        counts[f"{verb}_uses"] = sum(taken[0] == verb for _, _, taken in choices)
    return counts


def figures_from(counted, seats):
    totals = {name: sum(values) for name, values in counted.items()}
    figures = {name: totals[name] / len(values) for name, values in counted.items()}
    figures["no_choice"] = totals["forced_turns"] / totals["length"]
    for verb in VERBS:
        figures[f"{verb}_offered"] = totals[f"{verb}_offers"] / totals["choices"]
        if totals[f"{verb}_offers"]:
            figures[f"{verb}_taken"] = totals[f"{verb}_uses"] / totals[f"{verb}_offers"]
    wins = [totals[f"seat{seat + 1}_wins"] for seat in range(seats)]
    return figures | {f"seat{seat + 1}_share_of_wins": wins[seat] / sum(wins) for seat in range(seats)}


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (2, {"max_turns": 50}),
        (2, {"max_turns": 15, "at_limit": "most_pips", "sacrifice": "never", "start": [["small"], ["medium"]]}),
        (3, {"max_turns": 50, "sacrifice": "as_well", "must_act": True}),
        (4, {"max_turns": 40, "trios": 4, "home": "shared", "catastrophes": "forced"}),
    ],
)
def test_every_measure_equals_an_independent_count(seats, rules):
    cell, counted = cell_of(seats, **rules), defaultdict(list)
    for game in range(GAMES):
        for name, value in count_game(*replay(cell, rules, game)).items():
            counted[name].append(value)

    (result,) = analyzer.run("homejinks", rules=rules, seats=seats, players="random", games=GAMES, seed=SEED).results
    assert {name: figure.value for name, figure in result.metrics.items()} == pytest.approx(
        figures_from(counted, seats)
    )
    for name in ["length", "lead_changes", "winner_deficit", *["wait"] * (seats > 2)]:
        shares = {value: count / len(counted[name]) for value, count in Counter(counted[name]).items()}
        assert result.distributions[name] == pytest.approx(shares)
