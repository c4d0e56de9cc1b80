"""Writes the orders that make a choice's options, wait for the chooser, and play the option that is taken."""

from collections.abc import Callable, Sequence

from analyzer.games.language.check.checker import Checker, Statement
from analyzer.games.language.code.assembler import Input, Label, span
from analyzer.games.language.code.number_code import NumberCode
from analyzer.games.language.machine import orders as o
from analyzer.kit import Row
from analyzer.kit.names import listing

LIKED = 1000  # less its place, for an option that greedy would take. Any other scores its place.


class ChoiceCode:
    def __init__(self, file: Checker, numbers: NumberCode, block: Callable[[Sequence[Statement]], None]) -> None:
        self.file, self.numbers, self.code, self.block = file, numbers, numbers.code, block

    def choose(self, options: Sequence[Statement], heading: str = "") -> None:
        code, taken = self.code, [(option, Label()) for option in options if is_possible(option)]
        code.options = max(code.options, len(taken))
        for place, (option, label) in enumerate(taken):
            self.offer(option, place, label)
        with code.skippable() as done:
            code.emit(o.CHOOSE, fills=span(o.PICKED), targets=[label for _, label in taken])
            if not any(option.node.constant for option, _ in taken):
                code.jump(done)
            for option, label in taken:
                code.place(label)
                if heading:
                    code.remark(heading)
                code.remark(self.in_words(option.step.name, label))
                with code.borrowing(1 / len(taken)):
                    self.block(option.block)
                if label is not taken[-1][1]:
                    code.jump(done)

    def offer(self, option: Statement, place: int, label: Label) -> None:
        """Greedy takes the first option whose rule holds or that has none, and else the last."""
        code, verb = self.code, option.step.name

        def offer(score: int, guess: int) -> None:
            description = code.table([self.file.verbs.index(verb), guess, o.PLAIN, 0, 0])
            code.emit(o.OFFER, label, y=Input(plus=score), extra=description)

        code.line = option.step.line
        with code.skippable() as done:
            self.numbers.branch(option.node, False, done)
            if verb not in self.file.greedy:
                offer(LIKED - place, 0)
                return
            code.line = self.file.values["greedy"][verb]
            with code.skippable() as unwanted:
                self.numbers.branch(self.file.greedy[verb], False, unwanted)
                offer(LIKED - place, 1)
                code.jump(done)
            offer(place, -1)

    def in_words(self, verb: str, label: Label) -> Callable[[Row[int]], str]:
        def words(cells: Row[int]) -> str:
            first, code = self.code.options_at, self.code
            places = range(first + o.OFFERED_BY, first + o.OPTION_CELLS * cells[o.OFFERS], o.OPTION_CELLS)
            offers = (code.drafts[cells[place] % o.ORDER_NUMBERS] for place in places)
            others = [self.file.verbs[code.data[offer.extra + o.VERB]] for offer in offers if offer.to is not label]
            return f"Chooses {verb}, {f'not {listing(others)}' if others else 'the only option'}."

        return words


def is_possible(option: Statement) -> bool:
    return not option.node.constant or bool(option.node.number)
