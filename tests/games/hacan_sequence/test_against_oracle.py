"""Random scripts, settings and formulas, solved by the analyser and by the oracle."""

import random
from fractions import Fraction

import pytest

import analyzer
from tests.games.hacan_sequence.formulas import NAMES, formula
from tests.games.hacan_sequence.oracle import RAID, Oracle

DEEDS = ("income", "bribe", "bribe", "empire", "attack", "costly_raid", "raid")


def some_chance(chooser):
    (text, value), name = formula(chooser, 1), chooser.choice(NAMES)
    if chooser.random() < 0.3:
        percent = chooser.choice([0, 15, 60, 100])
        return f"{percent}%", lambda known: Fraction(percent, 100)
    return (
        f"40% + ({text}) / 7 - {name} / 9",
        lambda known: Fraction(2, 5) + value(known) / Fraction(7) - Fraction(known[name], 9),
    )


def some_amount(chooser):
    (text, value), name = formula(chooser, 1), chooser.choice(NAMES)
    if chooser.random() < 0.4:
        amount = chooser.randrange(5)
        return str(amount), lambda known: amount
    return f"min(5, 1 + ({text}) + {name} / 2)", lambda known: min(5, 1 + value(known) + Fraction(known[name], 2))


def some_step(chooser):
    step = {"player": chooser.choice([1, 2]), "do": chooser.choice(DEEDS)}
    step |= {"income": {"amount": some_amount(chooser)}, "raid": RAID}.get(step["do"], {})
    step |= {"if": formula(chooser, chooser.randrange(3))} if chooser.random() < 0.4 else {}
    return step | ({"chance": some_chance(chooser)} if chooser.random() < 0.3 else {})


def some_scenario(chooser):
    """Each formula in it is a pair: its text, and its function."""
    cap = chooser.randint(1, 4)
    rules = {name: some_amount(chooser) for name in ("bribe_cost", "foil_cost")}
    rules |= {f"{name}_chance": some_chance(chooser) for name in ("bribe", "foil", "empire", "revert")}
    rules |= {"empire_point": "on_success", "foil_covers": "any", "offence_at_cap": "blocks_decay"}
    rules |= {"mistrust_decay": chooser.choice([0, 2])}
    return {
        "rounds": chooser.randint(1, 4),
        "start": {
            "ally": chooser.choice(["none", 1, 2]),
            "speaker": chooser.choice([1, 2]),
            "mistrust": [chooser.randint(0, cap) for _ in range(2)],
            "trade_goods": [chooser.randint(0, 12) for _ in range(2)],
        },
        "steps": [some_step(chooser) for _ in range(chooser.randint(3, 7))],
        "rules": {name: value for name, value in rules.items() if chooser.random() < 0.5} | {"mistrust_cap": cap},
    }


def halves(data, half):
    if isinstance(data, dict):
        return {key: halves(value, half) for key, value in data.items()}
    if isinstance(data, list):
        return [halves(value, half) for value in data]
    return data[half] if isinstance(data, tuple) else data


@pytest.mark.parametrize("seed", range(120))
def test_every_exact_figure_is_the_oracles(seed):
    scenario = some_scenario(random.Random(seed))
    oracle = Oracle(**halves(scenario, 1))
    (result,) = analyzer.run({"game": "hacan-sequence", **halves(scenario, 0)}, exact=True).results
    found = {name: figure.value for name, figure in result.metrics.items()}
    assert found == pytest.approx({name: float(oracle.means[name]) for name in {*found, *oracle.means}}, abs=1e-9)
    lives = {age: float(share) for age, share in oracle.lives.items()}
    assert result.distributions.get("alliance_life", {}) == pytest.approx(lives, abs=1e-9)
