"""Short ways to ask the dice game something."""

import math

import pytest

import analyzer

NO_LONE_ROLL = {"one": "1 given 1"}  # with this measure, a file needs the general solver


def exact(**keys):
    return analyzer.run({"game": "dice", **keys}, exact=True).results[0]


def figures(cell):
    return {name: figure.value for name, figure in cell.metrics.items()}


def odds(*steps, of="x", **keys):
    """The distribution of a formula after these steps, by the general solver."""
    return exact(steps=list(steps), measures={"it": of} | NO_LONE_ROLL, **keys).distributions["it"]


def value(*steps, **keys):
    (only,) = odds(*steps, **keys)
    return only


def assert_same(ours, theirs, why=""):
    values = sorted({*ours, *theirs})
    assert [ours.get(v, 0) for v in values] == pytest.approx([theirs.get(v, 0) for v in values], abs=1e-10), why


def assert_agrees(sampled, solved, name, counted=1.0):
    """Within 4.5 standard errors, taken from the exact distribution. `counted` is the least share of games."""
    shares, mean = solved.distributions[name], solved.metrics[name].value
    spread = math.sqrt(sum(share * (value - mean) ** 2 for value, share in shares.items()))
    error = spread / math.sqrt(counted * sampled.games)
    assert sampled.metrics[name].value == pytest.approx(mean, abs=4.5 * error + 1e-9), name
