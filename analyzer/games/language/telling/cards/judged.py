"""A file's cards, as the study that judges them needs them."""

from collections.abc import Mapping

from analyzer.games.language.check.cards.checker import CardChecker
from analyzer.games.language.check.cards.formulas import CardFormulas
from analyzer.games.language.check.cards.necessity import necessary
from analyzer.games.language.code.cards.program import WITH_CARDS
from analyzer.games.language.code.cards.step_code import CardStepCode
from analyzer.games.language.syntax.sheets import CardRow, word_of
from analyzer.games.language.telling.cards.story import outline_of
from analyzer.games.language.telling.cards.words import spaced
from analyzer.kit import Card, Pick, Setup
from analyzer.kit.worths import pairs_of

FOR_TABLE = "It is turned up for the table, so its worth is to the seat that turns it up."
NO_RESULT = "Nobody wins this game or scores points, so a card has no worth."
NOT_BLIND = "No seat chooses it or draws it blind, so it has no figure."


def cards(setup: Setup) -> list[Card]:
    written = WITH_CARDS.program_of(setup).written
    if not isinstance(written, CardStepCode):
        return []
    file, owning, outline = written.file, written.owning, outline_of(setup)
    by_word: dict[str, dict[int, CardRow]] = {}
    for kind, row in enumerate(file.catalogue.rows, 1):
        if row.copies:
            by_word.setdefault(word_of(row.name), {})[kind] = row
    words = {label: word for word, label in outline.dealt.items()}
    pairs = pairs_of(setup, words, [reading.name for reading in file.readings])
    reasons, found = necessary(file, owning.reach), []
    for word, rows in by_word.items():
        name, kinds = written.card_choices.arguments.printed[word], sum(1 << kind for kind in rows)
        verbs = dict.fromkeys(verb for kind in rows for verb in owning.verbs.get(kind, ()))
        columns = columns_of(list(rows.values()), written)
        numbers = [column for column, value in columns.items() if not isinstance(value, str)]
        label = outline.dealt.get(word, "")
        why_not = "" if verbs or label else NO_RESULT if kinds & owning.drawn else NOT_BLIND
        card = Card(
            name,
            word,
            group=spaced(next((owning.groups[kind] for kind in rows if kind in owning.groups), "")),
            columns=columns,
            keys={column: f"cards.{word}.{column}" for column in numbers},
            picks=tuple(pick_of(verb, name, outline.labels) for verb in verbs),
            dealt=bool(kinds & owning.dealt),
            worth=label and f"{label}_worth",
            pairs={words[other]: measure for other, measure in pairs.get(label, {}).items()},
            necessary=reasons.get(word, ""),
            remark=why_not or FOR_TABLE * bool(kinds & owning.for_table),
        )
        found.append(card)
    return found


def pick_of(verb: str, name: str, labels: Mapping[tuple[str, str], str]) -> Pick:
    start = labels.get((verb, name))
    return Pick(f"{spaced(verb)} {name}", *(f"{start}_{end}" for end in ("offers", "uses", "taken") if start))


def columns_of(rows: list[CardRow], written: CardStepCode) -> dict[str, float | str]:
    """Where the rows of one name differ, the column is text. Copies go by that name, whatever their heading."""
    catalogue, first, columns = written.file.catalogue, rows[0], dict[str, float | str]()
    for column in catalogue.columns:
        if first.key(column) == first.key("name") or (column != "copies" and first.key(column) == first.key("copies")):
            continue
        amount, *others = {row.amount(column) for row in rows}
        if amount is not None and not others and catalogue.is_numbers(column):
            columns[column] = int(amount) if amount.denominator == 1 else float(amount)
        else:
            columns[column] = " or ".join(dict.fromkeys(" ".join(row.cell(column).split()) for row in rows))
    return columns


def cards_where(setup: Setup, formula: str) -> list[str]:
    file = WITH_CARDS.program_of(setup).file
    assert isinstance(file, CardChecker)
    holds = file.for_each_kind(formula, CardFormulas(file.names, file.catalogue, file.piles, {}), "only", is_test=True)
    return [word_of(row.name) for row, kept in zip(file.catalogue.rows, holds[1:], strict=True) if kept]
