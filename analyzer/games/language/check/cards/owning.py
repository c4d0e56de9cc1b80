"""How seats come by their cards: which kinds are chosen, and which blind draws tell what a kind is worth."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from analyzer.games.language.check.cards.checker import CardChecker
from analyzer.games.language.check.cards.reach import BY_THE_RULES, Reach, kinds_of, merged
from analyzer.games.language.check.cards.routes import KINDS
from analyzer.games.language.check.cards.statements import CardStatement, Routine
from analyzer.games.language.check.checker import Statement
from analyzer.games.language.check.nodes import CARD, CARDS, Node
from analyzer.games.language.syntax.cards.keys import FACE_DOWN, SECRET
from analyzer.games.language.syntax.sheets import word_of
from analyzer.kit import UNMEASURED

# Where a blind draw can lead. A kind is judged by the first of these that it meets, so that to lose a card from the
# top of a deck is not mixed up with drawing it.
TO_HAND, TO_PLAY_FROM, TO_SEAT, TO_TABLE, PUT_BACK = range(5)


class Move(NamedTuple):
    step: CardStatement
    to: Node
    cards: dict[str, int]  # the kinds that it may take from each pile


class Owning:
    def __init__(self, file: CardChecker) -> None:
        self.file, self.reach = file, Reach(file)
        steps = [step for step in self.reach.steps.values() if isinstance(step, CardStatement)]
        self.moves = [
            Move(step, step.other, self.reach.cards[id(step)])
            for step in steps
            if step.step.op in ("move", "copy") and step.other
        ]
        self.options = [step for step in steps if step.step.op == "option" and self.reach.cards[id(step)]]
        self.owned = merged({name: kinds for name, kinds in self.reach.piles.items() if self.is_own(name)})
        self.verbs: dict[int, list[str]] = defaultdict(list)  # by which each kind is chosen
        self.groups: dict[int, str] = {}  # the pile that each kind is chosen or drawn from
        self.dealt = 0  # the kinds that come without a choice
        self.draws: dict[int, int] = defaultdict(int)  # by a step's identity, the kinds whose luck it counts
        self.for_table = 0  # the kinds whose luck is counted as they are turned up for the table
        self.find_picks()
        self.find_draws()
        self.drawn = merged({str(step): kinds for step, kinds in self.draws.items()})
        self.dealt |= self.drawn
        self.measured = self.by_copies() if file.can_win or file.cooperative or file.points else []
        numbers = {word: place for place, word in enumerate(self.measured)}
        self.places = [UNMEASURED, *(numbers.get(word_of(row.name), UNMEASURED) for row in file.catalogue.rows)]

    def by_copies(self) -> list[str]:
        """The words of the cards that are drawn blind. The commonest come first, since their pairs show soonest."""
        copies = Counter[str]()
        for kind in kinds_of(self.drawn):
            copies[word_of(self.file.catalogue.rows[kind - 1].name)] += self.file.catalogue.copies[kind]
        return [word for word, _ in copies.most_common()]

    def is_own(self, pile: str) -> bool:
        return pile != KINDS and self.file.piles[pile].each_seat

    def shared(self, cards: dict[str, int]) -> int:
        return merged({pile: kinds for pile, kinds in cards.items() if not self.is_own(pile)})

    def find_picks(self) -> None:
        unused, taking = self.unused(), set[int]()
        for option in self.options:
            takes = list(self.takings(option.block, {option.local.name} if option.local else set(), set()))
            for pile, kinds in self.reach.cards[id(option)].items():
                if self.is_own(pile):
                    kinds *= bool(takes) and self.is_passed_on(pile, option)
                elif pile == KINDS:
                    kinds &= merged({str(id(step)): merged(self.reach.cards[id(step)]) for step in takes})
                else:
                    kinds &= unused[pile] if takes else ~self.owned
                for kind in kinds_of(kinds):
                    self.groups.setdefault(kind, pile)
                    self.verbs[kind] += [option.step.name] * (option.step.name not in self.verbs[kind])
            taking.update(map(id, takes))
        for step, to, cards in self.moves:
            if self.is_own(to.name) and id(step) not in taking:
                self.dealt |= self.shared(cards)

    def unused(self) -> dict[str, int]:
        """The kinds that can lie in each shared pile before any seat has had them. Only such a pile is a market."""
        found, before = dict.fromkeys(self.reach.piles, 0), None
        found[KINDS] = found[next(iter(self.file.piles))] = self.reach.all
        while before != (before := dict(found)):
            for _, to, cards in self.moves:
                if not self.is_own(to.name):
                    found[to.name] |= merged({pile: kinds & found[pile] for pile, kinds in cards.items()})
        return found

    def takings(self, block: Sequence[Statement], names: set[str], seen: set[Routine]) -> Iterator[CardStatement]:
        """The steps that bring the card of one of these names, or its like, to the seat that acts."""

        def names_it(node: Node) -> bool:
            return any(part.op == "local" and part.name in names for part in node.walk())

        def is_it(node: Node) -> bool:
            asked = (part.parts[1] for part in node.walk() if part.op == "holds")
            return names_it(node) and (node.op == "local" or any(map(names_it, asked)))

        for step in block:
            if isinstance(step, CardStatement):
                if step.step.op in ("move", "copy") and step.other and self.is_mine(step.other) and is_it(step.node):
                    yield step
                if step.step.op == "phrase" and (routine := step.routines[0]) and routine not in seen:
                    slots = {slot.name for slot, value in zip(routine.slots, step.values, strict=False) if is_it(value)}
                    yield from self.takings(routine.block, slots, seen | {routine}) if slots else ()
            if step.step.op not in ("each rival", "as"):
                yield from self.takings(step.block, names, seen)

    def is_mine(self, pile: Node) -> bool:
        return self.is_own(pile.name) and (not pile.parts or pile.parts[0].op in ("seat", "active"))

    def is_passed_on(self, pile: str, option: CardStatement) -> bool:
        """Whether a seat keeps only what it picks from this pile of its own, as in a draft."""
        elsewhere = {id(step) for other in self.options if other is not option for step in within(other)}
        for step, to, _ in self.moves:
            is_whole = step.step.op == "move" and step.node.op == "pile" and step.node.name == pile
            if not (is_whole and self.reach.causes[id(step)] & BY_THE_RULES) or id(step) in elsewhere:
                continue
            if self.is_own(to.name) and (to.name != pile or to.parts or step.node.parts):
                if self.is_mine(to) != self.is_mine(step.node) or self.goes_round(to.name, pile):
                    return True
            elif self.follows(step, option):
                return True
        return False

    def goes_round(self, between: str, pile: str) -> bool:
        """Whether a seat takes the whole of another's pile `between` into its own `pile`."""
        return any(
            step.node.op == "pile" and (step.node.name, to.name) == (between, pile) and not self.is_mine(step.node)
            for step, to, _ in self.moves
        )

    def follows(self, step: Statement, option: Statement) -> bool:
        """Whether it is played whenever the option has been taken."""
        blocks = [self.file.once, self.file.each_turn, *(each.block for each in self.reach.steps.values())]
        for block in (*blocks, *(routine.block for routine in self.file.phrasing.routines.values())):
            for place, choice in enumerate(block):
                if any(each is option for each in choice.block):
                    return any(each is step for each in (*option.block, *block[place + 1 :]))
        return False

    def find_draws(self) -> None:
        chosen, blind = sum(1 << kind for kind in self.verbs), [move for move in self.moves if self.is_blind(move)]
        ranked = [(rank, move) for move in blind if (rank := self.rank_of(move, blind)) is not None]
        judged = 0
        for rank in sorted({rank for rank, _ in ranked}):
            earlier = judged
            for step, _, cards in (move for each, move in ranked if each == rank):
                # A chosen card's luck counts only where a draw is another way to come by it.
                kinds = (merged(cards) & ~chosen | self.shared(cards) * (rank < TO_TABLE)) & ~earlier
                self.draws[id(step)] |= kinds
                self.for_table |= kinds * (rank >= TO_TABLE)
                judged |= kinds
                for pile, there in cards.items():
                    for kind in kinds_of(kinds & there):
                        self.groups.setdefault(kind, pile)

    def is_blind(self, move: Move) -> bool:
        """Where the card goes must not depend on which it is."""
        cards = move.step.node
        if any(part.kind in (CARD, CARDS) and part.op != "local" and self.reach.spread(part).keys() & move.cards.keys()
               for seat in move.to.parts for part in seat.walk()):  # fmt: skip
            return False
        from_top = cards.op == "top" and cards.parts[0].op == "pile"
        return cards.op == "random" or (from_top and self.file.piles[cards.parts[0].name].sight == FACE_DOWN)

    def rank_of(self, move: Move, blind: Sequence[Move]) -> int | None:
        """None if it is no seat's gain: a discard at random, or a card laid out before the first turn."""
        step, to, cards = move
        source, sight = step.node.parts[0], self.file.piles[to.name].sight
        held = {other.to.name for other in blind if self.file.piles[other.to.name].sight != FACE_DOWN}
        while source.op not in ("pile", "owned") and source.parts:
            source = source.parts[0]
        is_stolen = self.is_own(to.name) and [p.op for p in source.parts] != [p.op for p in to.parts]
        if any(self.is_own(pile) and pile in held for pile in cards) and not is_stolen:
            return None
        if not self.is_own(to.name):
            is_anyones = id(step) in self.reach.in_turn or self.file.cooperative or self.file.names.seats == 1
            return None if not is_anyones else PUT_BACK if to.name in cards else TO_TABLE
        if to.name in cards and not is_stolen:
            return PUT_BACK
        if sight == SECRET or (sight == FACE_DOWN and self.shared(cards)):
            return TO_HAND
        return TO_PLAY_FROM if any(to.name in self.reach.cards[id(each)] for each in self.options) else TO_SEAT


def within(step: Statement) -> Iterator[Statement]:
    for inner in step.block:
        yield inner
        yield from within(inner)
