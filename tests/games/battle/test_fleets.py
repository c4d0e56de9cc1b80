import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.games.battle.fleets import UNIT_NAMED, FleetKind, units_in
from analyzer.games.battle.kinds import LossOrder, Mods
from analyzer.games.battle.pieces import UNITS
from analyzer.kit import Refusal
from analyzer.scenario.sources import from_python

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def read(value, kind=FleetKind):
    return kind().read(from_python(value, "test"), "it")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2 dreads, 3x fighter", "2 dreadnought, 3 fighter"),
        ("1 WS + 2 DD", "1 war_sun, 2 destroyer"),
        ("2 War Suns", "2 war_sun"),
        ("War Suns", "1 war_sun"),
        ("Dreadnaught", "1 dreadnought"),
        ("1 damaged dreadnought, 2 dreadnought", "2 dreadnought, 1 damaged dreadnought"),
        ("3 dreads (1 damaged); war-sun (damaged)", "1 damaged war_sun, 2 dreadnought, 1 damaged dreadnought"),
        ("a cruiser and two Carriers & 2×GF.", "2 carrier, 1 cruiser, 2 ground_force"),
        ("2dn 3ff 1 PDS", "2 dreadnought, 3 fighter, 1 pds"),
        ("cruiser x2, cruiser, fighters 4, 0 dd", "3 cruiser, 4 fighter"),
        (["2 cruisers", "fighter", {"pds": 2}], "2 cruiser, 1 fighter, 2 pds"),
        ({"Ground Forces": 3, "damaged war sun": 1}, "1 damaged war_sun, 3 ground_force"),
        ("", "none"),
        ("Nothing", "none"),
        ([], "none"),
    ],
)
def test_fleets_as_typed(typed, meant):
    assert read(typed) == meant
    assert read(meant) == meant


@pytest.mark.parametrize(
    ("typed", "kind", "said"),
    [
        ("2 crusier", FleetKind, "did you mean cruiser?"),
        ("1 flagship", FleetKind, "unknown unit"),
        ("-1 cruiser", FleetKind, "not a number of units"),
        ("1.5 cruisers", FleetKind, "not a number of units"),
        ("1,000 fighters", FleetKind, "not a number of units"),
        ("2 cruiser 3", FleetKind, "not a number of units"),
        ({"cruiser": -1}, FleetKind, "not a number of units"),
        ({"cruiser": None}, FleetKind, "no number"),
        ("60 ff, 41 ff", FleetKind, "at most 100"),
        ("ff, " * 300, FleetKind, "longer than"),
        ("damaged cruiser", FleetKind, "only a dreadnought"),
        ("1 dn (2 damaged)", FleetKind, "more are damaged"),
        ("naalu sardak", Mods, "did you mean sardakk?"),
        ("asault cannon", Mods, "did you mean assault_cannon?"),
        ([["naalu"]], Mods, "cannot hold"),
        ("fighter, pds", LossOrder, "only ships"),
        ("ff, fighter", LossOrder, "twice"),
        ("figter", LossOrder, "did you mean fighter?"),
    ],
)
def test_refused(typed, kind, said):
    with pytest.raises(Refusal) as caught:
        read(typed, kind)
    assert any(said in f"{problem.cause} {problem.fix}" for problem in caught.value.problems)


def test_mods_and_loss_orders_as_typed():
    assert read("Assault Cannon Jol-Nar hylar v, naalu", Mods) == ["jol_nar", "naalu", "hylar_v", "assault_cannon"]
    assert read(["Sardakk N’orr"], Mods) == ["sardakk"]
    assert read("none", Mods) == []
    assert read("war suns > DD", LossOrder) == ["war_sun", "destroyer", "fighter", "carrier", "cruiser", "dreadnought"]


ENTRIES = st.tuples(
    st.integers(0, 12),
    st.sampled_from(sorted(UNIT_NAMED)),
    st.sampled_from(["{0} {1}", "{0}x {1}", "{0} x {1}", "{0}{1}", "{1} x{0}", "{1}: {0}"]),
    st.sampled_from([str, str.upper, str.title, lambda name: name.replace("_", " ")]),
)


@SEEDED
@given(st.lists(ENTRIES, max_size=8), st.sampled_from([", ", ",", " + ", "; ", " and "]))
def test_any_spelling_gives_the_same_counts(entries, separator):
    typed = separator.join(form.format(count, spelt(name)) for count, name, form, spelt in entries)
    counts = [sum(count for count, name, *_ in entries if UNIT_NAMED[name] == unit) for unit in UNITS]
    assert units_in(read(typed))[0] == counts


@SEEDED
@given(st.lists(st.sampled_from([*"12 ,x(:)-²٣", "dn", "ff", "damaged", "a "]) | st.text(max_size=2)).map("".join))
def test_any_text_is_read_or_refused(typed):
    try:
        meant = read(typed)
    except Refusal:
        return
    assert read(meant) == meant
