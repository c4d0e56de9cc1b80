import math

import pytest

import analyzer

GAMES = 40_000
BATTLES = {
    "every step in space": {
        "attacker": "ws, dn, damaged dn, cv, ca, 2 dd, 4 ff, 7 gf, pds",
        "defender": "3 dn, 2 cv, 2 ca, 2 dd, 5 ff, 2 pds",
        "attacker_mods": "mentak assault_cannon xxcha",
        "defender_mods": "nebula graviton_laser_system jol_nar",
        "attacker_loss_order": "carrier, destroyer, cruiser",
        "damage_counts": True,
    },
    "invasion": {
        "attacker": "ws, dn, 4 gf",
        "defender": "6 gf, 2 pds",
        "ground": True,
        "attacker_mods": "l1z1x graviton_negator",
        "defender_mods": "magen xxcha",
    },
    "retreat": {"attacker": "3 ca", "defender": "dn, 2 ff", "max_rounds": 2},
    "stalemate": {"attacker": "ca, cv", "defender": "2 cv, pds", "carrier_dice": 0, "attacker_loss_order": "ca"},
    "nobody there": {"attacker": "none", "defender": "pds"},
}


@pytest.mark.parametrize("battle", BATTLES.values(), ids=BATTLES)
def test_sampled_figures_agree_with_exact_ones(battle):
    exact, sampled = analyzer.battle(**battle), analyzer.battle(**battle, games=GAMES, seed=3)
    assert (exact.method, sampled.method) == ("exact", "sample")
    truth, seen = exact.results[0], sampled.results[0]
    assert seen.metrics.keys() == truth.metrics.keys()

    def close(share, chance):
        return abs(share - chance) <= 4.5 * math.sqrt(max(chance * (1 - chance), 0) / GAMES) + 2 / GAMES

    for name, figure in seen.metrics.items():
        if exact.about.measures[name].share:
            assert close(figure.value, truth.metrics[name].value), name
        else:
            assert abs(figure.value - truth.metrics[name].value) <= figure.high - figure.low + 1e-9, name
    for name, chances in truth.distributions.items():
        assert all(close(seen.distributions[name].get(value, 0), chance) for value, chance in chances.items()), name


def test_variants_meet_the_same_dice_after_an_extra_volley():
    # The PDS roll but can never hit, so the rounds must go just as before.
    variants = {"harmless": {"defender": "dn, dd, 2 pds", "pds_value": 20}}
    base, variant = analyzer.battle("3 ca", "dn, dd", games=2_000, variants=variants).results
    assert variant.distributions == base.distributions


def test_a_battle_too_large_to_work_out_can_be_sampled():
    fleet = "100 ws, 100 dn, 100 dd, 100 ff"
    with pytest.raises(analyzer.ScenarioError, match=r"(?s)too large.*method: sample"):
        analyzer.battle(fleet, fleet)
    metrics = analyzer.battle(fleet, fleet, games=400).results[0].metrics
    assert metrics["attacker_wins"].value == pytest.approx(metrics["defender_wins"].value, abs=0.15)
    assert metrics["attacker_costly"].value == 1
