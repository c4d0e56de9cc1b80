"""The page of the `cards` study, and the files that go beside it."""

import csv
import io
from dataclasses import replace
from typing import get_args

from analyzer.kit.spreadsheets import spreadsheet_text
from analyzer.report.cards import evidence
from analyzer.report.cards.answer import findings
from analyzer.report.cards.words import Judged, sheet_files, some, verdict_of
from analyzer.report.folder import CARD_FIGURES, FIXED_SCENARIO
from analyzer.report.page import Page, study_page, targets_part
from analyzer.results.cards import CardResult, Stage
from analyzer.results.figure import Figure
from analyzer.results.model import ResultsData

ADAPTING = (
    "The bots practise with each value that is tried, and for longer with the fixes before they are confirmed. That "
    "is still less than they had with the sheet as it stands, so ask again once the fixes are made."
)


def cards_page(results: ResultsData) -> Page:
    judged = Judged.of(results)
    title = f"The cards of {results.name}" if results.name == results.about.title else results.name
    page = study_page(results, title, findings(results), [*evidence.parts(judged), *targets_part(results)])
    page.assumptions["How the cards are judged"] = method(judged, results.learns)
    size = f"{results.about.title}: {judged.study.games_played:,} games in all, seed {results.seed}."
    if judged.study.fresh_seed is not None:
        size += f" The fixes are confirmed on seed {judged.study.fresh_seed}."
    return replace(page, run_size=size)


def method(judged: Judged, learns: bool) -> list[str]:
    study, reasons = judged.study, dict[str, list[str]]()
    for name, why in [*study.left_out.items(), *((card.name, card.remark) for card in judged.cards if card.remark)]:
        reasons.setdefault(why, []).append(name)
    return [
        *[f"Only the cards that fit “{study.only}” are judged. The others stay in the game."] * bool(study.only),
        "No figure comes from who won with a card, since leaders take more of everything. Each comes from a blind "
        "draw, a ban or a forced pick.",
        "A card's interval holds for all the judged cards at once: luck alone makes any of them miss in about 1 study "
        "of 20.",
        *[ADAPTING] * (learns and any(card.trials for card in judged.cards)),
        "A card that another can stand in for is worth little to ban, however strong the two are.",
        *(f"{some(names)}: {why}" for why, names in reasons.items()),
    ]


def card_files(results: ResultsData) -> dict[str, bytes]:
    if not results.card_study:
        return {}
    judged, study = Judged.of(results), results.card_study
    tables = dict(zip(sheet_files(study), study.sheets, strict=True))
    tables |= {CARD_FIGURES: figures_csv(judged)} if judged.cards else {}
    files = {name: text.encode("utf-8" if text.isascii() else "utf-8-sig") for name, text in tables.items()}
    return files | ({FIXED_SCENARIO: study.scenario.encode("utf-8")} if study.scenario else {})


def figures_csv(judged: Judged) -> str:
    rows, text = [row_of(card) for card in judged.cards], io.StringIO()
    writer = csv.DictWriter(
        text, [name for name in rows[0] if any(row[name] is not None for row in rows)], extrasaction="ignore"
    )
    writer.writeheader()
    writer.writerows(
        {name: spreadsheet_text(v) if isinstance(v, str) else v for name, v in row.items()} for row in rows
    )
    return text.getvalue()


def row_of(card: CardResult) -> dict[str, object]:
    def spread(name: str, figure: Figure | None) -> dict[str, object]:
        ends = (figure.value, figure.low, figure.high) if figure else (None,) * 3
        return dict(zip((name, f"{name}_low", f"{name}_high"), ends, strict=True))

    row: dict[str, object] = {"card": card.name, "judged_as": card.judged_as, "verdict": verdict_of(card)}
    row |= {"value": card.cost, "fix": card.fix.value if card.fix else None, **spread("worth", card.worth)}
    row |= {"at_most": card.at_most or None, **spread("worth_again", card.again.worth if card.again else None)}
    row |= spread("taken", card.taken if card.judged_as == "chosen" else None)
    for stage in get_args(Stage):
        row |= spread(f"forced_{stage}", evidence.gain_at(card, stage))
    return row
