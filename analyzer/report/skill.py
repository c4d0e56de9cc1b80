"""The report of the `skill` study."""

from dataclasses import replace

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.answer import of_players
from analyzer.report.assumptions import assumptions, command_line
from analyzer.report.charts.pictures import Picture
from analyzer.report.fairness import stalls, verdict
from analyzer.report.finding import Finding, lowered
from analyzer.report.page import Page, Part, footer
from analyzer.report.tables import Table, measures_table
from analyzer.results.model import Figure, ResultsData
from analyzer.results.skill import Skill

SETTLED = 0.9
FEW_GAMES = 200  # a level that plays fewer says too little about the seats to open the report


def skill_page(results: ResultsData) -> Page:
    skill = results.skill or Skill([])
    told = [seats(results, skill), luck(results, skill), styles(results, skill), decided(results, skill)]
    told += [errors(skill), verbs(skill)]
    found = [finding for finding, _ in filter(None, told)]
    found += [*filter(None, [stalling(results)]), *of_players(results)]
    if results.interrupted:
        found.insert(
            0, Finding("Stopped early.", "The parts of the study that were not reached are missing.", "unsure")
        )
    learned = [cell for cell in results.results if cell.learns]
    lists = assumptions(replace(results, results=(learned or results.results)[:1]))
    budgets = [
        f"Search has a budget of {p['budget']:,}." for c in results.results for p in c.players[:1] if p["budget"]
    ]
    budgets += [f"Learned has had {cell.players[0]['practice']:,} games of practice." for cell in learned]
    lists["Who played"] = [*lists["Who played"][1:], *budgets, *skill.left_out]
    return Page(
        title=f"Skill and luck in {results.about.title}",
        run_size=f"Up to {results.games_asked:,} games for each table, fewer where players think; seed {results.seed}.",
        notes=results.notes,
        findings=found,
        parts=[part for _, part in filter(None, told)],
        figures=[measures_table(cell, results) for cell in results.results],
        assumptions=lists,
        command=command_line(results),
        footer=footer(results),
        warnings=results.warnings,
    )


def share(figure: Figure) -> str:
    return figures.full(figure, True)


def seats(results: ResultsData, skill: Skill) -> tuple[Finding, Part]:
    cells = results.results
    top = next((cell for cell in reversed(cells) if cell.games >= min(FEW_GAMES, cells[0].games)), cells[-1])
    numbers = range(1, top.seats + 1)
    scores = [f"{share(cell.metrics['seat1_score'])} with {cell.name}" for cell in cells]
    series: dict[str, list[Figure | None]] = {
        f"Seat {n}": [cell.metrics[f"seat{n}_score"] for cell in cells] for n in (numbers if top.seats > 2 else [1])
    }
    title = "Each seat's score, by level" if top.seats > 2 else "Seat 1's score, by level"
    picture = Picture("seat-advantage", title, "dots", skill.levels, series, True, "Score")
    finding = Finding("What skill brings.", f"The score is {listing(scores, 'and')}.")
    if top.fairness:
        band = top.fairness[0].low or 0.0, top.fairness[0].high or 1.0
        picture = replace(picture, marks={"Even share": 1 / top.seats}, band=band)
        lead, tone = verdict(top)
        finding = Finding(f"With {top.name} players, {lowered(lead)}", f"Seat 1 scores {listing(scores, 'and')}.", tone)
    rows = [
        [
            cell.name,
            f"{cell.games:,}",
            share(cell.metrics["seat1_score"]),
            figures.full(cell.metrics["length"], False),
            share(cell.metrics["unfinished"]),
        ]
        for cell in cells
    ]
    header = ["Level", "Games", "Seat 1's score", f"{results.about.turn_name.capitalize()}s", "Unfinished"]
    table = Table("Each level against itself", header, rows)
    return finding, Part("The seats at each level", "Every seat plays the same way.", [picture], [table])


def luck(results: ResultsData, skill: Skill) -> tuple[Finding, Part] | None:
    rank = skill.levels.index
    upsets = [match for match in skill.matches if rank(match.player) < rank(match.rival)]
    if not upsets:
        return None
    even, widest = 1 / results.results[0].seats, min(upsets, key=lambda match: match.wins.value)
    steps = [match for match in upsets if rank(match.rival) == rank(match.player) + 1 and match is not widest]
    text = [f"{match.player.capitalize()} beats {match.rival} in {share(match.wins)} of games." for match in steps]
    text += [f"Here {m.player} is in fact stronger than {m.rival}." for m in upsets if m.score.low > even]
    if widest.rival != "perfect" and any(match.rival == "perfect" for match in upsets):
        text.append("Perfect play expects a perfect rival, so another strategy may do better against a weak one.")
    lead = f"By luck, {widest.player} still beats {widest.rival} in {figures.plain(widest.wins, True)} of games."
    labels = [f"{match.player} v {match.rival}" for match in upsets]
    wins: dict[str, list[Figure | None]] = {"Wins": [match.wins for match in upsets]}
    picture = Picture("luck", "How often the weaker player wins", "bars", labels, wins, True, "Share of games")
    rows = [[m.player, m.rival, f"{m.games:,}", share(m.score), share(m.wins)] for m in skill.matches]
    table = Table("Every strategy against every other", ["Player", "Against", "Games", "Score", "Wins"], rows)
    how = "The player takes each seat in turn, and the other strategy takes the rest."
    return Finding(lead, " ".join(text)), Part(
        "Luck against skill", how, [replace(picture, marks={"Even share": even})], [table]
    )


def styles(results: ResultsData, skill: Skill) -> tuple[Finding, Part] | None:
    if not skill.styles:
        return None
    ranked, default = sorted(skill.styles, key=lambda match: -match.score.value), skill.styles[0].rival
    seats = results.results[0].seats
    even = 1 / seats if seats > 1 else results.results[1].metrics["seat1_score"].value
    better = [match.player for match in ranked if match.score.low > even]
    lead = f"No style clearly does better than {default}."
    if better:
        lead = f"The {listing(better, 'and')} style{'s do' if len(better) > 1 else ' does'} better than {default}."
    text = f"Against it, {listing((f'{match.player} scores {share(match.score)}' for match in ranked), 'and')}."
    scores: dict[str, list[Figure | None]] = {"Score": [match.score for match in ranked]}
    labels, marks = [match.player for match in ranked], {f"As good as {default}": even}
    picture = Picture("styles", f"Each style against {default}", "dots", labels, scores, True, "Score", marks=marks)
    rows = [[m.player, f"{m.games:,}", share(m.score), share(m.wins)] for m in ranked]
    table = Table(picture.title, ["Style", "Games", "Score", "Wins"], rows)
    how = f"Greedy takes each seat in turn in that style, and the rest in the {default} style."
    return Finding(lead, text), Part("Styles of play", how, [picture], [table])


def decided(results: ResultsData, skill: Skill) -> tuple[Finding, Part] | None:
    if not skill.forks:
        return None
    early = [fork for fork in skill.forks if fork.still_going.value >= 0.5] or skill.forks[:1]
    fork = next((fork for fork in early if fork.same_result.low >= SETTLED), early[-1])
    settled, turn = fork.same_result.low >= SETTLED, results.about.turn_name
    lead = (
        f"Games are as good as decided by {turn} {fork.turn:,}." if settled else "A typical game stays open to its end."
    )
    text = (
        f"After {turn} {fork.turn:,}, {figures.plain(fork.still_going, True)} of {skill.forks_player} players' games "
        f"are still going. With other dice from there on, {share(fork.same_result)} of those end the same way."
    )
    series: dict[str, list[Figure | None]] = {
        "Same result": [fork.same_result for fork in skill.forks],
        "Games still going": [fork.still_going for fork in skill.forks],
    }
    turns = [str(fork.turn) for fork in skill.forks]
    picture = Picture(
        "decided", "How early a game is decided", "lines", turns, series, True, f"{turn.capitalize()}s played"
    )
    how = (
        f"Each game is played twice: alike up to a {turn}, and then with other dice. Among the games still going "
        f"then, the chart shows how often the result is the same. From {SETTLED:.0%} they count as decided."
    )
    return Finding(lead, text), Part("How early a game is decided", how, [picture])


def errors(skill: Skill) -> tuple[Finding, Part] | None:
    bots = [found for found in skill.errors if found.player != "random"]
    if not bots:
        return None
    rates = listing((f"{found.player} in {figures.plain(found.worse_moves, True)}" for found in bots), "and")
    costs = listing((f"{figures.plain(found.move_cost, True)} for {found.player}" for found in bots), "and")
    series: dict[str, list[Figure | None]] = {"Worse": [found.worse_moves for found in skill.errors]}
    labels = [found.player for found in skill.errors]
    picture = Picture(
        "worse-moves", "Choices worse than the best", "bars", labels, series, True, "Share of real choices"
    )
    rows = [
        [found.player, f"{found.games:,}", share(found.worse_moves), share(found.move_cost)] for found in skill.errors
    ]
    table = Table("Against the perfect move", ["Player", "Games", "Worse choices", "Score lost a choice"], rows)
    how = "Each strategy plays itself. Wherever there are several options, its choice is set against the best."
    finding = Finding(
        f"The bots miss the best move: {rates} of real choices.",
        f"The score given away by an average choice is {costs}.",
    )
    return finding, Part("How well the bots play", how, [picture], [table])


def verbs(skill: Skill) -> tuple[Finding, Part] | None:
    if not skill.verbs:
        return None
    judge = skill.verbs[-1].player
    ranked = sorted((found for found in skill.verbs if found.player == judge), key=lambda found: -found.worth.value)
    idle = [found.verb for found in ranked if found.worth.low <= 0]
    top = ranked[0]
    lead = f"The action that matters most is {top.verb}." if top.worth.low > 0 else "No action is clearly needed."
    text = f"Barred from {top.verb}, a {judge} player's score changes by {figures.moved(negated(top.worth), True)}."
    text += f" It loses nothing clear without {listing(idle)}." * bool(idle)
    order = list(dict.fromkeys(found.verb for found in [*ranked, *skill.verbs]))
    worths = {(found.player, found.verb): found.worth for found in skill.verbs}
    series = {player: [worths.get((player, verb)) for verb in order] for player, _ in worths}
    axis, zero = "Score lost without it, in percentage points", {"Worth nothing": 0.0}
    picture = Picture("verbs", "What each action is worth", "dots", order, series, True, axis, True, zero)
    how = (
        "One player is barred from the action, unless nothing else is allowed, and takes each seat in turn against "
        "players who are not. It does not change its plans for that, so a person might lose less."
    )
    how += " Nor does the learned bot practise again without it." * ("learned" in series)
    return Finding(lead, text), Part("What each action is worth", how, [picture])


def negated(figure: Figure) -> Figure:
    return Figure(-figure.value, -figure.high, -figure.low)


def stalling(results: ResultsData) -> Finding | None:
    """Perfect play tells the game from the bot: if it finishes, the rules do not force the stall."""
    stalled = [cell for cell in results.results if stalls(cell)]
    if not stalled:
        return None
    rates = listing((f"{share(cell.metrics['unfinished'])} with {cell.name}" for cell in results.results), "and")
    text, top = f"The games left unfinished are {rates}.", results.results[-1]
    if top.name != "perfect":
        return Finding(
            "Many games stall, and without perfect play it is open whether the game or the bots are the cause.",
            text,
            "unsure",
        )
    if stalls(top):
        return Finding("The game itself stalls: even perfect players leave many games unfinished.", text, "bad")
    names = listing((cell.name for cell in stalled), "and")
    return Finding(f"The stalls of {names} come from the bot, not the game: perfect players finish.", text, "unsure")
