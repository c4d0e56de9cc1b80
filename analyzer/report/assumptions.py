"""What the figures rest on: who played, which readings, what is not modelled, and how to repeat it."""

import re
import shlex
from typing import Any

from analyzer.kit.names import listing
from analyzer.kit.typed import printable, written
from analyzer.report.figures import bound
from analyzer.report.finding import raised
from analyzer.report.naming import chart_names
from analyzer.report.verdicts import allowance, thresholds
from analyzer.results.model import CellResult, ResultsData

LONGEST_VALUE = 70

MOST_WEIGHTS = 6  # that are named


def has_own_strategies(cell: CellResult) -> bool:
    """Then each style is a strategy that the designer wrote, and goes by its name alone."""
    return bool(cell.setup.get("strategies"))


def player_names(cell: CellResult, form: str = "{}") -> list[str]:
    """`form` is how a designer's own name for a player is set out."""
    return [player_name(player, form * has_own_strategies(cell)) for player in cell.players]


def player_name(player: dict[str, Any], form: str = "") -> str:
    if player.get("reply"):
        return "the reply"
    by_style = form and player["play"] == "greedy" and player.get("style")
    name = form.format(player["style"]) if by_style else str(player["play"])
    habits = [player["style"]] if player.get("style") and not by_style else []
    habits += [weights_in_words(player["weights"])] if player.get("weights") else []
    habits += [f"budget {player['budget']:,}"] if player.get("budget") else []
    habits += [f"guided by {player['guide']}"] if player.get("guide") else []
    habits += [f"{player['practice']:,} games of practice"] if player.get("practice") else []
    habits += [f"never {listing(player['never'])}"] if player["never"] else []
    habits += [f"{bound(player['mistakes'], True)} mistakes"] if player["mistakes"] else []
    return f"{name} ({'; '.join(habits)})" if habits else name


def weights_in_words(weights: dict[str, float]) -> str:
    named = [f"{name} {weight:g}" for name, weight in weights.items()]
    return ", ".join(named) if len(named) <= MOST_WEIGHTS else f"{len(named)} weights of its own"


def who_played(cell: CellResult) -> str:
    names = player_names(cell, "“{}”")
    if len(set(names)) == 1:
        return f"Every seat plays {names[0]}."
    if cell.rotation:
        who = listing((f"player {number} is {name}" for number, name in enumerate(names, 1)), "and")
        return f"{raised(who)}; they take each seat in turn, on the same deals."
    return f"{raised(listing((f'seat {seat} plays {name}' for seat, name in enumerate(names, 1)), 'and'))}."


def differences(variant: CellResult, base: CellResult, otherwise: str = "") -> str:
    """What a variant changes, as it would be typed."""
    before, changed = base.rules | base.setup, []
    for name, value in (variant.rules | variant.setup).items():
        earlier = before.get(name)
        if isinstance(value, dict) and isinstance(earlier, dict):
            value = {key: part for key, part in value.items() if part != earlier.get(key)} or value
        follows_seats = variant.seats != base.seats and isinstance(value, list) and one_a_seat(value, earlier)
        if value != earlier and not follows_seats:
            text = written(value)
            changed.append(f"{name}: {text}" if len(text) <= LONGEST_VALUE else f"other {name}")
    if variant.seats != base.seats:
        changed.insert(0, f"seats: {variant.seats}")
    theirs, ours = player_names(variant), player_names(base)
    if theirs != ours and len({*theirs, *ours}) > 1:
        changed.append(f"players: {', '.join(theirs) if len(set(theirs)) > 1 else theirs[0]}")
    if bool(variant.rotation) != bool(base.rotation):
        changed.append(f"rotate: {written(bool(variant.rotation))}")
    return "; ".join(changed) or otherwise


def one_a_seat(after: list[Any], before: Any) -> bool:
    """Whether two lists repeat the same entry, as a default does for each seat."""
    return bool(after and before and isinstance(before, list)) and all(
        entry == before[0] for entry in (*after, *before)
    )


def run_size(results: ResultsData) -> str:
    base = results.results[0]
    if results.method == "exact":
        return f"{results.about.title}: exact figures, from every way that the dice can fall."
    each = " for the base and for each variant, on the same dice" if len(results.results) > 1 else ""
    if results.sweep:
        each = " for the base and for each combination, on the same dice"
    games = f"{base.games:,} game{'s' * (base.games != 1)}"
    if base.rotation and base.seats > 1:
        deals, times = base.games // base.seats, "twice" if base.seats == 2 else f"{base.seats} times"
        games += f" ({deals:,} deal{'s' * (deals != 1)}, each played {times})"
    return f"{results.about.title}: {games}{each}, seed {results.seed}.{precision_told(results)}"


def precision_told(results: ResultsData) -> str:
    if not (precision := results.precision):
        return ""
    info = results.about.measures[precision.measure]
    asked = bound(precision.asked, info.share).replace("%", " point" if precision.asked == 0.01 else " points")
    verdict = "reached" if precision.reached else "not reached"
    return f" The precision asked, ±{asked} for “{info.title}”, was {verdict}."


def rotation_told(results: ResultsData) -> list[str]:
    """What rotating the players does, and what it leaves undone."""
    rotating, games = [cell for cell in results.results if cell.rotation], results.results[0].games
    if not rotating:
        return []
    said = ["A player's figures follow it round the table. A seat's figures are of whoever sat there."]
    if any(max(map(cell.players.count, cell.players)) < cell.seats - 1 for cell in rotating):
        said.append(
            "The players keep their order round the table, so each always follows the same rival. If that matters "
            "in this game, list them in another order too."
        )
    if games:
        said.append(
            "The games of one deal start from the same shuffles and dice, so the intervals count deals, not games."
        )
    if games > results.games_asked > 0:
        said.append(f"The {results.games_asked:,} games asked were rounded up to {games:,}, to finish the last deal.")
    return said


def command_line(results: ResultsData) -> str:
    """Double quotes are used wherever they are safe, since Windows' shell knows no others."""
    words = []
    for word in map(printable, results.command):
        needs_quotes = shlex.quote(word) != word
        words.append(f'"{word}"' if needs_quotes and not re.search(r'["$`!]|\\\\|\\$', word) else shlex.quote(word))
    return " ".join(words)


def assumptions(results: ResultsData) -> dict[str, list[str]]:
    """Lists of sentences, under their headings."""
    about, (base, *variants) = results.about, results.results
    played, labels = base.rules | base.setup, chart_names(results)

    def stated(name: str) -> str:
        return f"{name}: {written(played[name])}. {about.settings[name].help}".strip()

    def described(variant: CellResult) -> str:
        label = f" (in the charts, {labels[variant.name]})" if labels[variant.name] != variant.name else ""
        return f"“{variant.name}”{label} has {differences(variant, base, 'no changes')}."

    players = [who_played(base)] if base.has_choices else []
    players += rotation_told(results)
    own = has_own_strategies(base)
    manners = {name: manner for name, manner in about.strategies.items() if not (own and name == "greedy")}
    players += [f"{name.capitalize()} {manner}." for name, manner in manners.items()]
    for style, manner in about.styles.items():
        players.append(
            f"The strategy “{style}” {manner}." if own else f"The {style} style: {manner.removesuffix('.')}."
        )
    luck = "the luck of the dice and of the bot's training" if results.learns else "the luck of the dice"
    method = [f"A figure's range in brackets is a 95% interval: it allows for {luck}, and for nothing else."]
    if results.method == "exact":
        method = ["Nothing is sampled, so no figure has an interval. They are rounded here, and whole in results.json."]
    elif any(info.among > 1 for info in about.measures.values()):
        method.append(
            "Where many figures are looked at together, their intervals are wider, so that they hold for all at once: "
            "luck alone makes any of them miss in 1 run of 20 at most."
        )
    if results.method == "exact" and base.has_winners and base.seats > 1:
        method.append("Measures that need the history of a game, such as lead changes, are given only by sampling.")
    if base.has_winners and base.seats > 1:
        method.append("A seat's score is 1 for a win and 0 for a loss. A game with no winner is split evenly.")
    if variants and results.method == "sample":
        method.append(
            "A change is measured game by game, on the same dice. Under “The figures” each has a 95% interval of "
            "its own, so among many, one in twenty will seem real by luck. Points are percentage points."
        )
    method += filter(None, [allowance(results), thresholds(results)])
    lists = {
        "Who played": players,
        "Where the rules can be read more than one way": [
            stated(name) for name, setting in about.settings.items() if setting.role == "reading"
        ],
        "House rules and limits": [
            stated(name)
            for name, setting in about.settings.items()
            if name in base.rules and setting.role != "reading"
            if setting.role == "limit" or played[name] != setting.default
        ],
        "Variants": [described(variant) for variant in variants],
        "What is simplified or not modelled": about.caveats,
        "How to read the figures": method,
    }
    return {heading: sentences for heading, sentences in lists.items() if sentences}
