"""A kernel with the rules compiled in plays the very games that the general one does, and never holds a run up."""

import random
import re
import threading

import pytest
from llvmlite import binding as llvm

import analyzer
from analyzer.engine.jit import building, specialising
from analyzer.engine.running.batch import Batches, new_dice_record
from analyzer.engine.watcher import Watcher
from analyzer.kit import Refusal
from analyzer.scenario.reader import load_scenario
from tests.games.custom import shuffling
from tests.games.dice.random_games import random_game

FAULTS = [
    "a = floor(6 / (d20 - 1))",
    "a = (a + 1) * d1000 * d1000",
    "b = gold[max(1, d30 - 27)]",
    "b = d(d40 - 1)",
    "hand = (d110) d2 keep highest",
    {"repeat d110 times": {"repeat 100 times": "a = 1"}},
]
CARD_FAULTS = ["x = floor(6 / count(row))", {"while d20 > 1": "copy row with deck to row"}, "x += 1", "x += 1"]


@pytest.fixture(autouse=True)
def afresh(monkeypatch):
    """Nothing that was built before is found."""
    monkeypatch.delenv(specialising.SWITCH, raising=False)
    monkeypatch.setattr(specialising, "known", type(specialising.known)())
    monkeypatch.setattr(specialising, "recipe", lambda salt=random.SystemRandom().randbytes(8): salt)  # noqa: B008


def batches_of(file, *sets):
    return Batches(load_scenario(file, sets=sets).cells[0], Watcher())


def outcomes(batches, ranges):
    """Each range's tallies and histograms, or its refusal."""
    found = []
    for games in ranges:
        try:
            sums, bins = batches.play(new_dice_record(), 7, games)
            found.append((sums.tolist(), bins))
        except Refusal as refusal:
            found.append(str(refusal))
    return found


def both_ways(batches, ranges):
    general = outcomes(batches, ranges)
    assert not batches.special.kernel
    batches.special.build()
    batches.kernel = None  # so that it cannot stand in
    assert outcomes(batches, ranges) == general
    return general


def test_random_dice_games_give_the_same_tallies_and_the_same_refusals():
    rng, met = random.Random(1), []
    for fault in [*FAULTS, *["a += 0"] * 8]:
        file = random_game(rng) | {"players": rng.choice(["random", "greedy"])}
        file["turn"].insert(0, fault)
        met += both_ways(batches_of(file), [range(first, first + 5) for first in range(0, 60, 5)])
    causes = {each.rpartition("' ")[2][:12] for each in met if isinstance(each, str)}
    assert len(causes) >= len(FAULTS) and sum(isinstance(each, tuple) for each in met) > 100


def test_random_card_games_give_the_same_tallies_and_the_same_refusals():
    rng, met = random.Random(2), []
    for fault in CARD_FAULTS:
        steps = [*map(shuffling.written, shuffling.random_program(rng, 7))]
        choice = {"take card from hand": ["move card to row", "do card.text"], "wait": steps[-2:]}
        file = shuffling.scenario(steps[:-2], turn=[{"choose": choice}, fault], players="random")
        file["cards"] = {kind: card | {"text": f"Draw {card['n']}."} for kind, card in file["cards"].items()}
        file |= {"phrases": {"draw <k>": "move k from deck to hand"}, "rules": {"max_turns": 5}}
        file["measures"] = {"held": "hand[1].n", "left": "count(deck)"}
        met += both_ways(batches_of(file), [range(first, first + 5) for first in range(0, 40, 5)])
    assert {type(each) for each in met} == {str, tuple}


@pytest.mark.parametrize(
    ("name", "players"),
    [
        ("homejinks", "[greedy, random]"),
        ("homejinks", "{play: greedy, never: [trade], mistakes: 10%}"),
        ("empire-against-bribes", None),
        ("pig-dice", "[greedy, {play: search, budget: 20}]"),
        ("deck-builder", "[tuned smithy, random]"),
    ],
)
def test_shipped_games_give_the_same_tallies(name, players):
    (played,) = both_ways(batches_of(name, *[f"players={players}"] * bool(players)), [range(200)])
    assert any(map(any, played[0]))


def test_a_bot_learns_the_same_either_way(monkeypatch, tmp_path):
    def figures(mode):
        monkeypatch.setenv(specialising.SWITCH, mode)
        monkeypatch.setenv("ANALYZER_BOTS", str(tmp_path / mode))
        return analyzer.run("pig-dice", players={"play": "learned", "practice": 1000}, games=2000).results

    assert figures("never") == figures("always")
    assert specialising.known and all(special.kernel for special in specialising.known.values())


def test_cells_that_differ_only_in_numbers_share_one_build():
    cells = [batches_of("pig-dice", "players=greedy", f"goal={n}", f"hold_at={n // 2}") for n in (10, 30, 50)]
    general = [outcomes(batches, [range(300)]) for batches in cells]
    cells[0].special.build()
    assert all(batches.special.kernel is cells[0].special.kernel is not None for batches in cells)
    assert [outcomes(batches, [range(300)]) for batches in cells] == general and general[0] != general[1]


def test_a_short_run_builds_nothing_and_a_long_one_does_not_wait(monkeypatch):
    begun, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(specialising, "built", lambda order: (begun.set(), may_end.wait(60), None)[-1])
    analyzer.run("pig-dice", players="greedy", games=2000)
    assert not begun.is_set()
    specialising.known.clear()
    monkeypatch.setattr(specialising.Special, "build_seconds", 0.001)
    assert analyzer.run("pig-dice", players="greedy", games=500_000).results[0].games == 500_000
    assert begun.wait(10) and specialising.builder.locked()
    may_end.set()
    with specialising.builder:
        assert not any(special.kernel for special in specialising.known.values())


def test_the_template_may_come_from_another_process(monkeypatch):
    """Two that compile one game at once give its symbols different serial numbers."""
    batches = batches_of("pig-dice", "players=greedy")
    template = specialising.load_sealed(batches.special.file.with_name(specialising.TEMPLATE))
    text, count = re.subn(r"(B\dv)\d", r"\g<1>0", str(llvm.parse_bitcode(template)))
    monkeypatch.setattr(specialising, "load_sealed", lambda file: llvm.parse_assembly(text).as_bitcode())
    assert count and both_ways(batches, [range(100)])


def test_a_build_is_kept_and_a_damaged_one_is_not_used():
    def special():
        specialising.known.clear()
        return batches_of("pig-dice", "players=greedy").special

    special().build()
    assert special().kernel
    file = special().file
    file.write_bytes(file.read_bytes()[:-9] + bytes(9))
    assert not special().kernel


@pytest.mark.parametrize("name", ["pig-dice", "kuhn-poker"])
@pytest.mark.parametrize(
    ("target", "magic"),
    [(("x86_64-pc-windows-msvc", "x86-64-v3", ""), "6486"), (("arm64-apple-darwin", "apple-m1", ""), "cffaedfe0c")],
)
def test_it_compiles_for_windows_and_apple_silicon(name, target, magic):
    order = batches_of(name, "players=random").special.order_for(target)
    code = building.build(*order)
    assert code.startswith(bytes.fromhex(magic)) and building.ENTRY.encode() in code
