"""Random pool expressions, worked out by both of our solvers, by sampling, and by icepool."""

import operator
import random
from collections import Counter
from pathlib import Path

import icepool
import pytest

import analyzer
from tests.games.dice.asking import NO_LONE_ROLL, assert_agrees, assert_same, exact

EXPLOSIONS = 2
DICE = {"odd": [-1, 0, 0, 2, 5], "plain": [1, 2, 3]}
LISTED = {"dF": [-1, 0, 1], "d{1,1,2..3}": [1, 1, 2, 3]}
SIGNS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, "!=": operator.ne, ">=": operator.ge, ">": operator.gt}


def joined(one, other):
    return icepool.map(lambda a, b: tuple(sorted(a + b)), one, other, star=False)


def changed(pools, change):
    return pools.map(lambda dice: tuple(sorted(change(list(dice)))), star=False)


def a_test(rng):
    sign, limit = rng.choice(list(SIGNS)), rng.randint(-1, 5)
    if rng.random() < 0.2:
        other, passes = a_test(rng)
        return f"{sign} {limit} or {other}", lambda number: SIGNS[sign](number, limit) or passes(number)
    return f"{sign} {limit}", lambda number: SIGNS[sign](number, limit)


def a_reroll(rng, die):
    (test, passes), more = a_test(rng), rng.choice(["", "", "", "reroll", "reroll until"])
    if more == "reroll":
        return f"reroll {test}", die.map({face: die for face in die if passes(face)})
    if more and any(map(passes, die)):
        return f"{more} {test}", die.reroll(lambda face: not passes(face), depth="inf", star=False)
    return "", die


def an_explosion(rng, first, die):
    """Its text, and all the rolls that one die leads to. Only the `first` may have been rerolled."""
    (test, passes), once = a_test(rng), rng.random() < 0.3
    if all(map(passes, die)) or sum(map(passes, die)) > 2:
        test, passes = "", lambda face: face == max(die)
    rolls = icepool.Die([()])
    for each in [*[die] * (1 if once else EXPLOSIONS), first]:
        rolls = icepool.Die([joined((f,), rolls) if passes(f) else (f,) for f in each], times=each.quantities())
    return "once " * once + f"on {test}" * bool(test), rolls


def a_roll(rng):
    """Its text, and an icepool die whose outcomes are sorted tuples."""
    name = rng.choice(["d2", "d3", "d4", "d6", *DICE, *LISTED])
    plain = icepool.Die((DICE | LISTED)[name]) if name in DICE | LISTED else icepool.d(int(name[1:]))
    (more, die), explodes, count = a_reroll(rng, plain), rng.choice(["", "", "", "explode", "apart"]), rng.randint(0, 4)
    if explodes:
        words, one = an_explosion(rng, die, plain)
        die, more = one.map(sum, star=False), f"{more} explode {'apart' * (explodes == 'apart')} {words}"
    if explodes == "apart":
        pools, count = [icepool.Die([()])], min(count, 2)
        while len(pools) <= 2:
            pools.append(joined(pools[-1], one))
    else:
        pools = [die.pool(n).expand() if n else icepool.Die([()]) for n in range(max(count, 2) + 1)]
    if rng.random() < 0.2:
        return f"(d3 - 1) {name} {more}", icepool.Die(pools[:3])
    return f"{count} {name} {more}", pools[count]


def matching(dice):
    number, size = max(Counter(dice).items(), key=lambda pair: pair[::-1], default=(0, 0))
    return [number] * size


def run(dice):
    runs = [range(low, high + 1) for low in dice for high in dice if set(range(low, high + 1)) <= set(dice)]
    return list(max(runs, key=lambda each: (len(each), each.stop), default=()))


def a_pick(rng):
    n, (test, passes) = rng.randint(0, 3), a_test(rng)
    picks = {
        f"highest {n}": lambda dice: dice[::-1][:n],
        f"lowest {n}": lambda dice: dice[:n],
        "highest": lambda dice: dice[-1:],
        "lowest": lambda dice: dice[:1],
        test: lambda dice: list(filter(passes, dice)),
        "matching": matching,
        "run": run,
    }
    return rng.choice(list(picks.items()))


def a_pool(rng, depth=0):
    text, pools = a_roll(rng)
    if not depth and rng.random() < 0.25:
        other, others = a_pool(rng, 1)
        text, pools = f"({text} with ({other}))", joined(pools, others)
    elif not depth and rng.random() < 0.15:
        other, others = a_pool(rng, 1)
        totals = (each.map(lambda dice: (sum(dice),), star=False) for each in (pools, others))
        text, pools = f"{{{text}, {other}, 2}}", joined(joined(*totals), (2,))
    for _ in range(rng.choice([0, 1, 1, 2])):
        if rng.random() < 0.25:
            (word, clamp), limit = rng.choice([("min", max), ("max", min)]), rng.randint(0, 4)
            text += f" {word} {limit}"
            pools = changed(pools, lambda dice, clamp=clamp, limit=limit: (clamp(die, limit) for die in dice))
            continue
        (words, pick), keep = a_pick(rng), rng.random() < 0.6
        text += f" {'keep' if keep else 'drop'} {words}"
        pools = changed(
            pools, pick if keep else lambda dice, pick=pick: (Counter(dice) - Counter(pick(dice))).elements()
        )
    return text, pools


def a_number(rng, depth=0):
    (text, pools), (test, passes), place = a_pool(rng, depth), a_test(rng), rng.randint(0, 3)
    ends = [
        (f"({text})", sum),
        (f"({text})", sum),
        (f"({text} count {test})", lambda dice: sum(map(passes, dice))),
        (f"({text} count {test} against = 1)", lambda dice: sum(map(passes, dice)) - dice.count(1)),
        (f"({text} count all)", len),
        (f"({text})[{place}]", lambda dice: dice[-place] if 1 <= place <= len(dice) else 0),
    ]
    text, end = rng.choice(ends)
    return text, pools.map(end, star=False)


def a_formula(rng):
    text, die = a_number(rng)
    if rng.random() < 0.5:
        return text, die
    other, second = a_number(rng, 1)
    forms = {
        "{} + {}": operator.add,
        "{} - {}": operator.sub,
        "{} * {}": operator.mul,
        "max({}, {})": max,
        "{} >= {}": lambda a, b: int(a >= b),
        "floor({} / 2 + {} / 3)": lambda a, b: (3 * a + 2 * b) // 6,
        "abs({}) % (1 + abs({}))": lambda a, b: abs(a) % (1 + abs(b)),
    }
    form, work = rng.choice(list(forms.items()))
    return form.format(text, other), icepool.map(work, die, second, star=False)


@pytest.mark.parametrize("seed", range(10))
def test_random_pool_expressions(seed):
    rng = random.Random(seed)
    for _ in range(15):
        text, die = a_formula(rng)
        theirs = dict(zip(die.outcomes(), map(float, die.probabilities()), strict=True))
        keys = {"dice": DICE, "rules": {"max_explosions": EXPLOSIONS}, "steps": [f"x = {text}"]}
        assert_same(exact(**keys, measures={"x": "x"}).distributions["x"], theirs, text)  # as a lone roll
        solved = exact(**keys, measures={"x": "x"} | NO_LONE_ROLL)
        assert_same(solved.distributions["x"], theirs, text)
        sampled = analyzer.run({"game": "dice", **keys, "measures": {"x": "x"}}, games=4000, threads=1).results[0]
        assert sampled.distributions["x"].keys() <= theirs.keys(), text
        if len(theirs) == 1 or max(theirs.values()) < 0.99:  # else the mean of so few is far from normal
            assert_agrees(sampled, solved, "x")


def a_question(rng):
    """About the pool `p`: those that let the solver blur it, and now and then one that does not."""
    (test, passes), place = a_test(rng), rng.randint(0, 3)
    counted = f"p count {test}", lambda dice: sum(map(passes, dice))
    net = f"p count {test} against = 1", lambda dice: sum(map(passes, dice)) - dice.count(1)
    nth = f"p[{place}]", lambda dice: dice[-place] if 1 <= place <= len(dice) else 0
    rest = [("p count all", len), ("p", sum), ("p keep lowest", lambda dice: sum(dice[:1]))]
    return rng.choice([counted, counted, counted, net, nth, nth, nth, *rest])


@pytest.mark.parametrize("seed", range(6))
def test_a_named_pool_that_is_asked_several_things(seed):
    rng = random.Random(seed)
    for _ in range(12):
        (text, pools), (first, one), (second, other) = a_pool(rng), a_question(rng), a_question(rng)
        die = pools.map(lambda dice, one=one, other=other: 1000 * one(dice) + other(dice), star=False)
        steps = [f"p = {text}", "wait = d2 + p[0]", f"x = 1000 * ({first}) + ({second})"]
        solved = exact(dice=DICE, rules={"max_explosions": EXPLOSIONS}, steps=steps, measures={"x": "x"})
        assert_same(solved.distributions["x"], {value: float(die.probability(value)) for value in die}, steps)


@pytest.mark.parametrize("seed", range(6))
def test_one_pool_counted_against_another(seed):
    rng = random.Random(seed)
    for _ in range(10):
        (one, ones), (other, others), place = a_pool(rng, 1), a_pool(rng, 1), rng.randint(1, 2)
        bar = others.map(lambda dice, place=place: dice[-place] if place <= len(dice) else 0, star=False)
        die = icepool.map(lambda dice, bar: sum(each > bar for each in dice), ones, bar, star=False)
        steps, measures = [f"a = {one}", f"b = {other}"], {"x": f"a count > b[{place}]", "y": "b count all"}
        solved = exact(dice=DICE, rules={"max_explosions": EXPLOSIONS}, steps=steps, measures=measures)
        assert_same(solved.distributions["x"], {value: float(die.probability(value)) for value in die}, steps)


@pytest.mark.parametrize(
    ("steps", "measure", "odds"),
    [
        (["a = d2", "b = a"], "a - b", {0: 1}),  # one roll, under two names
        (["a = d2", "b = a", "a = d2"], "a - b", {-1: 0.25, 0: 0.5, 1: 0.25}),
        (["a = two", "b = two"], "a - b", {-1: 0.25, 0: 0.5, 1: 0.25}),  # a setting is rolled at each use
        (["a = a + d2"], "a", {1: 0.5, 2: 0.5}),
    ],
)
def test_a_name_stands_for_one_roll(steps, measure, odds):
    rules = {"two": "d2"} if "two" in steps[0] else {}
    assert_same(exact(rules=rules, steps=steps, measures={"x": measure}).distributions["x"], odds)


@pytest.mark.parametrize(
    ("name", "means"),
    [("shots", {"wounds": 16}), ("nine-again", {"hits": 1.875}), ("opposed", {"a_hits": 1.2113, "b_hits": 0.3721})],
)
def test_large_pools_take_little_memory(name, means):
    file = Path(__file__).parents[2] / "reference" / "pools" / f"{name}.yaml"
    metrics = analyzer.run(file, exact=True, memory="200MB").results[0].metrics
    assert {name: metrics[name].value for name in means} == pytest.approx(means, abs=5e-5)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("100d6", lambda: 100 @ icepool.d6),
        ("20d10 keep highest 5", lambda: icepool.d10.highest(20, 5)),
        ("12d6 drop lowest 2 drop highest 2", lambda: icepool.d6.pool(12)[2:-2].sum()),
        ("5d6!!kh3", lambda: icepool.d6.explode(depth=9).highest(5, 3)),
        ("10d10! count 8+", lambda: 10 @ icepool.Die([0] * 7 + [1, 1, 1 + icepool.Again], again_depth=9, again_end=0)),
    ],
)
def test_large_rolls(text, die):
    theirs = {value: float(die.probability(value)) for die in [die()] for value in die}
    assert_same(analyzer.roll(text).results[0].distributions["result"], theirs)
