"""The measures that the engine takes of every game with players."""

from dataclasses import replace

from analyzer.kit.dice import MAX_MEASURES
from analyzer.kit.game import MAX_VERBS, Game, Setup
from analyzer.kit.measures import Measure, Ratio

# A game numbers its own measures from 0, below these.
(
    WINS,
    NOBODY_WINS,
    UNFINISHED,
    SCORE,
    LENGTH,
    FORCED_TURNS,
    CHOICES,
    OFFERED,
    TAKEN,
    LEAD_CHANGES,
    COMEBACKS,
    DEFICIT,
    SIMULATIONS,
    WORSE_MOVES,
    MOVE_COST,
) = range(MAX_MEASURES - 15, MAX_MEASURES)
WHOLE_SCORE = 840  # splits evenly among any number of seats up to 8
FINE = 10**6
SEARCHING = [Measure(SIMULATIONS, "simulations", "Simulations that search runs in a game", detail=True)]
AUDITING = [
    Measure(WORSE_MOVES, "worse_moves", "Real choices that are worse than the best", per="note", share=True),
    Measure(MOVE_COST, "move_cost", "Score that a real choice gives away", per="note", share=True, out_of=FINE),
]
FORCED_PICKS = WORSE_MOVES  # no cell has both
FORCING = [Measure(FORCED_PICKS, "forced_picks", "Picks that are forced in a game", detail=True)]


def all_measures(game: Game, setup: Setup) -> list[Measure | Ratio]:
    if not setup.seats:
        return list(game.measures(setup))
    shape, ends = game.shape(setup), outcomes(game, setup)
    kept = {"unfinished": shape.winners or shape.turns, "length": shape.turns}  # and whether they are worth showing
    ends = [
        replace(m, detail=not kept[m.name]) if m.name in kept else m for m in ends if shape.winners or m.name in kept
    ]
    return [*ends, *game.measures(setup), *leads(game) * shape.leads, *(choices(game, setup) if shape.choices else ())]


def unread(game: Game, setup: Setup) -> list[Measure]:
    """The engine notes these all the same, so they need somewhere to go."""
    shape = game.shape(setup)
    if not setup.seats or (shape.winners and shape.choices and shape.leads):
        return []
    read = {measure.name for measure in all_measures(game, setup)}
    noted = (*outcomes(game, setup), *choices(game, setup), *leads(game))
    return [measure for measure in noted if isinstance(measure, Measure) and measure.name not in read]


def outcomes(game: Game, setup: Setup) -> list[Measure | Ratio]:
    seats = [str(seat + 1) for seat in range(setup.seats)]
    wins = [f"seat{seat}_wins" for seat in seats]
    return [
        Measure(WINS, "seat{}_wins", "Seat {} wins", share=True, labels=seats),
        Measure(NOBODY_WINS, "nobody_wins", "Nobody wins", share=True),
        Measure(UNFINISHED, "unfinished", "Unfinished", share=True),
        Measure(SCORE, "seat{}_score", "Seat {}'s score", share=True, out_of=WHOLE_SCORE, labels=seats),
        Measure(LENGTH, "length", f"{game.turn_name.capitalize()}s in a game", histogram=True),
        *(
            Ratio(f"seat{seat}_share_of_wins", f"Seat {seat}'s share of wins", [won], wins, share=True, detail=True)
            for seat, won in zip(seats, wins, strict=True)
        ),
    ]


def leads(game: Game) -> list[Measure | Ratio]:
    if not game.standing:
        return []
    deficit = f"Most {game.standing_unit} that the winner was behind"
    return [
        Measure(LEAD_CHANGES, "lead_changes", "Lead changes in a game", histogram=True, sampled_only=True),
        Measure(COMEBACKS, "comebacks", "Wins from behind", share=True, per="noted game", sampled_only=True),
        Measure(DEFICIT, "winner_deficit", deficit, per="noted game", sampled_only=True, histogram=True),
    ]


def choices(game: Game, setup: Setup) -> list[Measure | Ratio]:
    forced = f"{game.turn_name.capitalize()}s with no real choice"
    measures: list[Measure | Ratio] = [
        Ratio("no_choice", forced, ["forced_turns"], ["length"], share=True, detail=game.plays_in_rounds),
        Measure(FORCED_TURNS, "forced_turns", f"{forced} in a game", detail=True),
        Measure(CHOICES, "choices", "Choices in a game", detail=True),
    ]
    verbs = game.verbs(setup)
    if verbs:
        measures += [
            Measure(OFFERED, "{}_offers", "Choices in a game that offer {}", labels=verbs, detail=True),
            Measure(TAKEN, "{}_uses", "Times in a game that {} is chosen", labels=verbs, detail=True),
        ]
    for verb in verbs:
        offers, uses = [f"{verb}_offers"], [f"{verb}_uses"]
        measures += [
            Ratio(f"{verb}_offered", f"Choices that offer {verb}", offers, ["choices"], share=True, detail=True),
            Ratio(f"{verb}_taken", f"Offers of {verb} that are taken", uses, offers, share=True, detail=True),
        ]
    return measures


def by_name(measures: list[Measure | Ratio]) -> dict[str, tuple[Measure | Ratio, int]]:
    """Each figure's name, with its measure and the index of its label."""
    return {
        measure.name.replace("{}", label): (measure, index)
        for measure in measures
        for index, label in enumerate(measure.labels if isinstance(measure, Measure) else [""])
    }


def check_declared(game: Game, setup: Setup) -> None:
    """Two measures with one number or name would give wrong figures without a word."""
    measures = all_measures(game, setup)
    numbers = [measure.number for measure in game.measures(setup) if isinstance(measure, Measure)]
    if len(set(numbers)) < len(numbers) or not all(0 <= number < WINS for number in numbers):
        raise ValueError(f"each measure needs a number of its own, from 0 to {WINS - 1}")
    names = by_name(measures)
    if len(names) < sum(len(measure.labels) if isinstance(measure, Measure) else 1 for measure in measures):
        raise ValueError("two measures have one name; one with labels needs {} in its name")
    for name in (part for ratio in measures if isinstance(ratio, Ratio) for part in (*ratio.top, *ratio.bottom)):
        if not isinstance(names.get(name, (None,))[0], Measure):
            raise ValueError(f"a ratio names {name}, which is not a measure")
    if len(game.verbs(setup)) > MAX_VERBS:
        raise ValueError(f"a game may have {MAX_VERBS} verbs at most")
