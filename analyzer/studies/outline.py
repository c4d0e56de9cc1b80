"""What a report will say of the game: its own sections, among those that every game has."""

from collections.abc import Sequence
from functools import reduce

from analyzer.kit import Chart, Game, Measure, Section
from analyzer.kit.cell import Cell, Strategy
from analyzer.kit.sections import ROUNDS_TITLE
from analyzer.kit.standard import by_name
from analyzer.results.model import About, MeasureInfo, SettingInfo


def about(cells: Sequence[Cell]) -> About:
    game, base = cells[0].game, cells[0]
    sections: dict[tuple[str, ...], tuple[str, Section]] = {}
    for cell in cells:
        for section in sections_of(cell):
            sections.setdefault((section.title, *section.steps), (cell.name, section))
    titles = [section.title for _, section in sections.values()]
    return About(
        title=game.title,
        credit=game.credit,
        headlines=headlines_of(base),
        measures=reduce(merged, map(measure_infos, cells)),
        settings={
            setting.name: SettingInfo(setting.role, setting.default_for(base.setup.seats), setting.help)
            for setting in game.settings
        },
        strategies={player.play: manner(player.play, cell.game) for cell in cells for player in deciders(cell)},
        caveats=list(dict.fromkeys(caveat for cell in cells for caveat in game.caveats(cell.setup))),
        stalling=game.stalling,
        sections=sorted(sections.values(), key=lambda pair: titles.index(pair[1].title)),
        turn_name=game.turn_name,
        gives_up=any(cell.shape.gives_up for cell in cells),
        styles={style: manner for cell in cells for style, manner in styles_in(cell).items()},
    )


def is_users(game: Game) -> bool:
    return bool(game.source or game.tailor)


def headlines_of(cell: Cell) -> list[str]:
    """A user wrote each measure of their own game for a reason, so all of those are judged too."""
    own = by_name(list(cell.game.measures(cell.setup))) if cell.game.source else {}
    return list(dict.fromkeys([*cell.headlines, *(name for name, (each, _) in own.items() if not each.detail)]))


def deciders(cell: Cell) -> Sequence[Strategy]:
    return cell.players if cell.shape.choices else ()


def style_of(player: Strategy, game: Game) -> str | None:
    return player.style or next(iter(game.styles), None) if player.play in ("greedy", "search") else None


def styles_in(cell: Cell) -> dict[str, str]:
    return {style: cell.game.styles[style] for player in cell.players if (style := style_of(player, cell.game))}


def manner(strategy: str, game: Game) -> str:
    if strategy == "search" and game.main_choice:
        return (
            "plays as greedy, but at each main choice it plays greedy's four best options out to the end in imagined "
            "games, with dice and hidden cards of its own; its budget says how many. It keeps greedy's pick unless "
            "another does clearly better"
        )
    return {
        "random": "picks any option, each as likely as the next",
        "greedy": game.greedy,
        "learned": "has taught itself the game by playing against itself, and sees only what its seat knows. It was "
        "trained four separate times, and the four take turns to play. In a variant it practises again under those "
        "rules, and the base's gets as much practice",
        "search": "tries each choice out in many imagined games, with dice of its own; its budget says how many",
        "perfect": "plays the move that is best against a perfect rival, and among equals the quicker win. It does "
        "not prey on a weaker rival's habits, nor plan around what it is barred from",
    }[strategy]


def take_in(known: About, cell: Cell) -> None:
    """Add what is new about a cell that gets no sections of its own."""
    known.measures = merged(known.measures, measure_infos(cell))
    known.strategies |= {player.play: manner(player.play, cell.game) for player in deciders(cell)}
    known.styles |= styles_in(cell)


def merged(known: dict[str, MeasureInfo], more: dict[str, MeasureInfo]) -> dict[str, MeasureInfo]:
    """A chance can be told as a number, but not the reverse, so one that is either is told as a number."""
    return known | {name: info for name, info in more.items() if name not in known or known[name].share > info.share}


def measure_infos(cell: Cell) -> dict[str, MeasureInfo]:
    infos = {}
    for name, (measure, index) in cell.measures.items():
        title = measure.title_of(index) if isinstance(measure, Measure) else measure.title
        infos[name] = MeasureInfo(title, measure.share, measure.detail, measure.among, measure.signed)
    return infos


def sections_of(cell: Cell) -> list[Section]:
    own = list(cell.game.sections(cell.setup))
    if not cell.setup.seats:
        return own
    before, after = [length(cell)] * cell.shape.turns, [choices(cell)] * cell.shape.choices
    return [*before, *own, *after, *([leads(cell)] if cell.game.standing and cell.shape.leads else [])]


def length(cell: Cell) -> Section:
    turns, counting = f"{cell.game.turn_name}s", "" if cell.game.plays_in_rounds else ", counting every player's"
    sentences = [
        f"The average game lasts {{length}} {turns}{counting}.",
        f"Half stop within {{length:p50}} {turns}, and nine in ten within {{length:p90}}.",
    ]
    if cell.max_turns and cell.shape.gives_up:
        sentences.append(
            f"Play is stopped after {cell.max_turns:,} {turns}, or sooner if a loop goes on too long, which leaves "
            "{unfinished} of games unfinished; each of those counts for as long as it got."
        )
    elif cell.max_turns:
        sentences.append(
            f"Play is stopped after {cell.max_turns:,} {turns}, which leaves {{unfinished}} of games unfinished; "
            "each of those counts as that long."
        )
    chart = Chart("length", "Game length", "histogram", {"": ["length"]}, axis=turns.capitalize())
    for name, (measure, _) in cell.measures.items():
        if measure.title == ROUNDS_TITLE and not measure.detail and name != "length":
            sentences[:2] = [
                f"The average game lasts {{{name}}} rounds.",
                f"Half stop within {{{name}:p50}} rounds, and nine in ten within {{{name}:p90}}.",
                f"Counting every seat's turn, the average is {{length}} {turns}.",
            ]
            in_rounds = Chart("rounds", "Game length, in rounds", "histogram", {"": [name]}, axis="Rounds")
            return Section("How long a game lasts", sentences, [in_rounds, chart])
    return Section("How long a game lasts", sentences, [chart])


def choices(cell: Cell) -> Section:
    verbs = cell.game.verbs(cell.setup)
    forced = f"There is no real choice in {{no_choice}} of {cell.game.turn_name}s: the rules offer just one option."
    sentences = [] if cell.game.plays_in_rounds else [forced]
    series = {
        "Offered, of all choices": [f"{verb}_offered" for verb in verbs],
        "Taken, when offered": [f"{verb}_taken" for verb in verbs],
    }
    if verbs:
        sentences.append(
            "An action that is often offered and seldom taken may be too weak, or these players may not see its use."
        )
    labels = [verb.replace("_", " ") for verb in verbs]
    charts = [Chart("actions", "Actions offered and taken", "bars", series, labels=labels)] if verbs else []
    return Section("What players choose", sentences, charts)


def leads(cell: Cell) -> Section:
    unit = cell.game.standing_unit
    return Section(
        "Lead changes and comebacks",
        [
            f"The lead in {unit} changes hands {{lead_changes}} times a game; drawing level does not count.",
            f"Of the winners, {{comebacks}} were behind at the end of some {cell.game.turn_name}.",
            f"Nine winners in ten were never more than {{winner_deficit:p90}} {unit} behind.",
        ],
        [
            Chart(
                "lead-changes",
                "Lead changes in a game",
                "histogram",
                {"": ["lead_changes"]},
                axis="Lead changes",
            ),
            Chart(
                "comebacks",
                "The furthest that the winner was behind",
                "histogram",
                {"": ["winner_deficit"]},
                axis=unit.capitalize(),
            ),
        ],
    )
