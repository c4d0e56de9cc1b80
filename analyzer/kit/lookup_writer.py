"""Writes formulas into a rules record, as `lookups` reads them."""

import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from analyzer.kit import lookups
from analyzer.kit.formula import Formula, Term
from analyzer.kit.lookups import FormulaBook, Lookup
from analyzer.kit.refusal import Problem, Refusal
from analyzer.kit.typed import Place

LARGEST_TABLE = 600  # each entry is worked out in Python, before play


@dataclass(frozen=True)
class Fact:
    """What a name in a formula stands for: the fact at `index`, or with `equals` whether it has that value."""

    index: int
    equals: int | None = None


class LookupWriter:
    def __init__(self, book: FormulaBook, highest: Sequence[float]) -> None:
        """Each fact runs from 0 to its `highest`, which may be infinite."""
        self.book, self.highest = book, highest
        self.values_used = self.code_used = 0
        self.formulas: list[tuple[Formula, str, Place | None]] = []
        self.read: set[int] = set()  # the facts that any formula reads

    def write(
        self,
        lookup: Lookup,
        formula: Formula,
        names: Mapping[str, Fact],
        form: int,
        setting: str,
        place: Place | None = None,
    ) -> None:
        """`setting` is the one to blame if the formula fails, and `place` is where within it, if it is long."""
        lookup.form, lookup.number = form, len(self.formulas)
        self.formulas.append((formula, setting, place))
        facts = sorted({names[name].index for name in formula.reads})
        self.read.update(facts)
        size = math.prod(self.highest[fact] + 1 for fact in facts)
        if not facts:
            constant = formula.value({})
            lookup.constant = lookups.in_form(form, constant.numerator, constant.denominator)
            return
        if len(facts) <= lookups.MOST_FACTS and size <= min(LARGEST_TABLE, len(self.book.values) - self.values_used):
            self.write_table(lookup, formula, names, facts)
            return
        code = [*self.program(formula.root, names, formula, setting), lookups.END]
        if self.code_used + len(code) > len(self.book.code):
            raise Refusal("the formulas are too long, taken together.", "shorten them.", settings=[setting])
        lookup.first, lookup.reads = self.code_used, -1
        for word in code:
            self.book.code[self.code_used] = word
            self.code_used += 1

    def write_table(self, lookup: Lookup, formula: Formula, names: Mapping[str, Fact], facts: list[int]) -> None:
        sizes = [int(self.highest[fact]) + 1 for fact in facts]
        lookup.first, lookup.reads = self.values_used, len(facts)
        for which, fact in enumerate(facts):
            lookup.facts[which], lookup.strides[which] = fact, math.prod(sizes[which + 1 :])
        read = [(name, facts.index(names[name].index), names[name].equals) for name in formula.reads]
        for values in product(*map(range, sizes)):
            known = {name: values[at] if equals is None else int(values[at] == equals) for name, at, equals in read}
            try:
                result = formula.root.value(known)
                entry = lookups.in_form(lookup.form, result.numerator, result.denominator)
            except ZeroDivisionError:  # play may never come to it
                entry = -1.0
            self.book.values[self.values_used] = entry
            self.values_used += 1

    def values_when(self, lookup: Lookup, fact: int, value: int) -> set[float]:
        """All that a written formula can give while one fact has this value; none if that is not known."""
        if lookup.reads <= 0:
            return {lookup.constant} if lookup.reads == 0 else set()
        facts = [lookup.facts[which] for which in range(lookup.reads)]
        choices = ([value] if read == fact else range(int(self.highest[read]) + 1) for read in facts)
        entries = (sum(map(operator.mul, values, lookup.strides)) for values in product(*choices))
        return {self.book.values[lookup.first + entry] for entry in entries}

    def program(self, term: Term, names: Mapping[str, Fact], formula: Formula, setting: str) -> list[int]:
        if term.op == "number":
            if max(term.number.numerator, term.number.denominator) > lookups.LARGEST:
                raise Refusal(f"{formula.label} has a number with too many digits.", "round it.", settings=[setting])
            return [lookups.NUMBER, term.number.numerator, term.number.denominator]
        if term.op == "name":
            fact = names[term.name]
            test = [] if fact.equals is None else [lookups.NUMBER, fact.equals, 1, lookups.EQUAL]
            return [lookups.FACT, fact.index, 0, *test]
        first, *rest = (self.program(part, names, formula, setting) for part in term.parts)
        if term.op in lookups.FUNCTIONS:
            return [*first, lookups.ABS + lookups.FUNCTIONS.index(term.op)]
        for sign, part in zip(term.signs or [term.op] * len(rest), rest, strict=True):
            if sign in ("and", "or"):
                first += [lookups.SKIP_IF_TRUE if sign == "or" else lookups.SKIP_IF_FALSE, len(part), *part]
            else:
                first += [*part, lookups.OPERATIONS.index(sign)]
        return first + [lookups.HOLDS] * (term.op in ("and", "or"))

    def complaint(self, number: int) -> Refusal:
        formula, setting, place = self.formulas[number // 2]
        cause, fix = "divides by zero", "keep the divisor above zero, for example with max(1, ...)."
        if number % 2 == lookups.OVERFLOW:
            cause, fix = "reaches a number with too many digits", "use smaller or rounder numbers."
        return Refusal.of([Problem(f"in play, {formula.label} {cause}: {formula.text}", fix, place, (setting,))])
