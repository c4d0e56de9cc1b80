"""A word of explanation for the terms that a report's answer uses."""

from analyzer.report.finding import Finding
from analyzer.results.model import ResultsData

SCORE = "A score counts each win as 1 and each loss as 0. A shared win, or a game that nobody wins, is split evenly."
INTERVAL = (
    "The range in brackets after a figure is its interval. The games were a sample, so the true figure could be a "
    "little different. It lies in that range 19 times in 20."
)
BOTS = {
    "greedy": "Greedy is a bot that takes whatever looks best at the moment, by a rule of thumb.",
    "search": "Search is a bot that tries each choice out in imagined games.",
    "learned": "Learned is a bot that has taught itself the game.",
}


def glossary(found: list[Finding], results: ResultsData) -> list[str]:
    words = " ".join(f"{finding.lead} {finding.text} {finding.detail}" for finding in found).lower()
    has_scores = "score" in words and any(cell.has_winners for cell in results.results)
    bots = [meaning for name, meaning in BOTS.items() if name in words and name in results.about.strategies]
    return [*[SCORE] * has_scores, *[INTERVAL] * (results.method == "sample"), *bots]
