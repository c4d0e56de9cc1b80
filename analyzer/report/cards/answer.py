"""The opening answer: the cards to fix, and then the rest."""

from dataclasses import replace

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.answer import bots, shaky_base, targets
from analyzer.report.cards.words import Judged, are, counted, name_of, named, sheet_files, some
from analyzer.report.finding import Finding
from analyzer.report.folder import FIXED_SCENARIO
from analyzer.results.cards import OUT_OF_LINE, CardResult, Judgement
from analyzer.results.model import ResultsData

MOST_TOLD = 5
MOST_CHANGES = 6


def findings(results: ResultsData) -> list[Finding]:
    judged = Judged.of(results)
    faulty = sorted((card for card in judged.cards if card.verdict in OUT_OF_LINE), key=urgency)
    sought = [card for card in faulty if card.fix or card.no_fix]
    told = sought or faulty[:MOST_TOLD]
    found = [*stopped(results), *(fault(card, judged) for card in told)]
    found = [
        each if all(each.detail != e.detail for e in found[:n]) else replace(each, detail="")
        for n, each in enumerate(found)
    ]
    found = found if faulty else [*found, all_clear(judged)]
    found += [*dominance(judged), *others([card for card in faulty if card not in told], judged, bool(sought))]
    found += [*written(judged, bool(faulty), results.interrupted), *unused(judged), *necessary(judged)]
    found += [*the_rest(judged, results.learns), *changes(judged)]
    found += [targets(results)] if any(cell.targets for cell in results.results) else []
    return [*found, *shaky_base(results), *players(results)]


def urgency(card: CardResult) -> tuple[bool, float]:
    """A card that nobody chooses spoils less of a game than the other faults do."""
    shunned = card.judged_as == "chosen" and card.verdict == "too weak"
    return shunned, max(stage.gain.value for stage in basis(card).forced) if shunned else -abs(basis(card).worth.value)


def basis(card: CardResult) -> Judgement:
    """The figures on which its verdict rests."""
    return card.again if card.again and card.judged_as == "chosen" else card


def stopped(results: ResultsData) -> list[Finding]:
    text = "These verdicts rest on the games that were finished, and the search for fixes was cut short."
    return [Finding("Stopped early.", text, "unsure")] * results.interrupted


def all_clear(judged: Judged) -> Finding:
    if not judged.cards:
        return Finding("No card could be judged.", "", "unsure")
    if judged.having("too close to call") or judged.having("unused"):
        return Finding("No card is clearly too strong or too weak.", "", "unsure")
    return Finding("No card needs fixing.", "", "good")


def evidence(found: Judgement, chosen: bool, judged: Judged, weak: bool, again: bool = False) -> str:
    """A clause."""
    if not chosen:
        return f"{'it' if again else 'drawing it in place of another card'} is worth {judged.full(found.worth)}"
    if weak and found.forced and found.worth.low <= 0:
        best = max(found.forced, key=lambda stage: stage.gain.value)
        return f"a forced pick of it is worth {judged.full(best.gain)} at its best stage, which is {best.stage}"
    loss = f"{judged.worth(found)} {judged.unit}" if found.at_most else judged.full(found.worth)
    return f"a seat that may never take it loses {loss.replace('+', '')}"


def fault(card: CardResult, judged: Judged) -> Finding:
    chosen, weak, column = card.judged_as == "chosen", card.verdict == "too weak", judged.column
    lead = f"{name_of(card)} is {card.verdict}"
    when = judged.second_look if basis(card) is not card else "As it stands"
    text = f"{when}, {evidence(basis(card), chosen, judged, weak)}."
    detail = COMBINATIONS if chosen and weak else card.remark or ""
    if card.no_fix:
        return Finding(f"{lead}, and no change of its {column} will do.", f"{text} {card.no_fix}", "bad", detail)
    if not (fix := card.fix):
        return Finding(f"{lead}.", text, "bad", detail)
    text += f" With {column} {fix.value:,}, on fresh games, {evidence(fix.fresh, chosen, judged, weak, again=True)}. "
    text += AFTERWARDS.get(fix.fresh.verdict, "")
    text += " A smaller change might do too." * (not fix.smallest)
    return Finding(f"{lead}: change its {column} from {fix.was:,} to {fix.value:,}.", text.strip(), "bad", detail)


COMBINATIONS = "Bots find plain strategies sooner than combinations. If a card needs one, people may do better with it."
AFTERWARDS = {
    "fine": "That is within the margin.",
    "too close to call": "It is then not clearly out of line, but too close to call.",
    "unused": "But the bots then hardly take it, so see whether another change suits it better.",
    "too weak": "But it is then too weak to take, so see whether another change suits it better.",
}


def dominance(judged: Judged) -> list[Finding]:
    study = judged.study
    if not study.dominant:
        return []
    lead = f"{study.dominant} is so strong that it makes its rivals look weaker than they are."
    if not study.judged_again_with:
        return [Finding(lead, "They were not judged again without it: fix it first, and ask again.", "unsure")]
    text = f"So they were judged again, with {study.judged_again_with}."
    if any(basis(card) is not card for card in judged.cards):
        text += " Their verdicts here are from that second look."
    spared = [c for c in judged.cards if c.again and c.verdict in OUT_OF_LINE and c.again.verdict != c.verdict]
    risen = list(filter(is_hidden_fault, judged.cards))
    text += f" Then {named(spared)} {are(spared)} not clearly out of line, so no fix was sought." * bool(spared)
    text += f" Then {named(risen)} {are(risen)} out of line: ask again once it is fixed." * bool(risen)
    return [Finding(lead, text, "unsure")]


def is_hidden_fault(card: CardResult) -> bool:
    """It shows only once the dominant card is fixed."""
    return card.again is not None and card.again.verdict in OUT_OF_LINE and card.again.verdict != card.verdict


def others(cards: list[CardResult], judged: Judged, sought: bool) -> list[Finding]:
    found: list[Finding] = []
    for verdict in OUT_OF_LINE:
        if these := [card for card in cards if card.verdict == verdict]:
            advice = "Fixes are sought for the worst few. Make those and ask again, or pick others with --only."
            found.append(Finding(f"Also {verdict}:", f"{named(these)}.", "bad", advice * (sought and not found)))
    return found


def written(judged: Judged, faulty: bool, interrupted: bool) -> list[Finding]:
    study = judged.study
    if study.scenario:
        sheets = listing(sheet_files(study), "and")
        text = f"{FIXED_SCENARIO} is the scenario with the fixes made, and {sheets} a copy of your cards with them."
        return [Finding("The fixes are in the report's folder.", f"{text} Your own files are as they were.", "good")]
    if faulty and not study.column and not interrupted:
        text = "These cards have no cost to change. Where they come from a sheet, name another column with --by."
        return [Finding("No fix was sought.", text)]
    if any(card.no_fix for card in judged.cards):
        return [Finding("Try another column.", "--by names the one that a fix may change.")]
    return []


def unused(judged: Judged) -> list[Finding]:
    cards, found = judged.having("unused"), []
    if ignored := [card for card in cards if basis(card).taken]:
        text = "They hardly ever pick that when they could. It may be weak, or need a plan that they did not find."
        text = text if len(ignored) == 1 else text.replace("that when", "those when").replace("It may", "Each may")
        found.append(Finding(f"The bots found no use for {named(ignored)}.", text, "unsure", remarks(ignored)))
    if unseen := [card for card in cards if not basis(card).taken]:
        text = (
            "It may cost more than a seat ever has." if len(unseen) == 1 else "They may cost more than a seat ever has."
        )
        found.append(Finding(f"No seat ever had the chance to take {named(unseen)}.", text, "unsure"))
    return found


def remarks(cards: list[CardResult]) -> str:
    """With what a forced pick shows: a card that gains by it is one that the bots have overlooked."""
    gaining = [card for card in cards if any(stage.gain.low > 0 for stage in basis(card).forced)]
    said = [f"A seat gains by being made to take {named(gaining)}, so that is the bots' oversight."] * bool(gaining)
    return " ".join([*said, *(f"{name_of(card)}: {card.remark}" for card in cards[:MOST_TOLD] if card.remark)])


def necessary(judged: Judged) -> list[Finding]:
    if not (cards := judged.having("necessary")):
        return []
    lead = f"The rules make {named(cards)} necessary, so {'it gets' if len(cards) == 1 else 'they get'} no fix."
    reasons: dict[str, list[CardResult]] = {}
    for card in cards:
        reasons.setdefault(str(card.necessary), []).append(card)
    return [Finding(lead, " ".join(f"{named(these)}: {why}." for why, these in list(reasons.items())[:MOST_CHANGES]))]


def the_rest(judged: Judged, learns: bool) -> list[Finding]:
    fine, close = ([c for c in judged.having(said) if not is_hidden_fault(c)] for said in ("fine", "too close to call"))
    found = []
    if close:
        remedy = "More games, or more practice for the bots, may tell." if learns else "More games would tell."
        found.append(
            Finding(f"{counted(close)} {are(close)} too close to call:", f"{named(close)}. {remedy}", "unsure")
        )
    if fine:
        found.append(Finding(f"{counted(fine)} {are(fine)} fine:", f"{named(fine)}.", "good"))
    if left_out := list(judged.study.left_out):
        found.append(Finding(f"{counted(left_out)} could not be judged:", f"{some(left_out)}."))
    text = f"A card is out of line only if it clearly lies beyond that, allowing for {counted(judged.cards)} at once"
    detail = "A win is 100 points of score, so an even game for two is 50." if judged.share else ""
    if not (judged.share or judged.study.margin_given):
        detail = "That is a tenth of the standard deviation of a seat's points: it moves an even contest by about 3%."
    text += f"{' and for the luck of training' * learns}. --margin sets another."
    return [*found, Finding(f"The margin is {judged.margin}.", text, detail=detail)]


def changes(judged: Judged) -> list[Finding]:
    found = []
    for variant in list(judged.study.removed)[:MOST_TOLD]:
        pairs = [(card, each) for card in judged.cards for each in card.variants if each.variant == variant]
        moved = [(card, each.since) for card, each in pairs if each.since.low > 0 or each.since.high < 0]
        moved.sort(key=lambda pair: -abs(pair[1].value))
        sizes = [
            f"{name_of(card)} {figures.digits(since.value, figures.decimals(since, judged.share), judged.share, '+')}"
            for card, since in moved
        ]
        lead = f"Against “{variant}”, the worth of {counted(moved) if moved else 'no card'} has clearly changed."
        found.append(Finding(lead, f"In {judged.unit}: {some(sizes, MOST_CHANGES)}." * bool(moved)))
    return found


def players(results: ResultsData) -> list[Finding]:
    """A bot that follows a fixed plan does not make up for a card that it is denied."""
    found = bots(results)
    if found and results.results[0].has_choices and not results.learns:
        fixed = "These players do not learn, so they adapt neither to a ban nor to a fix. Try --set players=learned."
        found[-1] = replace(found[-1], text=f"{found[-1].text} {fixed}", tone="unsure")
    return found
