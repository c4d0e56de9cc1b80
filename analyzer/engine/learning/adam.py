"""One step of learning, by Adam (Kingma and Ba, 2015). It is the same for every game, so it is compiled once.

Adam works on weights for standardised numbers. Play works on the numbers as they come, with the means and spreads
folded into the weights, so that it can pass over every input that is at its usual value.
"""

import math
from typing import Any

import numpy as np

from analyzer.engine.bots.layout import BIAS, LEAST_RESULT_SPREAD, LEAST_SPREAD, MEAN, SPREAD, USUAL, VALUE
from analyzer.engine.bots.learner import COUNT, SHARDS, SQUARES, TOTAL
from analyzer.engine.jit.compiler import unchecked
from analyzer.engine.lanes import WIDTH
from analyzer.kit import inline_rule

FIRST_DECAY, SECOND_DECAY, STEADYING = np.float32(0.9), np.float32(0.999), np.float32(1e-3)
ONE = np.float32(1)
TRICKLE = np.float32(1e-12)  # else an unused row's averages would shrink until the processor slows down over them


@unchecked
def improve(
    standard: Any,
    firsts: Any,
    seconds: Any,
    weights: Any,
    norms: Any,
    parents: Any,
    gradient: Any,
    moments: Any,
    step: int,
    rate: float,
    drift: float,
) -> None:
    """Empties `gradient` and `moments`, which have a part for each shard. The norms move `drift` of the way."""
    rows = len(parents)
    for shard in range(1, SHARDS):
        for row in range(rows):
            source = shard * rows + row
            if moments[source, COUNT]:
                for lane in range(WIDTH):
                    gradient[row, lane] += gradient[source, lane]
                    gradient[source, lane] = 0
                for moment in range(3):
                    moments[row, moment] += moments[source, moment]
                    moments[source, moment] = 0
    pace, warm = np.float32(rate / (1 - 0.9**step)), np.float32(1 / (1 - 0.999**step))
    for row in range(rows):
        parent = row if parents[row] < 0 else parents[row]
        offset, size = np.float32(norms[row, MEAN] - norms[row, USUAL]), np.float32(1 / norms[row, SPREAD])
        offset, size = (np.float32(0), ONE) if parent == row else (offset, size)
        constant = standard[row, 0]
        for lane in range(WIDTH):
            slope = (gradient[row, lane] - offset * gradient[parent, lane]) * size + TRICKLE
            first = firsts[row, lane] = FIRST_DECAY * firsts[row, lane] + (ONE - FIRST_DECAY) * slope
            second = seconds[row, lane] = SECOND_DECAY * seconds[row, lane] + (ONE - SECOND_DECAY) * slope * slope
            standard[row, lane] += pace * first / (np.sqrt(second * warm) + STEADYING)
        if parent == BIAS:  # the first hidden unit stays 1
            standard[row, 0] = constant
    follow(norms, moments, VALUE, moments[VALUE, COUNT], LEAST_RESULT_SPREAD, drift)
    for row in range(rows):
        if parents[row] >= 0:
            follow(norms, moments, row, moments[parents[row], COUNT], LEAST_SPREAD, drift)
    for row in range(rows):
        for lane in range(WIDTH):
            gradient[row, lane], weights[row, lane] = 0, standard[row, lane]
        moments[row, COUNT] = moments[row, TOTAL] = moments[row, SQUARES] = 0
        if parents[row] >= 0:  # its parent came before it
            offset, size = np.float32(norms[row, MEAN] - norms[row, USUAL]), np.float32(1 / norms[row, SPREAD])
            for lane in range(WIDTH):
                weights[row, lane] *= size
                weights[parents[row], lane] -= offset * weights[row, lane]


@inline_rule
def follow(norms: Any, moments: Any, row: int, count: float, least: float, drift: float) -> None:
    """The moments are of the gaps from the usual value, in so many cases."""
    if count:
        gap, squares = moments[row, TOTAL] / count, moments[row, SQUARES] / count
        spread = max(math.sqrt(max(squares - gap * gap, 0.0)), least)
        norms[row, MEAN] += drift * (norms[row, USUAL] + gap - norms[row, MEAN])
        norms[row, SPREAD] += drift * (spread - norms[row, SPREAD])
        norms[row, USUAL] = np.floor(norms[row, MEAN] + 0.5)


def standardised(weights: Any, norms: Any, parents: Any) -> Any:
    """The weights that `improve` would fold into these."""
    standard, children = weights.astype(np.float64), np.flatnonzero(parents >= 0)
    np.add.at(
        standard, parents[children], (norms[children, MEAN] - norms[children, USUAL])[:, None] * weights[children]
    )
    standard[children] *= norms[children, SPREAD, None]
    return standard.astype(np.float32)
