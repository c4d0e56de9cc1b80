"""Which missed targets make `--strict` fail."""

from analyzer.report.answer import shortfall
from analyzer.report.naming import called
from analyzer.results.model import ResultsData


def misses(results: ResultsData) -> list[str]:
    """Too close to call is not missed. Nor does it count where a study only explores: a sweep is meant to stray."""
    if results.tuning:
        return [] if results.tuning.winner else ["Nothing tried meets every target."]
    cells = results.results[:1] if results.ranking else results.without_sweep().results
    return [
        f"A target is missed by {called(cell)}. {shortfall(goal, results)}"
        for cell in cells
        for goal in cell.targets
        if goal.verdict == "missed"
    ]
