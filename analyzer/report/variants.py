"""What a variant does to the game, in words."""

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.assumptions import differences
from analyzer.report.fairness import diluted, fairness
from analyzer.report.finding import Finding, lowered
from analyzer.report.naming import called
from analyzer.results.model import CellResult, ResultsData

MOST_EFFECTS_IN_LEAD = 2
# For the measures that every game with seats has: a rise, a fall, and the variant's figure in a sentence.
EFFECTS = {
    "length": ("makes games longer", "makes games shorter", "The average game lasts {} turns"),
    "unfinished": (
        "leaves more games unfinished",
        "leaves fewer games unfinished",
        "Play is unfinished in {} of games",
    ),
    "nobody_wins": ("ends more games with no winner", "ends fewer games with no winner", "Nobody wins {} of games"),
}


def compared(variant: CellResult, results: ResultsData) -> list[str]:
    """The measures on which a variant is set against the base. A seat's share needs the same seats."""
    base = results.results[0]
    names = dict.fromkeys([*results.about.headlines, *(goal.measure for goal in base.targets)])
    comparable = [name for name in names if variant.seats == base.seats or not name.startswith("seat")]
    return [name for name in comparable if name in (variant.change or {})]


def variant_finding(variant: CellResult, results: ResultsData) -> Finding:
    base, changes = results.results[0], variant.change or {}
    detail = f"The variant is {differences(variant, base)}." if differences(variant, base, "") else ""
    if changes and all(change.low == change.high == 0 for change in changes.values()):
        return Finding(f"{called(variant)} changes nothing.", "Its figures are those of the base.", detail=detail)
    names = compared(variant, results)
    moved = [name for name in names if not changes[name].low <= 0 <= changes[name].high]
    if base.seats:  # other games list their most telling measure first
        moved.sort(key=lambda name: -weight(name, variant, results))
    effects, sentences = [], []
    for name in moved:
        effect, sentence = told(name, variant, results)
        effects.append(effect)
        sentences.append(sentence)
    if moved and not base.seats:  # one measure tells the story, so the lead has its figures
        before, after = before_and_after(moved[0], variant, results)
        effects, sentences = [f"{effects[0]} from {before} to {after}"], sentences[1:]
    sampled, measures = results.method == "sample", results.about.measures
    if moved and names[0] not in moved:
        sentences.append(f"There is no {'clear ' * sampled}change in {subject(names[0], results)}.")
    if variant.fairness:
        seats = fairness(variant)
        if variant.seats != base.seats:
            sentences.append(f"With {variant.seats} players, {lowered(seats.lead)} {seats.text}")
        elif seats.tone in ("good", "bad") and seats.lead != fairness(base).lead:
            sentences.append(seats.lead)
    small_print = [detail, diluted(variant, results)]
    if any(name.endswith("_score") for name in moved):  # the stalled games may be all that moved it
        sentences.append(small_print.pop())
    if moved and sampled:
        sizes = [f"{lowered(measures[n].title)} {figures.moved(changes[n], measures[n].share)}" for n in moved]
        small_print.insert(1, f"Changes, with 95% intervals: {'; '.join(sizes)}.")
    lead = listing(effects[:MOST_EFFECTS_IN_LEAD], "and")
    if not effects:
        lead = f"makes no {'clear ' * sampled}difference to the main figures"
        sentences.insert(0, "More games might show a small one." * sampled)
    return Finding(
        f"{called(variant)} {lead}.", " ".join(sentences).strip(), detail=" ".join(filter(None, small_print))
    )


def weight(name: str, variant: CellResult, results: ResultsData) -> float:
    """How much a change would be felt: in shares of all games, or in proportion to the larger figure."""
    before, after = results.results[0].metrics[name].value, variant.metrics[name].value
    return abs(after - before) / (0.5 if results.about.measures[name].share else max(abs(before), abs(after)) or 1)


def subject(name: str, results: ResultsData) -> str:
    title = results.about.measures[name].title
    return lowered(title) if "'s " in title else f"“{lowered(title)}”"


def before_and_after(name: str, variant: CellResult, results: ResultsData) -> tuple[str, str]:
    share = results.about.measures[name].share
    return figures.side_by_side(results.results[0].metrics[name], variant.metrics[name], share)


def told(name: str, variant: CellResult, results: ResultsData) -> tuple[str, str]:
    """A clear change as a few words, and as a sentence with its figures."""
    before, after = before_and_after(name, variant, results)
    rose = variant.metrics[name].value > results.results[0].metrics[name].value
    if variant.seats and name in EFFECTS:
        rise, fall, sentence = EFFECTS[name]
        return rise if rose else fall, f"{sentence.format(after)}, {'up' if rose else 'down'} from {before}."
    what, title = subject(name, results), results.about.measures[name].title
    sentence = f"{what.replace(lowered(title), title)} {'rises' if rose else 'falls'} from {before} to {after}."
    return f"{'raises' if rose else 'lowers'} {what}", sentence
