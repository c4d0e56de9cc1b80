"""Which missed targets make `--strict` fail."""

from analyzer.report.answer import shortfall
from analyzer.report.naming import called
from analyzer.results.model import ResultsData


def misses(results: ResultsData) -> list[str]:
    """A target that is too close to call is not missed."""
    return [
        f"A target is missed by {called(cell)}. {shortfall(goal, results)}"
        for cell in results.results
        for goal in cell.targets
        if goal.verdict == "missed"
    ]
