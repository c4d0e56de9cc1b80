"""The alliance's readings and house rules."""

from analyzer.games.alliance.pieces import ALLY, BRIBES, GOODS, MISTRUST, NEUTRAL, POINTS, ROUND, AllianceRules, rival
from analyzer.games.battle.raids import COSTLY_SETTINGS
from analyzer.kit import OneOf, Setting, Setup, Whole
from analyzer.kit.formula_kinds import AmountFormula, ChanceFormula
from analyzer.kit.lookup_writer import Fact, LookupWriter
from analyzer.kit.lookups import AS_AMOUNT, AS_CHANCE


def names_for(player: int) -> dict[str, Fact]:
    """What the names in a formula mean to this player."""
    names: dict[str, Fact] = {}
    for prefix, who in (("", player), ("rival_", rival(player))):
        counts = {"mistrust": MISTRUST, "trade_goods": GOODS, "points": POINTS, "bribes": BRIBES}
        names |= {f"{prefix}{name}": Fact(first + who) for name, first in counts.items()}
        names[f"{prefix}allied"] = Fact(ALLY, equals=who)
    return names | {"neutral": Fact(ALLY, equals=NEUTRAL), "round": Fact(ROUND)}


NAMES = tuple(names_for(0))
CHANCE, AMOUNT = ChanceFormula(NAMES), AmountFormula(NAMES)

SETTINGS = (
    Setting("bribe_cost", AMOUNT, "4 + mistrust", "The trade goods that a bribe costs."),
    Setting("bribe_chance", CHANCE, "100%", "The chance that a paid bribe works, rolled before any foil."),
    Setting("foil_chance", CHANCE, "10%", "The chance that the rival foils a bribe."),
    Setting("foil_cost", AMOUNT, "0", "What the rival pays to try a foil; it always tries if it can pay."),
    Setting("empire_chance", CHANCE, "50% - 10% * mistrust", "The chance that Empire (a) wins the Hacan over."),
    Setting("revert_chance", CHANCE, "20%", "The chance that allied Hacan turn neutral in the status phase."),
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


def prepare_alliance(setup: Setup, rules: AllianceRules, writer: LookupWriter) -> None:
    rules.mistrust_cap = setup["mistrust_cap"]
    rules.mistrust_decay = setup["mistrust_decay"]
    rules.point_needs_success = setup["empire_point"] == "on_success"
    rules.foil_covers_any = setup["foil_covers"] == "any"
    rules.cap_blocks_decay = setup["offence_at_cap"] == "blocks_decay"
    for setting in SETTINGS:
        if isinstance(setting.kind, ChanceFormula):
            formula = setting.kind.formula(setup[setting.name], setting.name)
            form = AS_AMOUNT if setting.kind is AMOUNT else AS_CHANCE
            for player, terms in enumerate(rules.terms):
                writer.write(getattr(terms, setting.name), formula, names_for(player), form, setting.name)
