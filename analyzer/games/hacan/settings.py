"""The board game's readings and house rules, and the rules record that comes of them."""

import math

from analyzer.games.alliance import settings as alliance
from analyzer.games.alliance.pieces import NEUTRAL
from analyzer.games.battle.kinds import Limit
from analyzer.games.hacan import changed_box
from analyzer.games.hacan.bot.memory import BotRules
from analyzer.games.hacan.bot.weights import WEIGHTS
from analyzer.games.hacan.box import races, tiles
from analyzer.games.hacan.box.units import UNLIMITED
from analyzer.games.hacan.cards import story as cards
from analyzer.games.hacan.council import story as council
from analyzer.games.hacan.hexes import PLANETS
from analyzer.games.hacan.kinds import DEALT, RANDOM, Galaxy, Races
from analyzer.games.hacan.words import tile_name
from analyzer.kit import Kind, OneOf, Refusal, Setting, Setup, Whole, YesNo, new
from analyzer.kit.kinds import Pair
from analyzer.kit.lookup_writer import LookupWriter

ENDLESS_SUPPLY = 2**30
CARDLESS = ("counter_clockwise", "last", "after_speaker")


def reading(name: str, choices: tuple[str, ...] | bool, words: str) -> Setting:
    kind: Kind = YesNo() if isinstance(choices, bool) else OneOf(choices)
    return Setting(name, kind, choices if isinstance(choices, bool) else choices[0], words, role="reading")


SETTINGS = (
    Setting("races", Races(), [RANDOM, RANDOM], "The race of each seat.", role="set-up"),
    Setting("galaxy", Galaxy(), DEALT, "The map: dealt and placed anew each game, or fixed.", role="set-up"),
    Setting("distant_suns", YesNo(), True, "Whether neutral planets have domain counters."),
    Setting(
        "starting_goods",
        Pair(Whole(0, 1000), "one number for each seat"),
        [1, 1],
        "The trade goods that each seat starts with.",
    ),
    Setting(
        "gate_limit", Limit(Whole(1, 30)), None, "The most ships through the gate in one move, not counting cargo."
    ),
    Setting("empire_with_initiative", YesNo(), False, "Whether one player may pick both Empire and Initiative."),
    Setting(
        "empire_points",
        Pair(Whole(0, 10), "one number for (a) and one for (b)"),
        [1, 1],
        "The points for Empire (a) and (b).",
    ),
    Setting("reveal_each_round", YesNo(), False, "Whether an objective is also revealed as each round begins."),
    Setting("bribes_go_to", OneOf(("hacan", "supply")), "hacan", "Who gets the goods of a bribe."),
    Setting("may_decline_foil", YesNo(), False, "Whether the rival may choose not to pay for a foil."),
    *changed_box.SETTINGS,
    Setting("points_to_win", Whole(1, 20), 10, "The victory points that win the game."),
    Setting("max_rounds", Whole(1, 100), 40, "A game still going after this many rounds is unfinished.", role="limit"),
    reading(
        "gate_move",
        ("exactly_two", "at_least_two"),
        "Whether faster ships keep their speed on the way out through the gate.",
    ),
    reading(
        "bribe_again", True, "Whether a player may bribe again in a round, with a counter already on the Hacan home."
    ),
    reading("empire_when_allied", True, "Whether the ally may choose Empire (a), just for the point."),
    reading(
        "mistrust_per",
        ("action", "battle"),
        "Whether an activation earns one token at most, or one for each battle and invasion.",
    ),
    reading(
        "casualties_over",
        ("action", "battle"),
        "Whether a costly fight is judged on a whole activation, or on each battle.",
    ),
    reading("ally_passage", False, "Whether the Hacan and their ally may pass through each other's fleets."),
    reading("hacan_seat", ("after_2", "after_1"), "Where the Hacan sit, going clockwise."),
    reading("cardless_hacan", CARDLESS, "When Hacan who are allied in mid-round, with no cards, take their turn."),
    reading(
        "costly_fights_need",
        ("attack", "any_fire"),
        "Whether Hacan losses to PDS fire earn their ally mistrust only in an attack, or on a peaceful move too.",
    ),
    reading("lost_trade_pays", True, "Whether Hacan who turn neutral holding Trade still collect their income."),
    reading(
        "redistribute", True, "Whether command counters are redistributed, which the mod's status steps leave out."
    ),
    Setting(
        "goods_supply",
        Limit(Whole(0, 10_000)),
        40,
        "The trade goods in the box, which the Hacan's hoard can drain.",
        role="reading",
    ),
    *alliance.settings(alliance.BOARD_NAMES),
    *cards.SETTINGS,
    *council.SETTINGS,
)
SAME_NAME = (
    "distant_suns", "bribe_again", "empire_when_allied", "empire_with_initiative", "ally_passage", "redistribute",
    "reveal_each_round", "points_to_win", "may_decline_foil", "lost_trade_pays",
)  # fmt: skip


def prepare(setup: Setup, rules: BotRules) -> None:
    write_rules(setup, rules)


def complaint(setup: Setup, number: int) -> Refusal:
    return write_rules(setup, new(BotRules)).complaint(number)


def write_rules(setup: Setup, rules: BotRules) -> LookupWriter:
    for name in SAME_NAME:
        setattr(rules, name, setup[name])
    rules.goods_supply = ENDLESS_SUPPLY if setup["goods_supply"] is None else setup["goods_supply"]
    rules.gate_limit = setup["gate_limit"] or UNLIMITED
    rules.clockwise = 1 if setup["hacan_seat"] == "after_2" else 2
    rules.keep_speed_through_gate = setup["gate_move"] == "at_least_two"
    rules.mistrust_per_battle = setup["mistrust_per"] == "battle"
    rules.casualties_per_battle = setup["casualties_over"] == "battle"
    rules.cardless_hacan = CARDLESS.index(setup["cardless_hacan"])
    rules.any_fire_is_a_fight = setup["costly_fights_need"] == "any_fire"
    rules.hacan_keep_bribes = setup["bribes_go_to"] == "hacan"
    rules.costly.share, rules.costly.damage_counts = setup["costly_share"], setup["damage_counts"]
    changed_box.prepare(setup, rules)
    set_out(setup, rules)
    for place, weight in enumerate(WEIGHTS):
        rules.neutral_weights[place] = weight.usual
    cards.prepare(setup, rules.cards)
    council.prepare(setup, rules.council)
    cap, goods = setup["mistrust_cap"], math.inf if setup["goods_supply"] is None else setup["goods_supply"]
    highest = [NEUTRAL, setup["max_rounds"] + 1, cap, cap, goods, goods, *[math.inf] * 6, PLANETS, PLANETS]
    writer = LookupWriter(rules.alliance.book, highest)
    alliance.prepare_alliance(setup, rules.alliance, writer)
    return writer


def set_out(setup: Setup, rules: BotRules) -> None:
    own = {race: int(start.goods) for race, start in zip(races.RACES, rules.starts, strict=True)}
    dealt = own.pop("hacan") + sum(own.pop(race, 0) for race in setup["races"]) + sum(setup["starting_goods"])
    dealt += sum(sorted(own.values(), reverse=True)[: setup["races"].count(RANDOM)])
    if dealt > rules.goods_supply:
        cause = f"the seats start with {dealt} goods, but the supply is only {rules.goods_supply}."
        blamed = ["starting_goods", "race_sheets", "goods_supply"]
        raise Refusal(cause, "lower starting_goods, or raise goods_supply.", settings=blamed)
    for seat, race in enumerate(setup["races"]):
        rules.races[seat] = -1 if race == RANDOM else races.RACES.index(race)
        rules.starting_goods[seat] = setup["starting_goods"][seat]
        rules.empire_points[seat] = setup["empire_points"][seat]
    rules.fixed_galaxy = setup["galaxy"] != DEALT
    box = list(tiles.PLACEABLE)
    for place, name in enumerate(setup["galaxy"] if rules.fixed_galaxy else []):
        rules.galaxy[place] = tile = next(tile for tile in box if tile_name(tile) == name)
        box.remove(tile)
