"""Bad input names the file, the line, the cause and the fix."""

import pytest

from analyzer import ScenarioError
from analyzer.scenario.reader import load_scenario


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("rules:\n  atack: size", 3, "did you mean attack?"),
        ("rules:\n  attack: sise", 3, "did you mean size?"),
        ("trios: 4", 2, "move it under rules"),
        ("rules:\n  attacker: 2 cruiser", 3, "belongs to the game battle"),
        ("rules:\n  games: 5", 3, "move it out of rules"),
        ("rules:\n  trios: 3\n  Trios: 4", 4, "also on line 3"),
        ("rules:\n  trios: 4\nrules:\n  home: shared", 4, "also on line 2"),
        ("rules:\n  trios: 4\n\thome: shared", 4, "spaces, not tabs"),
        ("rules:\n  attack: ! pips", 3, "Write not"),
        ("targets: {length: >5}", 2, "above 5%"),
        ("targets:\n  unfinished: >5", 3, "did you mean 5%?"),
        ("targets:\n  length: below 1.000", 3, "1000 or 1."),
        ("targets:\n  length: [1,000,2,000]", 3, "which commas"),
        ("targets:\n  lenght: below 5", 3, "did you mean length?"),
        ("players: {mistakes: 10}", 2, "did you mean 10%?"),
        ("players: [greedy, mistakes: 10%]", 2, "braces"),
        ("players: 3", 2, "write seats: 3"),
        ("players: [random, greedy]\nvariants:\n  a: {seats: 3}", 4, "list the players too"),
        ("seats: 4", 2, "set trios: 4"),
        ("rules:\n  die: {green: 0, blue: 0, yellow: 0, red: 0, black: 0, wild: 0}", 3, "every face of die"),
        ("variants:\n  a:\n    attack: pips / (target - 1)", 4, "divides by zero"),
        ("variants:\n  a: {games: 5}", 3, "cannot change games"),
        ("variants:\n  a: &a {rules: *a}", 3, "refers to nothing"),
        ("games: 1,000,000,000,001", 2, "1 to 1,000,000,000,000"),
        ("games: 1000,000", 2, "groups of three"),
        ("games: 100,00", 2, "groups of three"),
        ("sweep:\n  max_turns: [1,500,2,500]", 3, "which commas"),
        ("sweep:\n  max_turns: [100,200, 300]", 3, "which commas"),
        ("rules:\n  start.3: [large]", 3, "no item '3'"),
        ("rules:\n  trios.1: 4", 3, "trios is a mapping"),
        ("rules:\n  die: {red: 2}\n  die.red: 3", 4, "also on line 3"),
        ("---\ngame: homejinks", 3, "second scenario"),
        ("\x00", 2, "plain text"),
    ],
)
def test_line_cause_and_fix(desk, text, line, words):
    message = desk.refusal(text)
    assert message.startswith(f"mine.yaml:{line}: ")
    assert words in message
    assert "\nFix: " in message


def test_every_problem_is_listed_at_once(desk):
    message = desk.refusal("games: lots\nplayers: clever\nrules:\n  trios: 99\ntargets:\n  fun: 1..2", ["home=x"])
    places = [problem.partition(": ")[0] for problem in message.split("\n\n")]
    assert places == ["--set home", "mine.yaml:2", "mine.yaml:3", "mine.yaml:5", "mine.yaml:7"]


@pytest.mark.parametrize(("game", "lines"), [("homejinx", [1, 2, 4]), ("chess", [1, 2]), ("mine.py", [1, 2])])
def test_an_unknown_game_hides_no_problem_that_can_be_found(desk, game, lines):
    with pytest.raises(ScenarioError) as caught:
        load_scenario(desk.write(f"game: {game}\ngames: lots\nrules:\n  atack: size"))
    assert [problem.place.line for problem in caught.value.problems] == lines


HUGE = {
    "file": ("#" * 2**20, "1 MB"),
    "aliases": (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
        "100,000 values",
    ),
    "aliased text": (f"notes: &a {'x' * 500_000}\nrules: {{reroll: [{'*a, ' * 50_000}]}}", "aliases written out"),
    "commas": ("players: " + "a," * 400_000, "100,000 values"),
    "nesting": (f"rules: {'[' * 51}{']' * 51}", "50 levels"),
    "open brackets": ("rules: " + "[" * 900_000, "50 levels"),
    "formula": ("rules:\n  attack: " + "pips + " * 100_000, "1,000 characters"),
    "unknown keys": ("".join(f"k{n}: 1\n" for n in range(20_000)), "there are more"),
    "long alias": ("rules: *" + "a" * 900_000, "refers to nothing"),
}


@pytest.mark.parametrize("case", HUGE)
def test_limits_are_refused_in_few_words(desk, case):
    text, words = HUGE[case]
    message = desk.refusal(text)
    assert words in message
    assert len(message) < 20_000


@pytest.mark.parametrize(
    ("name", "words"), [("going-frist", "did you mean going-first?"), (".", "folder"), ("", "no scenario")]
)
def test_a_scenario_that_is_not_there(desk, name, words):
    with pytest.raises(ScenarioError) as caught:
        load_scenario(name)
    assert words in str(caught.value)


def test_a_word_processors_file_is_named_as_one(desk):
    with pytest.raises(ScenarioError, match="formatted document"):
        load_scenario(desk.write(rb"{\rtf1\ansi game: homejinks}"))


def test_an_empty_file_gets_one_message(desk, caplog):
    with pytest.raises(ScenarioError, match="game: homejinks"):
        load_scenario(desk.write(b""))
    assert not caplog.records
