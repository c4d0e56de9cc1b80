"""The bot's weights, and the styles of play. The weights are chosen for strength, never for balance."""

from analyzer.kit import Weight

WEIGHTS: list[Weight] = []


def weight(name: str, usual: float, words: str) -> int:
    """Returns its place in a race's weights."""
    WEIGHTS.append(Weight(name, usual, words))
    return len(WEIGHTS) - 1


# What things are worth.
POINT = weight("point", 24.0, "A victory point.")
PLANET = weight("planet", 1.6, "Each resource that a planet yields a round.")
INFLUENCE = weight("influence", 0.49, "A planet's influence, against a resource.")
FOOTHOLD = weight("foothold", 0.7, "Any planet, whatever it yields, against a resource.")
CAPITAL = weight("mecatol", 1.7, "Mecatol Rex, beyond what it yields.")
HOMEWORLD = weight("home", 17.0, "A planet of the rival's home, whose loss bars scoring.")
HOMELAND = weight("homeland", 3.6, "A planet of its own home, against one of the rival's.")
SURVIVAL = weight("survival", 48.0, "Its last planet.")
CONQUEST = weight("conquest", 0.27, "The rival's last planets, against its own.")
COUNTER = weight("counter", 1.6, "A command counter.")
GOOD = weight("good", 4.2, "A trade good.")
RESEARCH = weight("research", 0.43, "Scales the worth of a technology.")
SECRET = weight("secret", 0.5, "Scales the pull of the secret objective.")
SPITE = weight("spite", 2.8, "The rival's loss, against its own gain.")
ENDGAME = weight("endgame", 0.1, "How much of a lasting gain counts, for each point that is still to be won.")
HOARDING = weight("hoarding", 0.3, "An action card waits for a use that gains this share of its usual worth.")
# On the map.
CAUTION = weight("caution", 0.24, "The chance that an enemy who can strike does.")
LULL = weight("lull", 0.06, "The threat of a fleet that has already moved this round.")
GUARD = weight("guard", 0.31, "Ground forces kept at home, for each that could land there.")
RESCUE = weight("rescue", 0.88, "Scales the worth of going to a system in danger.")
LOSSES = weight("losses", 4.5, "Scales the cost of losing its own ships.")
BOLDNESS = weight("boldness", 1.0, "Scales its guess at its own strength in an attack.")
RETREATING = weight("retreat", 0.55, "The share of a round's damage that it expects to take in a retreat.")
ADVANCE = weight("advance", 0.3, "A unit of might, one system nearer its goal.")
MARCH = weight("march", 0.57, "The share of that which counts when nobody contests the goal.")
ARMY = weight("army", 0.37, "A ground force on the move, against a unit of might.")
CONVOY = weight("convoy", 1.4, "The cost of leaving a carrier with no escort where an enemy could reach it.")
CARGO = weight("cargo", 1.8, "The cost of sending a carrier from a dock with just one ground force.")
SCOUTING = weight("scouting", 0.54, "Probing one domain counter.")
ACTIVATION = weight("activation", 0.78, "Scales the cost of the counter that a tactical action takes.")
# Building.
INDUSTRY = weight("industry", 0.54, "A resource turned into units.")
THRIFT = weight("thrift", 0.11, "A planet's resource that is saved for another dock.")
DOCK = weight("dock", 1.2, "Scales the worth of a new dock.")
RESERVES = weight("reserves", 12.0, "The ground forces that it likes to have at a dock.")
TROOPS = weight("troops", 3.6, "Scales the worth of a new ground force.")
TRANSPORTS = weight("transport", 2.2, "Scales the worth of a new carrier.")
CAPITAL_SHIPS = weight("capital_ships", 0.65, "Scales the worth of a new dreadnought or war sun.")
ESCORTS = weight("escorts", 1.8, "Scales the worth of a new cruiser or destroyer.")
FIGHTERS = weight("fighters", 2.8, "Scales the worth of a new fighter.")
GUNS = weight("guns", 1.3, "Scales the worth of a new PDS.")
# Strategy cards.
PATIENCE = weight("patience", 23.0, "A tactical action must gain this much to go before a strategy card.")
FEE = weight("fee", 0.17, "Scales the cost of the counter that a secondary takes.")
INITIATIVE = weight("initiative", 1.2, "Initiative, where Empire counts 2.")
PEACE = weight("peace", 0.085, "The share of its danger that Diplomacy lifts.")
SIEGE = weight("siege", 80.0, "Keeping Diplomacy from a rival who has one planet, and a far weaker fleet.")
POLITICS = weight("political", 9.0, "Scales the worth of picking Political.")
LOGISTICS = weight("logistics", 0.97, "Scales the worth of picking Logistics.")
TRADE = weight("trade", 0.16, "Scales the worth of picking Trade.")
WARFARE = weight("warfare", 0.26, "What Warfare is worth, for each unit of might in its largest fleet.")
SECOND_WIND = weight("second_wind", 0.46, "How soon it plays Warfare, for each unit of might that could move again.")
TECHNOLOGY = weight("technology", 2.2, "Scales the worth of picking Technology.")
REVEAL = weight("reveal", 4.6, "Scales the gain from revealing an objective.")
GAMBLE = weight("gamble", 1.3, "Revealing an objective, for each point that it is behind.")
# The Hacan.
COURTSHIP = weight("courtship", 6.5, "Scales the worth of the alliance.")
FRIENDSHIP = weight("friendship", 10.0, "The alliance itself, against a unit of the Hacan's might.")
SPENT_FLEETS = weight("spent_fleets", 1.3, "Hacan ships that have moved this round, against those that have not.")
WOOING = weight("wooing", 1.1, "Scales the worth of winning the Hacan by Empire.")
FREEING = weight("freeing", 1.4, "A bribe that takes the Hacan from the rival, against one that wins them.")
OUTBID = weight("outbid", 0.48, "The share of a bribe's worth that is left if the rival can answer it.")
MISTRUSTING = weight("mistrust", 0.052, "A mistrust token, against the alliance.")
BORROWED = weight("borrowed", 0.077, "A Hacan ship, against its own.")
RAIDING = weight("raiding", 2.9, "Scales the worth of the rival's planets to the Hacan.")
SETTLING = weight("settling", 0.67, "Scales the worth of neutral planets to the Hacan.")
ARMING = weight("arming", 0.18, "Scales the worth of building for the Hacan.")
WEIGHT_COUNT = len(WEIGHTS)

# Each style in words, and the factors by which its weights differ from the first's.
STYLES: dict[str, tuple[str, dict[str, float]]] = {
    "balanced": ("weighs objectives, war and the Hacan by what each seems to gain", {}),
    "aggressive": (
        "prizes harm to the rival, pushes forward and leaves less behind",
        {"spite": 2.0, "caution": 0.4, "advance": 3.0},
    ),
    "hacan_courting": (
        "prizes the alliance: it pays more for it, plays Empire for it, and avoids mistrust",
        {"courtship": 4.0, "mistrust": 3.0},
    ),
    "hacan_ignoring": ("puts no worth on the alliance: it never bribes, and shrugs at mistrust", {"courtship": 0.0}),
    "cautious": (
        "expects to be attacked: it guards its home, keeps its fleets out of reach, and seeks peace",
        {"caution": 3.0, "lull": 15.0, "guard": 3.0, "peace": 6.0, "homeland": 2.0, "survival": 2.5},
    ),
}
STYLE_WEIGHTS = {
    style: {each.name: each.usual * factors[each.name] for each in WEIGHTS if each.name in factors}
    for style, (_, factors) in STYLES.items()
}
