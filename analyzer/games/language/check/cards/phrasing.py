"""Checks the phrases, once for each way in which their slots are filled, and the cards' texts that call them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from analyzer.games.language.check.cards.catalogue import Catalogue
from analyzer.games.language.check.cards.formulas import NO_LOCALS, CardFormulas
from analyzer.games.language.check.cards.statements import CardStatement, Routine
from analyzer.games.language.check.checker import Statement
from analyzer.games.language.check.formulas import blaming
from analyzer.games.language.check.nodes import CARD, POOL, TRUTH, WHOLE, Node, as_amount, number
from analyzer.games.language.syntax.cards.phrases import NUMBERS, Filling, Pattern, Phrasebook, Word, key_of, pattern_in
from analyzer.games.language.syntax.cards.steps import CardStep, CardStepReader
from analyzer.games.language.syntax.sheets import CardRow, word_of
from analyzer.games.language.syntax.sheets.cells import is_nothing
from analyzer.games.language.syntax.steps import Step
from analyzer.games.language.syntax.values import name_of, placed, refusal_at
from analyzer.kit import Refusal
from analyzer.kit.names import listing
from analyzer.kit.refusal import Gather, Problem
from analyzer.kit.typed import quoted, written

MOST_ROUTINES = 3_000
CARDS_NAMED = 3  # for each wording that no phrase explains


class File(Protocol):
    """What phrases need of the file's checker."""

    catalogue: Catalogue
    formulas: CardFormulas
    gather: Gather

    def block(self, steps: Sequence[Step]) -> list[Statement]: ...
    def in_play(self, typed: Any, as_pool: bool = False) -> Node: ...
    def cards(self, typed: str, what: str) -> Node: ...


class Phrasing:
    def __init__(self, file: File) -> None:
        self.file, self.book = file, Phrasebook((), ())
        self.bodies: dict[Pattern, list[Step]] = {}
        self.routines: dict[tuple[object, ...], Routine] = {}
        self.unchecked: list[tuple[Routine, Pattern, str]] = []  # each with the line that first called it

    @property
    def steps(self) -> list[Step]:
        return [step for body in self.bodies.values() for step in body]

    def read(self, phrases: Mapping[str, Sequence[Any]]) -> CardStepReader:
        """Returns a reader of steps that knows these phrases."""
        gather, patterns = self.file.gather, dict[tuple[str, ...], Pattern]()
        for text in phrases:
            with gather.trying():
                pattern = pattern_in(text)
                if (first := patterns.setdefault(pattern.keys, pattern)) is not pattern:
                    cause = f"the phrases {quoted(first.text)} and {quoted(text)} match the very same texts."
                    raise refusal_at(text, cause, "keep one. Case, a closing s and punctuation do not matter.")
                for slot in set(pattern.slots).intersection(NO_LOCALS):
                    raise refusal_at(
                        text, f"{slot} has a meaning of its own.", "give the slot another name, such as n."
                    )
                if not phrases[text]:
                    raise refusal_at(text, f"the phrase {quoted(text)} has no steps.", "add them, or write nothing.")
        self.book = Phrasebook(patterns.values(), self.file.catalogue.words)
        reader = CardStepReader(gather, self.book)
        self.bodies = {pattern: reader.block(phrases[pattern.text]) for pattern in patterns.values()}
        return reader

    def call(self, step: CardStep) -> CardStatement:
        assert step.match
        values = [self.value(filling, step.line) for filling in step.match.fillings]
        this = self.file.formulas.scope.get("this")
        routine = self.routine(step.match.pattern, [value.kind for value in values], this is not None, step.line)
        return CardStatement(step, number(1), values=[*values, this] if this else values, routines=[routine])

    def value(self, filling: Filling, line: str) -> Node:
        formulas = self.file.formulas
        if isinstance(filling, Word):
            if not formulas.is_name(filling.typed):
                return formulas.catalogue.word(filling.word)
            filling = filling.typed
        if isinstance(filling, int) or (key_of(filling) in NUMBERS and not formulas.is_name(filling)):
            return number(filling if isinstance(filling, int) else NUMBERS[key_of(filling)])
        node = self.file.in_play(placed(filling, line))
        return as_amount(node) if node.kind == POOL else node

    def routine(self, pattern: Pattern, kinds: Sequence[str], has_this: bool, line: str) -> Routine:
        kinds = [WHOLE if kind == TRUTH else kind for kind in kinds]
        key = pattern, *kinds, has_this
        if key not in self.routines:
            if len(self.routines) > MOST_ROUTINES:
                raise Refusal(
                    "the phrases are used in too many different ways.", "fill each slot with one sort of thing."
                )
            named = zip((*pattern.slots, "this"), (*kinds, *[CARD] * has_this), strict=False)
            slots = [self.file.formulas.local(name, kind) for name, kind in named]
            self.routines[key] = Routine(pattern.text, slots, is_phrase=True)
            self.unchecked.append((self.routines[key], pattern, line))
        return self.routines[key]

    def text(self, step: CardStep) -> CardStatement:
        if not (found := re.fullmatch(r"(.+)\.([^\W\d][\w ]*)", step.formula)):
            raise Refusal("do needs a card's column.", "write it like do card.text.")
        cards = self.file.cards(placed(found[1], step.line), "do")
        column, rows = self.file.formulas.sets.column_named(name_of(found[2])), self.file.catalogue.rows
        if column not in self.file.catalogue.columns:
            raise Refusal(f"{column} is a number, so it has no text to play.", "write it like do card.text.")
        if not any(key[0] == column for key in self.routines):
            self.check_wordings(column, step.line)
        routines = [None, *(self.text_of(row, column) if row.copies else None for row in rows)]
        return CardStatement(step, cards, routines=routines)

    def text_of(self, row: CardRow, column: str) -> Routine | None:
        """None if there is nothing to play."""
        key = column, row.cell(column)
        if key not in self.routines:
            text, this = row.text(column), self.file.formulas.local("this", CARD)
            self.routines[key] = Routine(text, [this], is_phrase=False)
            with self.file.formulas.scoped({"this": this}, alone=True):
                matches = [] if is_nothing(text) else self.book.read(row.cell(column)).matches
                self.routines[key].block = [self.call(CardStep("phrase", text, match=match)) for match in matches]
        return self.routines[key] if self.routines[key].block else None

    def check_wordings(self, column: str, line: str) -> None:
        if found := unexplained(self.book, [row for row in self.file.catalogue.rows if row.copies], column):
            count = f"{len(found)} wordings" if len(found) > 1 else "a wording"
            cause = f"no phrase explains {count} in the column {column}, and no text is skipped."
            fix = "paste these under phrases:, and give each its steps. For a mere reminder, put the word nothing."
            pastes = (f"  {written(wording)}:  # {cards_named(names)}" for wording, names in found.items())
            place = getattr(line, "place", None)
            self.file.gather.add(Refusal.of([Problem(cause, "\n".join([fix, *pastes]), place, ("phrases", "cards"))]))

    def check_the_rest(self) -> None:
        """The phrases that were called; and those that were not, if they have no slots to be filled."""
        self.check_called()
        called = {key[0] for key in self.routines}
        before = dict(self.routines)
        for pattern in self.bodies:
            if pattern not in called and not pattern.slots:
                self.routine(pattern, [], True, pattern.text)
        self.check_called()
        self.routines = before

    def check_called(self) -> None:
        formulas, gather = self.file.formulas, self.file.gather
        while self.unchecked:
            routine, pattern, line = self.unchecked.pop(0)
            earlier = len(gather.problems)
            with formulas.scoped({slot.name.partition(" ")[0]: slot for slot in routine.slots}, alone=True):
                routine.block = self.file.block(self.bodies[pattern])
            if any(slot.kind != WHOLE for slot in routine.slots[: len(pattern.slots)]):  # the caller may be at fault
                place = getattr(line, "place", None)
                called = f" The phrase is called by {quoted(line)}{f' at {place}' if place else ''}."
                gather.problems[earlier:] = [
                    Problem(each.cause + called, each.fix, each.place, each.settings)
                    for each in gather.problems[earlier:]
                ]


def unexplained(book: Phrasebook, rows: Sequence[CardRow], column: str) -> dict[str, list[str]]:
    """Each wording that no phrase explains, as a pattern, with the cards that have it."""
    names, found = frozenset(word_of(row.name) for row in rows), dict[tuple[str, ...], tuple[str, list[str]]]()
    for row in rows:
        for clause in () if is_nothing(row.text(column)) else book.read(row.cell(column)).unexplained:
            with blaming(row.text(column)):
                wording = book.wording(clause, names)
                found.setdefault(pattern_in(wording).keys, (wording, []))[1].append(row.name)
    return dict(found.values())


def cards_named(names: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = len(distinct) - CARDS_NAMED
    return listing([*distinct[:CARDS_NAMED], *[f"{more} more"] * (more > 0)], "and")
