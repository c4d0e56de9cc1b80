"""The report of the `compare` study."""

from dataclasses import replace

from analyzer.kit.names import listing
from analyzer.report import verdicts
from analyzer.report.answer import MOST_VARIANTS_TOLD, bots, cut_short, of_the_base, shaky_base, targets
from analyzer.report.asked import asked_about
from analyzer.report.finding import Finding, Tone
from analyzer.report.naming import called
from analyzer.report.page import Page, Part, changes_part, study_page, targets_part
from analyzer.report.standings import standings
from analyzer.report.variants import variant_finding
from analyzer.results.model import CellResult, ResultsData

# Each verdict, the most interesting first: of one variant, of several, and its tone.
VERDICTS: dict[str, tuple[str, str, Tone]] = {
    "better": ("is better", "are better", "good"),
    "mixed": ("is better in one way and worse in another", "are mixed", "unsure"),
    "worse": ("is worse", "are worse", "bad"),
    "different": ("changes the game", "change the game", "plain"),
    "too close to call": ("is too close to call", "are too close to call", "unsure"),
    "no difference that matters": ("makes no difference that matters", "make no difference that matters", "plain"),
}


def compare_page(results: ResultsData) -> Page:
    variants = sorted(results.results[1:], key=lambda cell: list(VERDICTS).index(cell.verdict or "different"))
    found = cut_short(results) + [tally(variants)] * (len(variants) > 3)
    found += [judged(variant, results) for variant in variants[:MOST_VARIANTS_TOLD]]
    found += asked_about(results)
    found += [targets(results)] if any(cell.targets for cell in results.results) else []
    found += [*map(of_the_base, standings(results.results[0])), *shaky_base(results)]
    found += [Finding("What counts as a difference.", verdicts.thresholds(results)), *bots(results)]
    table = Part("Verdicts", verdicts.allowance(results), tables=[verdicts.verdict_table(results)])
    return study_page(results, results.name, found, [changes_part(results), table, *targets_part(results)])


def tally(variants: list[CellResult]) -> Finding:
    counts = {verdict: sum(cell.verdict == verdict for cell in variants) for verdict in VERDICTS}
    each = [f"{count:,} {VERDICTS[verdict][count > 1]}" for verdict, count in counts.items() if count]
    more = f"The first {MOST_VARIANTS_TOLD} are told here; the table of verdicts has them all."
    return Finding(
        f"Of {len(variants):,} variants, {listing(each, 'and')}.", more * (len(variants) > MOST_VARIANTS_TOLD)
    )


def judged(variant: CellResult, results: ResultsData) -> Finding:
    finding, (words, _, tone) = variant_finding(variant, results, True), VERDICTS[variant.verdict or "different"]
    if not any(contrast.clear for contrast in variant.contrasts or ()):
        return replace(finding, tone=tone)
    lead = f"{called(variant)} {words}: it{finding.lead.removeprefix(called(variant))}"
    return replace(finding, lead=lead, tone=tone)
