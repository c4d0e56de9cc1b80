"""The verdicts on changes, as words and as a table."""

import math
from collections.abc import Sequence

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.finding import lowered
from analyzer.report.tables import Table
from analyzer.results.changes import Contrast
from analyzer.results.model import CellResult, Figure, ResultsData


def title_of(contrast: Contrast, results: ResultsData) -> str:
    return figures.measure_title(contrast.measure, contrast.percentile, results.about)


def in_a_sentence(title: str) -> str:
    return lowered(title) if "'s " in title and not title.endswith("percentile") else f"“{lowered(title)}”"


def is_share(contrast: Contrast, results: ResultsData) -> bool:
    return results.about.measures[contrast.measure].share


def figure_in(cell: CellResult, contrast: Contrast) -> Figure | None:
    if contrast.percentile is None:
        return cell.metrics.get(contrast.measure)
    subject = contrast.measure, contrast.percentile
    return next((goal.figure for goal in cell.targets if (goal.measure, goal.percentile) == subject), None)


def before_and_after(contrast: Contrast, variant: CellResult, results: ResultsData) -> tuple[str, str]:
    before, after = figure_in(results.results[0], contrast), figure_in(variant, contrast)
    return figures.side_by_side(before, after, is_share(contrast, results)) if before and after else ("", "")


def changes_nothing(variant: CellResult, base: CellResult) -> bool:
    if not variant.change or any(change.low or change.high for change in variant.change.values()):
        return False
    return variant.metrics.keys() == base.metrics.keys() and all(
        math.isclose(share, base.distributions.get(name, {}).get(value, 0))
        for name, shares in variant.distributions.items()
        for value, share in shares.items()
    )


def grounds(variant: CellResult, results: ResultsData) -> str:
    """Why a variant is called better or worse."""
    sentences = []
    for verdict, way in (("better", "nearer to"), ("worse", "further from")):
        judged = [contrast for contrast in variant.contrasts or () if contrast.verdict == verdict]
        for by, aim in (("target", "the target"), ("fair seats", "an even share")):
            if titles := [in_a_sentence(title_of(each, results)) for each in judged if each.judged_by == by]:
                sentences.append(f"It takes {listing(titles, 'and')} {way} {aim}.")
    if any(contrast.judged_by == "having a winner" for contrast in variant.contrasts or ()):
        sentences.append("It leaves most games without a winner.")
    if variant.verdict == "different":
        sentences.append("Whether that is good is for you to say: no target settles it.")
    return " ".join(sentences)


def doubts(variant: CellResult, results: ResultsData) -> str:
    close = [contrast for contrast in variant.contrasts or () if contrast.verdict == "too close to call"]
    if not close:
        return ""
    names = listing(in_a_sentence(title_of(contrast, results)) for contrast in close)
    return to_tell([contrast.games_needed for contrast in close], results.learns, f" whether it changes {names}")


def to_tell(games_needed: Sequence[int | None], learns: bool, what: str = "") -> str:
    """What would settle things that are too close to call."""
    if not all(games_needed):
        return f"The bot's training runs disagree, so it would take more practice, not more games, to tell{what}."
    games = max((games or 0 for games in games_needed), default=0)
    return f"It could take up to {games:,} games{', and perhaps more practice,' * learns} to tell{what}."


def thresholds(results: ResultsData) -> str:
    sizes: dict[str, dict[str, None]] = {}
    for contrast in (contrast for cell in results.results for contrast in cell.contrasts or ()):
        size = figures.bound(contrast.matters, is_share(contrast, results))
        size = size.replace("%", " percentage point" + "s" * (size != "1%"))
        sizes.setdefault(size, {})[in_a_sentence(title_of(contrast, results))] = None
    each = [f"{size} in {listing(names)}" for size, names in sizes.items()]
    contrasts = (contrast for cell in results.results for contrast in cell.contrasts or ())
    small = any(contrast.clear and abs(contrast.change.value) < contrast.matters / 2 for contrast in contrasts)
    but = " A smaller one counts if it decides a target, or doubles or halves a chance of your own." * small
    return f"A change is too small to matter if it is under {'; '.join(each)}.{but}" if each else ""


def allowance(results: ResultsData) -> str:
    if results.method == "exact" or (results.comparisons or 0) < 2:
        return ""
    return (
        f"The verdicts allow for all {results.comparisons:,} comparisons, with intervals wider than 95%: luck alone "
        "gets any change called real in 1 study of 20 at most."
    )


def verdict_table(results: ResultsData) -> Table:
    rows = []
    for variant in results.results[1:]:
        for place, contrast in enumerate(variant.contrasts or ()):
            before, after = before_and_after(contrast, variant, results)
            remedy = f"up to {contrast.games_needed:,} games" if contrast.games_needed else "more practice"
            needed = f" (needs {remedy})" * (contrast.verdict == "too close to call")
            change = figures.moved(contrast.change, is_share(contrast, results))
            figure = f"{title_of(contrast, results)}: {before if before == after else f'{before} to {after}'}"
            rows.append([variant.name * (place == 0), figure, change, contrast.verdict + needed])
    return Table("Verdicts", ["Variant", "From the base", "Change", "Verdict"], rows)
