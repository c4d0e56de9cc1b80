"""The alliance's readings and house rules."""

from collections.abc import Sequence

from analyzer.games.alliance import pieces
from analyzer.games.alliance.pieces import ALLY, NEUTRAL, ROUND, AllianceRules, rival
from analyzer.games.battle.raids import COSTLY_SETTINGS
from analyzer.kit import OneOf, Setting, Setup, Whole
from analyzer.kit.formula_kinds import AmountFormula, ChanceFormula
from analyzer.kit.lookup_writer import Fact, LookupWriter
from analyzer.kit.lookups import AS_AMOUNT, AS_CHANCE

COUNTS = {
    "mistrust": pieces.MISTRUST,
    "trade_goods": pieces.GOODS,
    "points": pieces.POINTS,
    "bribes": pieces.BRIBES,
    "bribes_this_round": pieces.BRIBES_THIS_ROUND,
    "planets": pieces.PLANETS_OWNED,
}
FORMULAS = {
    "bribe_cost": (AS_AMOUNT, "4 + mistrust", "The trade goods that a bribe costs."),
    "bribe_chance": (AS_CHANCE, "100%", "The chance that a paid bribe works, rolled before any foil."),
    "foil_chance": (AS_CHANCE, "10%", "The chance that the rival foils a bribe."),
    "foil_cost": (AS_AMOUNT, "0", "What the rival pays to try a foil."),
    "empire_chance": (AS_CHANCE, "50% - 10% * mistrust", "The chance that Empire (a) wins the Hacan over."),
    "revert_chance": (AS_CHANCE, "20%", "The chance that allied Hacan turn neutral in the status phase."),
}


def names_for(player: int) -> dict[str, Fact]:
    """What the names in a formula mean to this player."""
    names: dict[str, Fact] = {}
    for prefix, who in (("", player), ("rival_", rival(player))):
        names |= {f"{prefix}{name}": Fact(first + who) for name, first in COUNTS.items()}
        names[f"{prefix}allied"] = Fact(ALLY, equals=who)
    return names | {"neutral": Fact(ALLY, equals=NEUTRAL), "round": Fact(ROUND)}


BOARD_NAMES = tuple(names_for(0))
NAMES = tuple(name for name in BOARD_NAMES if not name.endswith("planets"))
CHANCE, AMOUNT = ChanceFormula(NAMES), AmountFormula(NAMES)
OTHER_SETTINGS = (
    Setting("mistrust_cap", Whole(1, 20), 4, "The most mistrust that a player can hold."),
    Setting("mistrust_decay", Whole(0, 20), 1, "The mistrust that a player drops after a round of gaining none."),
    Setting(
        "empire_point",
        OneOf(("always", "on_success")),
        "always",
        "Whether Empire (a) always scores, or only when its roll makes a new alliance.",
        role="reading",
    ),
    Setting(
        "foil_covers",
        OneOf(("ally", "any")),
        "ally",
        "Whether only a bribe that would make an alliance can be foiled, or any bribe.",
        role="reading",
    ),
    Setting(
        "offence_at_cap",
        OneOf(("is_free", "blocks_decay")),
        "is_free",
        "Whether mistrust still decays after an offence at the cap, which brings no token.",
        role="reading",
    ),
    *COSTLY_SETTINGS,
)


def settings(names: Sequence[str]) -> tuple[Setting, ...]:
    """`names` are those that the formulas may read."""
    kinds = {AS_AMOUNT: AmountFormula(names), AS_CHANCE: ChanceFormula(names)}
    formulas = (Setting(name, kinds[form], usual, words) for name, (form, usual, words) in FORMULAS.items())
    return (*formulas, *OTHER_SETTINGS)


def prepare_alliance(setup: Setup, rules: AllianceRules, writer: LookupWriter) -> None:
    rules.mistrust_cap = setup["mistrust_cap"]
    rules.mistrust_decay = setup["mistrust_decay"]
    rules.point_needs_success = setup["empire_point"] == "on_success"
    rules.foil_covers_any = setup["foil_covers"] == "any"
    rules.cap_blocks_decay = setup["offence_at_cap"] == "blocks_decay"
    for name, (form, _, _) in FORMULAS.items():
        formula = (AmountFormula if form == AS_AMOUNT else ChanceFormula)(BOARD_NAMES).formula(setup[name], name)
        for player, terms in enumerate(rules.terms):
            writer.write(getattr(terms, name), formula, names_for(player), form, name)
