"""Sweeps, and the rankings of readings and levers."""

import pytest

import analyzer

QUICK = {"players": "random", "games": 300}


def test_each_cell_is_what_a_run_with_those_rules_gives():
    results = analyzer.sweep("homejinks", {"die.red": "2..3", "die.blue": [0, 4]}, die={"green": 2}, **QUICK)
    alone = analyzer.run("homejinks", die={"green": 2, "red": 3, "blue": 0}, **QUICK).results[0]
    assert [cell.name for cell in results.results][::3] == ["base", "die.red=3, die.blue=0"]
    assert (results.results[3].rules, results.results[3].metrics) == (alone.rules, alone.metrics)


def test_a_large_sweep_keeps_the_same_main_figures():
    many, few = (analyzer.sweep("homejinks", f"max_turns=10..{last}", **QUICK).results[2] for last in (50, 11))
    assert many.metrics.items() < few.metrics.items()
    assert many.change["length"] == few.change["length"]


def test_a_combination_that_cannot_be_played_leaves_a_gap():
    results = analyzer.sweep("homejinks", ["trios=2,3", "seats=2,3"], **QUICK)
    (gap,) = results.sweep.unplayable
    assert (gap.name, len(results.results)) == ("trios=2, seats=3", 4)
    assert "only 2 exist" in gap.cause


def test_run_answers_variants_and_the_sweep_and_sweep_only_its_own():
    scenario = {"game": "battle", "variants": {"v": {"ground": "no"}}, "sweep": {"max_rounds": "1..2"}}
    assert [cell.name for cell in analyzer.run(scenario).results] == ["base", "v", "max_rounds=1", "max_rounds=2"]
    assert [cell.name for cell in analyzer.sweep(scenario, "cruiser_dice=2").results] == ["base", "cruiser_dice=2"]


def test_a_habit_varies_without_changing_who_plays():
    cell = analyzer.sweep("homejinks", "players.mistakes=10%", players=["random", "greedy"], games=10).results[1]
    assert [(player["play"], player["mistakes"]) for player in cell.players] == [("random", 0.1), ("greedy", 0.1)]


def tried(results):
    return {
        each.setting: [(other.value, bool(other.cell)) for other in each.alternatives]
        for each in results.ranking.settings
    }


def test_readings_leave_house_rules_out():
    assert tried(analyzer.readings("homejinks", **QUICK)) == {
        "must_act": [("yes", True)],
        "sacrifice": [("as_well", True)],
        "sacrifices_per_turn": [("2", True), ("3", True)],
        "sacrifice_roll": [("once", True), ("turn", True)],
    }


def test_a_reading_that_matters_ranks_above_one_that_does_nothing():
    first, *_, last = analyzer.readings("mistrust-spiral", exact=True).ranking.settings
    assert (first.matters, last.matters, last.effect) == (True, False, 0)
    assert first.effect > 0


def test_levers_step_formulas_chances_and_parts():
    results = analyzer.levers("hacan-sequence", rounds=3, revert_chance="2%", foil_cost="round > 1", games=300)
    steps = tried(results)
    assert steps["bribe_cost"] == [("4 + mistrust - 1", True), ("4 + mistrust + 1", True)]
    assert steps["foil_cost"][1] == ("(round > 1) + 1", True)
    assert steps["revert_chance"] == [("0%", True), ("7%", True)]
    assert steps["bribe_chance"] == [("95%", True), ("105%", False)]
    assert steps["start.trade_goods.2"] == [("0", True), ("2", True)]
    assert "start.speaker" not in steps


def test_levers_are_ranked_by_their_effect_on_the_main_measure():
    results = analyzer.levers("battle", targets={"defender_resources_lost": "below 1"})
    cells, top = {cell.name: cell for cell in results.results}, results.ranking.settings[0]
    changes = {name: abs(cell.change["defender_resources_lost"].value) for name, cell in cells.items() if cell.change}
    assert max(changes, key=changes.get).startswith(f"{top.setting}=")
    assert top.effect == max(changes.values())


def test_a_game_with_no_readings_says_so():
    with pytest.raises(analyzer.ScenarioError, match="no setting as a reading"):
        analyzer.readings("pig")


def test_levers_step_the_seats_but_do_not_rank_them_by_a_seats_score():
    ranked = {setting.setting: setting for setting in analyzer.levers("homejinks", games=300).ranking.settings}
    assert [(each.value, each.cell) for each in ranked["seats"].alternatives] == [("1", None), ("3", "seats=3")]
    assert ranked["seats"].effect == 0
