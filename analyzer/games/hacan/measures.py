"""What is counted of a whole game, beside the alliance's own measures."""

from analyzer.games.alliance import measures as alliance
from analyzer.games.battle.pieces import UNITS
from analyzer.games.battle.telling import spoken
from analyzer.games.hacan.box import objectives, races
from analyzer.games.hacan.box.strategies import STRATEGIES
from analyzer.games.hacan.box.technologies import TECHNOLOGIES
from analyzer.games.hacan.words import keyed
from analyzer.kit import Measure, Ratio

(
    VICTORY_POINTS,
    POINTS_FROM,
    REVEALED,
    SCORED,
    PICKS,
    EMPIRE_PLAYS,
    RACE_SCORE,
    ALLIED_SCORE,
    RESETS,
    ENDINGS,
    BRIBES,
    FIGHTS,
    COSTLY_FIGHTS,
    HOLDER_BY_ROUND,
    PLANETS_OWNED,
    BUILT,
    RESEARCHED,
    DRY_ROUNDS,
    ROUTS,
    LOSER_PLANETS,
    LONG_GAMES,
) = range(alliance.FIRST_FREE, alliance.FIRST_FREE + 21)
FOR_CARDS, FOR_COUNCIL = 40, 60  # each deck numbers its own measures from here

SOURCES = {
    "empire_ally": "Empire (a)",
    "empire_objective": "Empire (b)",
    "public_objectives": "Public objectives",
    "secret_objectives": "Secret objectives",
    "elsewhere": "Lazax Survivors and votes",
}
FROM_ALLY, FROM_REVEAL, FROM_PUBLIC, FROM_SECRET, FROM_ELSEWHERE = range(5)
ENDS = {
    "points": "Enough points",
    "imperium_rex": "Imperium Rex",
    "supremacy": "Supremacy",
    "elimination": "A player is wiped out",
    "limit": "The limit on rounds",
}
BY_POINTS, BY_REX, BY_SUPREMACY, BY_ELIMINATION, BY_LIMIT = range(5)
ALLIED_SHARES = {
    "never": "never",
    "seldom": "for up to a quarter of the rounds",
    "often": "for up to half of the rounds",
    "mostly": "for more than half of the rounds",
}
FOES = {"between_players": "between the players", "on_hacan": "by a player on the Hacan", "by_hacan": "by the Hacan"}
HOLDERS = {"ally1": "Player 1", "ally2": "Player 2", "neutral": "Neutral"}
CHARTED_ROUNDS = 15
ROUTED, LONG_GAME = 2, 20  # planets at most, and rounds beyond
RACE_NAMES = dict(zip(races.RACES[: races.PLAYABLE], races.NAMES, strict=False))
SEATS = alliance.PLAYERS
BY_ROUND = {
    f"{name}_round{n + 1}": f"round {n + 1}: {title.lower()}"
    for n in range(CHARTED_ROUNDS)
    for name, title in HOLDERS.items()
}

MEASURES: tuple[Measure | Ratio, ...] = (
    Measure(VICTORY_POINTS, "victory_points{}", "Player {}'s victory points", labels=SEATS),
    *alliance.MEASURES,
    Ratio(
        "allied", "Rounds in which the Hacan are allied", ["rounds_allied1", "rounds_allied2"], ["length"], share=True
    ),
    Measure(BRIBES, "bribes", "Bribes paid in a game"),
    Measure(POINTS_FROM, "points_from_{}", "{}: points in a game", labels=SOURCES),
    Measure(REVEALED, "objectives_revealed", "Objectives revealed", histogram=True),
    Measure(EMPIRE_PLAYS, "empire_{}_plays", "Times in a game that Empire ({}) is played", labels=("a", "b")),
    Ratio(
        "empire_a", "Plays of Empire that are (a)", ["empire_a_plays"], ["empire_a_plays", "empire_b_plays"], share=True
    ),
    Measure(RESETS, "resets", "Times in a game that the Hacan are wiped out and reset"),
    Measure(FIGHTS, "attacks_{}", "Attacks {} in a game", labels=FOES),
    Measure(COSTLY_FIGHTS, "costly_fights", "Costly fights in a game"),
    Measure(DRY_ROUNDS, "goods_run_out", "Rounds that end with no goods in the supply", per="note", share=True),
    Measure(ENDINGS, "ends_by_{}", "How games end: {}", share=True, labels=ENDS),
    Measure(ROUTS, "routs", f"Routs: the loser survives, with {ROUTED} planets or fewer", share=True),
    Measure(LOSER_PLANETS, "loser_planets", "Planets that the loser owns at the end", per="noted game", histogram=True),
    Measure(LONG_GAMES, "long_games", f"Games of over {LONG_GAME} rounds", share=True),
    Measure(
        ALLIED_SCORE,
        "score_allied_{}",
        "Score of a player allied {}",
        per="note",
        share=True,
        out_of=2,
        labels=ALLIED_SHARES,
        detail=True,
    ),
    Measure(
        RACE_SCORE,
        "{}_score",
        "Score of the {}",
        per="noted game",
        share=True,
        out_of=2,
        labels=RACE_NAMES,
        detail=True,
        among=races.PLAYABLE,
    ),
    Measure(
        PICKS, "{}_picks", "Times in a game that {} is picked", labels=keyed(map(str.title, STRATEGIES)), detail=True
    ),
    Measure(
        SCORED, "scored_{}", "Times in a game that “{}” is scored", labels=keyed(objectives.OBJECTIVES), detail=True
    ),
    Measure(RESEARCHED, "gained_{}", "Times in a game that {} is gained", labels=keyed(TECHNOLOGIES), detail=True),
    Measure(
        BUILT,
        "built_{}",
        "Units built in a game: {}",
        labels={unit: spoken(unit) for unit in (*UNITS, "dock")},
        detail=True,
    ),
    Measure(
        PLANETS_OWNED,
        "planets_{}",
        "Planets that {} at the end",
        detail=True,
        labels={"1": "player 1 owns", "2": "player 2 owns", "hacan": "the Hacan own"},
    ),
    Measure(
        HOLDER_BY_ROUND, "{}", "Who holds the Hacan in {}", per="noted game", share=True, labels=BY_ROUND, detail=True
    ),
)
