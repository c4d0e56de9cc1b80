"""What a report says about the board game."""

from analyzer.games.hacan import dealt
from analyzer.games.hacan import measures as m
from analyzer.games.hacan.box.strategies import STRATEGIES
from analyzer.games.hacan.cards import story as cards
from analyzer.games.hacan.council import story as council
from analyzer.games.hacan.kinds import DEALT, RANDOM
from analyzer.kit import Chart, Measure, Ratio, Section, Setup, Standouts

BOTS = (
    "The bots play like competent newcomers. They plan no more than a move ahead, and strike no deals, so a figure "
    "says how the rules behave under such play, not under the best."
)
SHORT_LISTS = (
    "There are too many ways to send ships or to build to list them all, so every bot, even random, picks from a "
    "short list of sensible plans: for each system a full force, one transport, a picket or no ships, and three "
    "mixes of units to build."
)
RULES_OF_THUMB = (
    "Some choices are settled by one rule of thumb for everyone: placing tiles and command counters, which planets "
    "pay, casualties, where to retreat, PDS fire, bombardment, how a landing is split, and which contract goes to "
    "whom. Nobody scuttles units or swaps action cards with the Hacan."
)
CARGO = (
    "Cargo belongs to a fleet rather than to one ship, so it is lost only when the ships that are left cannot carry "
    "it. The Jol-Nar roll again only once in a combat round, and never outside one. The X-89 needs a landing, and a "
    "new dock is paid for apart from units. Allies cannot activate a system with each other's ships, even to build."
)


def measures(setup: Setup) -> list[Measure | Ratio]:
    return [*m.MEASURES, *cards.measures(setup), *council.measures(setup), *dealt.MEASURES]


def answer(setup: Setup) -> list[str]:
    return [
        "The Hacan are somebody's ally in {allied} of rounds. A game sees {bribes} bribes.",
        "Empire is played for the alliance, (a), in {empire_a} of its plays, and {objectives_revealed} objectives are "
        "revealed in a game.",
    ]


def sections(setup: Setup) -> list[Section]:
    board = [
        alliance(),
        bribes(),
        mistrust(),
        allied_scores(),
        points(),
        endings(),
        *races(setup),
        picks(),
        *galaxy(setup),
    ]
    return [*board, *cards.sections(setup), *council.sections(setup)]


def alliance() -> Section:
    rounds = [str(number + 1) for number in range(m.CHARTED_ROUNDS)]
    lines = {title: [f"{name}_round{n}" for n in rounds] for name, title in m.HOLDERS.items()}
    sentences = [
        "Player 1 holds the Hacan for {rounds_allied1} rounds of a game, and player 2 for {rounds_allied2}.",
        "An alliance lasts {alliance_life} rounds on average, and the Hacan change sides {side_changes} times a game.",
        "The chart shows each round as its actions end, among the games that get so far.",
    ]
    chart = Chart("holder", "Who holds the Hacan", "lines", lines, labels=rounds, axis="Round")
    return Section("The alliance", sentences, [chart])


def bribes() -> Section:
    sentences = [
        "Player 1 pays {spent1} trade goods in bribes, and player 2 {spent2}; {foils} bribes a game are foiled.",
        "The supply of trade goods is empty after {goods_run_out} of rounds.",
    ]
    return Section("Bribes", sentences)


def mistrust() -> Section:
    sentences = [
        "The Hacan are led into {attacks_by_hacan} attacks a game, and players attack them {attacks_on_hacan} times.",
        "They suffer {costly_fights} costly fights a game, and mistrust ends an alliance {breaks} times.",
        "They are wiped out and reset {resets} times a game.",
    ]
    return Section("Raids and mistrust", sentences)


def allied_scores() -> Section:
    sentences = [
        "A player who never holds the Hacan scores {score_allied_never}.",
        "One who holds them for more than half of the rounds scores {score_allied_mostly}.",
        "This is not what the alliance causes, since a player who is ahead may court the Hacan more, or less. For "
        "that, play against a bot that may not: the scenario alliance-wins does.",
    ]
    labels = ["Never", "Up to 1/4", "Up to 1/2", "Over 1/2"]
    series = {"Score": [f"score_allied_{share}" for share in m.ALLIED_SHARES]}
    chart = Chart("allied-score", "Score by the share of rounds allied", "bars", series, labels=labels, axis="Score")
    return Section("Do allies win?", sentences, [chart])


def points() -> Section:
    sentences = [
        "Player 1 ends with {victory_points1} points on average, and player 2 with {victory_points2}.",
        "Empire (a) is played {empire_a_plays} times a game, and (b) {empire_b_plays} times.",
    ]
    series = {"Points": [f"points_from_{source}" for source in m.SOURCES]}
    charts = [
        Chart(
            "points",
            "Where both players' points come from",
            "bars",
            series,
            labels=list(m.SOURCES.values()),
            axis="Points in a game",
        ),
        Chart(
            "revealed", "Objectives revealed in a game", "histogram", {"": ["objectives_revealed"]}, axis="Objectives"
        ),
    ]
    return Section("Points and objectives", sentences, charts)


def endings() -> Section:
    sentences = [
        "A player reaches the winning score in {ends_by_points} of games.",
        "One is wiped out in {ends_by_elimination}, and Imperium Rex ends {ends_by_imperium_rex}.",
        "Another {routs} are routs: the loser is left with two planets or fewer.",
        "{long_games} of games last over 20 rounds.",
        "The players attack each other {attacks_between_players} times a game.",
    ]
    series = {"Share of games": [f"ends_by_{end}" for end in m.ENDS]}
    chart = Chart("endings", "How games end", "bars", series, labels=list(m.ENDS.values()), axis="Share of games")
    left = Chart("loser-planets", "The loser's last planets", "histogram", {"": ["loser_planets"]}, axis="Planets")
    return Section("How games end", sentences, [chart, left])


def races(setup: Setup) -> list[Section]:
    if RANDOM not in setup["races"]:
        return []
    scores = {name: f"{race}_score" for race, name in m.RACE_NAMES.items()}
    chart = Chart(
        "races",
        "Score by race",
        "bars",
        {"Score": list(scores.values())},
        labels=list(scores),
        axis="Score",
        ranked=True,
    )
    sentences = ["A race's score also shows how well the bot uses its abilities."]
    return [Section("Races", sentences, [chart], standouts=[Standouts("Score by race", scores, 0.5)])]


def picks() -> Section:
    series, labels = {"Picks": [f"{card}_picks" for card in STRATEGIES]}, [card.title() for card in STRATEGIES]
    chart = Chart("picks", "Picks of each strategy card", "bars", series, labels=labels, axis="Picks in a game")
    return Section(
        "Strategy cards",
        ["Empire is picked {empire_picks} times a game, and Initiative {initiative_picks} times."],
        [chart],
    )


def galaxy(setup: Setup) -> list[Section]:
    if setup["galaxy"] == DEALT:
        said = (
            "Each game has a galaxy of its own. A replay's set-up prints it in the form that the galaxy setting reads."
        )
    else:
        said = f"Every game is played on galaxy: [{', '.join(setup['galaxy'])}]"
    return [Section("The map", [said])]


def caveats(setup: Setup) -> list[str]:
    return [BOTS, SHORT_LISTS, RULES_OF_THUMB, CARGO, *cards.caveats(setup), *council.caveats(setup)]
