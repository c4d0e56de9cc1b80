"""How far to trust a bot that taught itself, in words. Any study's page can take them."""

from dataclasses import replace

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.charts.pictures import Picture
from analyzer.report.finding import Finding, raised
from analyzer.report.naming import drawable
from analyzer.report.page import Page, Part
from analyzer.results.model import Figure, ResultsData
from analyzer.results.trust import Prize, Trial, Trust

LEAD = "How far to trust the learned bot."
LARGE = 5  # times what matters: a reply's gain is told even if the training runs disagree on it


def with_trust(page: Page, results: ResultsData) -> Page:
    """What puts the whole answer in doubt goes before it."""
    if not (trust := results.trust):
        return page
    findings = [*alarms(trust, results), *page.findings, summary(trust, results)]
    return replace(page, findings=findings, parts=[*page.parts, *[part(trust)] * bool(trust.trials)])


def gets(figure: Figure, prize: Prize, interval: bool = True) -> str:
    """`scores 53.4% (53.1 to 53.7)`"""
    told = figures.full if interval else figures.plain
    return f"scores {told(figure, True)}" if prize == "score" else f"averages {told(figure, False)} in points"


def beside(trial: Trial, prize: Prize) -> str:
    """What a figure is to be read against."""
    if trial.usual.low == trial.usual.high:
        return f"an even share is {figures.bound(trial.usual.value, True)}"
    return f"the bot {gets(trial.usual, prize, False)}"


def name_of(trial: Trial) -> str:
    names = {"random": "a random player", "earlier": "its earlier self", "reply": "a reply trained to beat it"}
    return names.get(trial.kind, "greedy" if trial.player == "greedy" else f"“{trial.player}”")


def fares(trial: Trial, trust: Trust) -> str:
    return f"{name_of(trial)} {gets(trial.figure, trust.prize)}"


def has_learnt(random: Trial) -> bool:
    return random.gain.high < 0 and -random.gain.value >= random.matters


def is_alarming(reply: Trial) -> bool:
    return reply.beats_the_table or reply.gain.value >= LARGE * reply.matters


def alarms(trust: Trust, results: ResultsData) -> list[Finding]:
    for random in trust.of("random"):
        if not has_learnt(random):
            sure = -random.gain.value < 2 * random.matters
            lead = (
                "learnt nothing: it plays no better" if sure else "may have learnt nothing: it plays no clearly better"
            )
            text = (
                f"So its figures {'are' if sure else 'may be'} those of aimless play. "
                f"{raised(fares(random, trust))} in its place, where {beside(random, trust.prize)}. "
                "Either the choices hardly matter in this game, or the bot needs more practice."
            )
            return [Finding(f"The bot {lead} than random.", text, "bad")]
    found = []
    if better := [trial for trial in trust.of("strategy") if trial.beats_the_table]:
        best = max(better, key=lambda trial: trial.gain.value)
        text = f"It {gets(best.figure, trust.prize)} in the bot's place, where {beside(best, trust.prize)}."
        advice = "So the bot's figures are not those of the best play known. Give it more practice, or ask both ways."
        found.append(
            Finding(f"{raised(name_of(best))} plays better than the learned bot.", f"{text} {advice}", "unsure")
        )
    for reply in filter(is_alarming, trust.of("reply")):
        text = f"{raised(fares(reply, trust))}, where {beside(reply, trust.prize)}."
        can = "can" if reply.beats_the_table else "can perhaps"
        advice = "So players who adapt may change these figures. `analyzer exploit` shows how it plays."
        found.append(Finding(f"The learned bot {can} be outplayed.", f"{text} {advice}", "unsure"))
    return found


def summary(trust: Trust, results: ResultsData) -> Finding:
    sentences = [progress(trial) for trial in trust.of("earlier")]
    if trust.trials:
        first, *others = trust.trials
        brief = (f"{name_of(trial)} {figures.full(trial.figure, trust.prize == 'score')}" for trial in others)
        each = listing([fares(first, trust), *brief], "and")
        where = "In its place" if trust.together or results.results[0].seats == 1 else "Against it"
        sentences.append(f"{where}, {each}. {raised(beside(first, trust.prize))}.")
    sentences += trust.left_out
    sentences += ["Its checks were stopped before they were done."] * trust.interrupted
    detail = f"It was trained {trust.runs} separate times, with {trust.practice:,} games of practice each."
    if trust.reply_practice:
        detail += f" The reply had only {trust.reply_practice:,} against it: `analyzer exploit` tries harder."
    if len(results.results) > 1 and results.study not in ("skill", "exploit"):
        detail += f" These checks are of the bot in {'the base' if trust.cell == 'base' else f'“{trust.cell}”'}."
    doubted = trust.interrupted or alarms(trust, results) or any(t.verdict == "weaker" for t in trust.of("earlier"))
    return Finding(LEAD, " ".join(sentences), "unsure" if doubted else "plain", detail)


def progress(earlier: Trial) -> str:
    return {
        "weaker": "Practice was still helping, so more of it would probably make the bot stronger.",
        "level": "Practice had stopped helping.",
        "too close to call": "The last of its practice made no clear difference.",
        "stronger": "The last of its practice made it weaker, so its play has not settled.",
    }[earlier.verdict]


def part(trust: Trust) -> Part:
    share, first = trust.prize == "score", trust.trials[0]
    labels = drawable([trial.player if trial.kind != "earlier" else "its earlier self" for trial in trust.trials])
    series: dict[str, list[Figure | None]] = {raised(trust.prize): [trial.figure for trial in trust.trials]}
    title, marks = "Other players in the bot's place", {"As good as the bot": first.usual.value}
    picture = Picture("trust", title, "dots", labels, series, share, raised(trust.prize), marks=marks)
    seats = "Each player takes each seat in turn, and the bot has any others."
    seats = "Each player takes all the seats, but the reply takes one at a time." if trust.together else seats
    text = (
        f"{seats} Each plays {first.games:,} games. One to the right of the line does better than the bot. "
        "Its earlier self is the bot as it was before the last stretch of its practice."
    )
    return Part(LEAD.removesuffix("."), text, [picture])
