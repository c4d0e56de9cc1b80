"""Checks a `game: custom` file: its cards, piles and phrases, and the steps that use them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from analyzer.games.language import limits
from analyzer.games.language.check.cards import options, strategies, tables
from analyzer.games.language.check.cards.catalogue import Catalogue
from analyzer.games.language.check.cards.formulas import CARD_NAMES, PILE, CardFormulas
from analyzer.games.language.check.cards.phrasing import Phrasing
from analyzer.games.language.check.cards.statements import CardStatement
from analyzer.games.language.check.cards.step_checks import StepChecks
from analyzer.games.language.check.checker import Checker, Statement, statements_in
from analyzer.games.language.check.formulas import blaming
from analyzer.games.language.check.names import OWN, SETTING, SHARED
from analyzer.games.language.check.nodes import (
    CARD,
    CARDS,
    PART,
    WORD,
    Node,
    as_whole,
    made,
)
from analyzer.games.language.syntax.cards import grammar, keys, steps
from analyzer.games.language.syntax.cards.keys import Pile, pile_in
from analyzer.games.language.syntax.cards.steps import CardStep
from analyzer.games.language.syntax.sheets import CardRow, refuse_too_many, table_of
from analyzer.games.language.syntax.steps import Step, several_steps, walk
from analyzer.games.language.syntax.values import missing, refusal_at, warning_at
from analyzer.kit import Refusal, Setup
from analyzer.kit.names import suggestion
from analyzer.kit.refusal import Problem
from analyzer.kit.typed import quoted

RESERVED = (*CARD_NAMES, *grammar.KEYWORDS, *steps.RESERVED, "from")
BOX = "box"
RELIED_ON = ("cards", "piles", "each_card", "phrases")


class CardChecker(Checker):
    parts, most_steps, most_numbers = keys.PARTS, limits.MOST_CARD_STEPS, limits.MOST_CARD_NUMBERS
    formulas: CardFormulas

    def __init__(self, setup: Setup) -> None:
        self.piles = {BOX: Pile()}
        self.fields: dict[str, Node] = {}  # each with its start, by kind
        self.catalogue = Catalogue(table_of({}), [])
        self.phrasing = Phrasing(self)
        self.points: Node | None = None  # of the acting seat
        self.cooperative: bool = setup["cooperative"]
        self.lines: list[list[strategies.Typed]] = []
        self.fitted: dict[str, Refusal | None] = {}  # each line of a strategy, and what is wrong if it fits no option
        super().__init__(setup)

    @property
    def all_steps(self) -> list[Step]:
        return list(walk([*self.steps, *self.turn, *self.phrasing.steps]))

    @property
    def all_statements(self) -> list[Statement]:
        routines = (statement for routine in self.phrasing.routines.values() for statement in routine.block)
        return statements_in([*self.once, *self.each_turn, *routines])

    @property
    def all_nodes(self) -> list[Node]:
        steps = [each for each in self.all_statements if isinstance(each, CardStatement)]
        lines = [line for step in steps for lines in step.strategies for line in lines]
        more = [node for step in steps for node in (step.other, *step.values)]
        more += [self.points, *(node for line in lines for node in (line.fits, line.merit))]
        return [*super().all_nodes, *filter(None, more)]

    @property
    def warnings(self) -> list[Problem]:
        routines = self.phrasing.routines.values()
        named = {id(each): f"the phrase {quoted(its.text)}" for its in routines for each in its.block}
        fix = "put its steps here. If it is only a reminder, put the word nothing."
        return [
            warning_at(each.step.line, f"{named.get(id(each), 'this')} is not written yet, so it does nothing.", fix)
            for each in self.all_statements
            if each.step.name == steps.UNWRITTEN
        ]

    @property
    def lone_roll(self) -> Node | None:
        return None

    @property
    def can_win(self) -> bool:
        ops = {step.op for step in self.all_steps}
        return bool(ops & {"win", "most"}) or ("out" in ops and self.names.seats > 1 and not self.cooperative)

    def check(self) -> None:
        """A problem goes unsaid if a key that it names could not be read, and nearly every step relies on these."""
        super().check()
        problems = self.gather.problems
        problems[:] = [replace(p, settings=(*p.settings, *RELIED_ON)) if p.place else p for p in problems]

    def read_steps(self) -> None:
        table = table_of(self.values["cards"])
        self.catalogue = Catalogue(table, table.rows)
        reader = self.phrasing.read(self.values["phrases"])
        self.steps, self.turn = (reader.block(self.values[key]) for key in ("steps", "turn"))

    def declare_names(self) -> None:
        names = self.names
        names.has_cards = True
        for name, text in self.values["piles"].items():
            with self.gather.trying():
                names.declare(str(name), PILE, name)
                self.piles[name] = pile_in(text, name)
        super().declare_names()
        lines = {step.name: step.line for step in self.all_steps if step.op == "set"}
        lines |= {name: name for key in ("piles", "each_seat", "each_card") for name in self.values[key]}
        for name in (*names.meanings, *self.values["each_card"]):
            if name in RESERVED:
                cause = f"{name} has a meaning of its own in game: custom."
                self.gather.add(
                    refusal_at(lines.get(name, ""), cause, f"choose another name, such as my_{name}.", name)
                )
        for name, pile in self.piles.items():
            with self.gather.trying(), blaming(self.values["piles"].get(name)):
                self.check_refill(name, pile)
        self.lines = [strategies.lines_of(name, lines or [], self) for name, lines in self.values["strategies"].items()]

    def check_refill(self, name: str, pile: Pile) -> None:
        if pile.refill and (pile.refill not in self.piles or pile.refill == name):
            fix = suggestion(pile.refill, [other for other in self.piles if other != name])
            raise missing(name, f"there is no other pile {pile.refill} for {name} to refill from.", fix)
        if pile.refill and self.piles[pile.refill].each_seat and not pile.each_seat:
            cause = f"{name} is shared, so it is not clear whose {pile.refill} refills it."
            raise Refusal(cause, f"make {pile.refill} shared, or give each seat a {name}.")

    def new_formulas(self) -> CardFormulas:
        return CardFormulas(self.names, self.catalogue, self.piles, self.fields)

    def read_faces(self) -> None:
        super().read_faces()
        rows = self.catalogue.table.rows
        kept = {only: self.kept_by(only, rows) for only in dict.fromkeys(row.only for row in rows) if only}
        rows = [row for row in rows if not row.only or row in kept[row.only]]
        refuse_too_many(rows)
        self.catalogue = Catalogue(self.catalogue.table, rows)
        for name, start in self.values["each_card"].items():
            if name in self.catalogue.columns:
                cause = f"{name} has two meanings: a column of the cards, and a number in each_card."
                raise refusal_at(name, cause, f"give the number another name, as in {name}_left: {name}.")
            with blaming(name):
                starts = self.for_each_kind(start, self.new_formulas(), f"the start of {name}", is_test=False)
            self.fields[name] = made("starts", PART, keys=starts)

    def kept_by(self, only: str, rows: Sequence[CardRow]) -> set[CardRow]:
        rows = [row for row in rows if row.only == only]
        formulas = CardFormulas(self.names, Catalogue(self.catalogue.table, rows), self.piles, {})
        with blaming(only):
            holds = self.for_each_kind(only, formulas, "only", is_test=True)
        if rows and not any(holds):
            raise refusal_at(only, f"only keeps none of the cards: {quoted(only)}.", "change it, or leave it out.")
        return {row for row, kept in zip(rows, holds[1:], strict=True) if kept}

    def for_each_kind(self, typed: Any, formulas: CardFormulas, what: str, is_test: bool) -> list[int]:
        def checked(card: Node) -> Node:
            with formulas.scoped({"it": card}):
                return formulas.read(typed, is_test=True) if is_test else as_whole(formulas.read(typed), what)

        it = formulas.local("it", CARD)
        if (table := tables.for_each_kind(checked(it), it, checked, len(formulas.catalogue.rows))) is None:
            raise Refusal(f"{what} cannot be worked out before play.", "use only columns, words and settings.")
        return [int(bool(entry) if is_test else entry) for entry in table]

    def check_formulas(self) -> None:
        self.phrasing.routines.clear()
        self.fitted = {}
        super().check_formulas()
        self.phrasing.check_the_rest()
        with self.gather.trying():
            self.points = self.points_of_seat()
        for refusal in self.fitted.values():
            if refusal:
                self.gather.add(refusal)

    def points_of_seat(self) -> Node | None:
        meaning = self.names.meanings.get("points")
        if meaning not in (OWN, SETTING) and not (meaning == SHARED and (self.names.seats == 1 or self.cooperative)):
            return None
        with blaming(self.names.settings.get("points")):
            points = as_whole(self.formulas.named("points", as_pool=False), "points")
            if points.chancy:
                raise Refusal("points cannot roll or draw.", "make it a name in each_seat, and add to it in a step.")
        return points

    def check_counts(self) -> None:
        super().check_counts()
        if self.values["greedy"] and self.values["strategies"]:
            cause = "greedy plays the first of the strategies, so it can have no rules of its own."
            raise refusal_at(next(iter(self.values["greedy"])), cause, "make these a strategy too, or delete them.")

    @property
    def has_an_answer(self) -> bool:
        return super().has_an_answer or self.points is not None

    def is_free(self, measure: str) -> bool:
        has_points = "points" in self.names.meanings
        if re.fullmatch(
            r"everyone_wins" + r"|(seat|player)\d_points|lead_changes|comebacks|winner_deficit" * has_points, measure
        ):
            cause = f"{measure} has two meanings: your measure, and one that the analyser takes itself."
            self.gather.add(refusal_at(measure, cause, f"rename it, as in my_{measure}."))
            return False
        return super().is_free(measure)

    def block(self, steps: Sequence[Step]) -> list[Statement]:
        with self.formulas.scoped({}):
            return super().block(steps)

    def inner_block(self, statement: Statement) -> list[Statement]:
        step, formulas = statement.step, self.formulas
        if not isinstance(step, CardStep) or not step.block:
            return super().inner_block(statement)
        if step.local and not isinstance(statement, CardStatement):
            self.skim(step)
            return []
        local = statement.local if isinstance(statement, CardStatement) else None
        before, is_loop = formulas.no_rival, step.op in ("each seat", "each rival")
        formulas.no_rival = step.op == "each rival" or (before and step.op not in ("each seat", "as"))
        outer = {name: node for name, node in formulas.scope.items() if not (is_loop and name == "seat")}
        with formulas.scoped(outer | ({step.local: local} if local else {}), alone=True):
            block = super().inner_block(statement)
        formulas.no_rival = before
        for option in block if step.op == "choose together" else ():
            if isinstance(option, CardStatement) and option.other:
                with self.gather.trying(), blaming(option.step.line):
                    options.check_unshared(option.other, formulas)
        return block

    def skim(self, step: CardStep) -> None:
        """The block of a step that was refused may show that a name holds a word, which mends that step."""
        earlier = list(self.gather.problems)
        with self.formulas.scoped({step.local: self.formulas.local(step.local, CARD)}):
            self.block(step.block)
        self.gather.problems[:] = earlier

    def statement(self, step: Step) -> Statement:
        return StepChecks(self).statement(step) if isinstance(step, CardStep) else super().statement(step)

    def cards(self, typed: str, what: str) -> Node:
        return self.formulas.sets.as_cards(self.in_play(typed), what)

    def setting(self, step: Step) -> Statement:
        if step.name in self.formulas.scope:
            cause = f"{step.name} is a name that this block gives, so it cannot be set."
            raise Refusal(cause, f"copy it first, as in my_{step.name} = {step.name}.")
        is_number = self.names.meanings.get(step.name) in (OWN, SHARED) and step.name not in self.names.pools
        if is_number and step.sign == "=" and not several_steps(step.line):
            if (node := self.in_play(step.formula)).kind in (CARD, CARDS):
                self.formulas.stand_in(step.name)
                fix = f"put the steps that need it under for each {step.name} in {step.formula}:. "
                fix += f"Or name cards as they move: move 1 from deck to hand as {step.name}."
                raise Refusal(f"{step.name} would hold cards, but a name holds a number or a word.", fix)
            if node.kind == WORD:
                self.names.worded |= {step.name}
                target = super().setting(replace(step, formula=0)).target  # type: ignore[arg-type]
                return Statement(step, node, target)
        statement = super().setting(step)
        if step.name in self.names.worded and not (statement.node.constant and not statement.node.number):
            raise Refusal(f"{step.name} holds a word, but this is a number.", "keep the number under another name.")
        return statement

    def check_seatless(self, node: Node) -> None:
        is_each_seats = node.op in ("owned", "playing") or (node.op == "pile" and self.piles[node.name].each_seat)
        if is_each_seats and not node.parts and self.names.seats > 1:
            cause = f"each seat has its own {node.name}, and a measure does not know whose is meant."
            raise Refusal(cause, f"name the seat: {node.name}[1]. For a formula under rules, write points[1].")
        if node.op == "as seat":
            self.check_seatless(node.parts[0])
        elif self.names.seats > 1 or node.parts:
            super().check_seatless(node)
