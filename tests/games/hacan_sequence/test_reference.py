"""Against figures that were computed independently: see tests/reference/README.md."""

import json
import math
from pathlib import Path

import pytest

import analyzer

FOLDER = Path(__file__).parents[2] / "reference" / "sequences"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("shipped", [False, True], ids=["reference", "shipped"])
def test_exact_figures(name, shipped):
    metrics = analyzer.run(Path(name).stem if shipped else FOLDER / name, exact=True).results[0].metrics
    for measure, value in EXPECTED[name].items():
        assert metrics[measure].low == metrics[measure].value == metrics[measure].high
        assert metrics[measure].value == pytest.approx(value, abs=1e-9), measure


def test_the_default_script_is_empire_against_bribes():
    default, named = (analyzer.run(name, rounds=10, exact=True) for name in ("hacan-sequence", "empire-against-bribes"))
    assert default.results[0].metrics == named.results[0].metrics


@pytest.mark.parametrize("name", EXPECTED)
def test_every_sampled_figure_is_near_the_exact_one(name):
    exact, sampled = (analyzer.run(FOLDER / name, games=200_000, exact=exact).results[0] for exact in (True, False))
    assert sampled.metrics.keys() == exact.metrics.keys()
    for measure, figure in sampled.metrics.items():
        error = (figure.high - figure.low) / 2 / 1.96
        assert figure.value == pytest.approx(exact.metrics[measure].value, abs=4.5 * error + 1e-9), measure


def test_intervals_hold_the_truth_nineteen_times_in_twenty():
    runs, path = 300, FOLDER / "mistrust-spiral.yaml"
    truth = analyzer.run(path, exact=True).results[0].metrics
    samples = [analyzer.run(path, games=2_000, seed=seed, threads=1).results[0].metrics for seed in range(runs)]
    for name in ("rounds_allied1", "spent1", "breaks", "neutral", "mistrust2", "price1", "alliance_life"):
        held = sum(sample[name].low <= truth[name].value <= sample[name].high for sample in samples)
        assert held / runs == pytest.approx(0.95, abs=3.5 * math.sqrt(0.95 * 0.05 / runs)), name
