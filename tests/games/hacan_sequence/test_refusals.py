import pytest

import analyzer

FIRST = "game: hacan-sequence\nsteps:\n  - {player: 1, do: empire}\n"


def refusal(desk, line_4, *options):
    done = desk.command("run", desk.write(f"{FIRST}{line_4}\n"), "--no-report", *options)
    assert (done.exit_code, done.stdout) == (2, "")
    return " ".join(done.stderr.split())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("  - {player: 1, do: brib}", "did you mean bribe?"),
        ("  - {player: 3, do: bribe}", "1 or 2"),
        ("  - {player: 1, do: bribe, chanse: 5%}", "did you mean chance?"),
        ("  - {do: bribe}", "step 2 needs player"),
        ("  - bribe", "who does what"),
        ("  - {player: 1, do: income}", "needs amount"),
        ("  - {player: 1, do: income, amount: -1}", "out of range"),
        ("  - {player: 1, do: bribe, amount: 3}", "only with do: income"),
        ("  - {player: 1, do: bribe, if: mistrsut > 1}", "did you mean mistrust?"),
        ("  - {player: 1, do: bribe, if: 1 / 0}", "divides by zero"),
        ("  - {player: 1, do: raid, hacan: 2 crusier, enemy: dreadnought}", "did you mean cruiser?"),
        ("  - {player: 1, do: raid, hacan: none, enemy: dreadnought}", "no ship"),
        ("  - {player: 1, do: bribe, chance: 120%}", "100%"),
        ("  - {player: 1, do: bribe, chance: 50% + 60%}", "100%"),
        ("  - {player: 1, do: bribe, chance: -5%}", "100%"),
        ("rules: {foil_chance: 10}", "did you mean 10%?"),
        ("rules: {bribe_cost: 4 + mistrst}", "did you mean mistrust?"),
        ("start: {mistrust: [5, 0]}", "mistrust_cap is 4"),
        ("start: {trade_goods: [1, 2, 3]}", "each of the two players"),
        ("rounds: 201", "1 to 200"),
    ],
)
def test_a_refusal_has_the_line_and_the_fix(desk, line, words):
    said = refusal(desk, line)
    assert said.startswith("mine.yaml:4: ")
    assert words in said


@pytest.mark.parametrize(
    ("typed", "meant", "hint"),
    [
        ("  - {player: 2, do: empire, if: ! allied}", "if: not allied", "not"),
        ("  - if: ! allied\n    player: 2\n    do: empire", "if: not allied", "not"),
        ("  - {player: 2, do: empire, chance: min(round, 30%)}", "chance: 'min(round, 30%)'", "quotes"),
        ("  - {player: 2, do: empire, chance: 0,1}", "chance: 10%", "0.1"),
    ],
)
def test_what_yaml_misreads_is_never_another_value(desk, typed, meant, hint):
    def solved(step):
        return analyzer.run(desk.write(f"{FIRST}{step}\n"), exact=True).results[0].metrics

    try:
        found = solved(typed)
    except analyzer.ScenarioError as error:
        assert (error.problems[0].place.line, hint in error.problems[0].fix) == (4, True)
    else:
        assert found == solved(f"  - {{player: 2, do: empire, {meant}}}")


@pytest.mark.parametrize("options", [[], ["--exact"]], ids=["sampled", "exact"])
def test_division_by_zero_in_play_has_the_line_of_its_rule(desk, options):
    said = refusal(desk, "rules: {revert_chance: 1 / (3 - round)}", *options)
    assert "mine.yaml:4: in play, revert_chance divides by zero" in said


def test_division_by_zero_in_play_names_its_step(desk):
    assert "in play, step 2.amount divides by zero" in refusal(desk, "  - {player: 1, do: income, amount: 6 / points}")


def test_division_by_zero_in_play_has_the_line_of_its_step(desk):
    assert "mine.yaml:4: in play" in refusal(desk, "  - {player: 1, do: income, amount: 6 / points}")


def test_an_exact_job_past_its_memory_suggests_sampling(desk):
    incomes = [f"  - {{player: {p}, do: income, amount: {n}, chance: 50%}}" for p in (1, 2) for n in (1, 37, 1000)]
    said = refusal(desk, "\n".join([*incomes, "rounds: 200"]), "--exact", "--memory", "64MB")
    assert "too large to work out exactly" in said
    assert "sample it instead" in said
