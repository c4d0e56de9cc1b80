"""Fills the rules record of a game with cards."""

from analyzer.games.language.check.doubts.cards import checked_strictly
from analyzer.games.language.code.cards.step_code import CardStepCode
from analyzer.games.language.code.program import Compiler, fill
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards.orders import CardRules
from analyzer.games.language.syntax.cards.keys import FACE_DOWN, OPEN, SECRET
from analyzer.kit import Refusal

MOST_COLUMNS_SEEN = 8


class Layout:
    """Where the piles and the cards lie among the cells."""

    def __init__(self, written: CardStepCode) -> None:
        file, self.piles_at = written.file, written.code.stack_end
        self.numbers, self.kinds = written.sets.pile_numbers, len(file.catalogue.rows)
        self.pile_count = sum(map(len, self.numbers.values()))
        self.counts = c.GROUP + file.names.seats
        self.pile_cells, self.card_cells = self.counts + self.kinds + 1, c.FIRST_FIELD + len(file.fields)
        self.cards_at, self.card_room = self.piles_at + self.pile_count * self.pile_cells, written.bounds.total
        self.end = self.cards_at + 1 + self.card_room * self.card_cells
        spare = max(self.piles_at, self.kinds + 1 + self.card_room * (self.card_cells + 2))
        if self.end + spare > written.rooms.cells:
            cause = "with so many piles, seats and kinds of card together, the game is too large."
            raise Refusal(
                cause, "use fewer piles or kinds, or fewer phrases within phrases.", settings=["piles", "cards"]
            )


def observed_columns(written: CardStepCode) -> list[str]:
    """The first few columns of numbers that the file reads. Any other cannot matter to a player."""
    catalogue = written.file.catalogue
    return [column for column in catalogue.columns if column in catalogue.summed][:MOST_COLUMNS_SEEN]


def fill_with_cards(rules: CardRules, written: CardStepCode) -> None:
    file, code, layout, seats = written.file, written.code, Layout(written), written.names.seats
    rules.everyone = (1 << seats) - 1
    rules.kinds, rules.copies = layout.kinds, code.table(file.catalogue.copies)
    rules.fields = code.table([start for field in file.fields.values() for start in field.keys])
    rules.pile_count, rules.counts, rules.spare_at = layout.pile_count, layout.counts, layout.end
    rules.cards_at, rules.card_cells, rules.card_room = layout.cards_at, layout.card_cells, layout.card_room
    columns = [code.table(file.catalogue.numbers(column)[0]) for column in observed_columns(written)]
    rules.columns, rules.column_count, rules.picks_at = code.table(columns), len(columns), written.homes[" picks"]
    rules.leads_at, rules.private_end = written.homes[" leads"], written.homes[" points"] + seats
    for name, numbers in layout.numbers.items():
        declared = file.piles[name]
        for seat, number in enumerate(numbers):
            pile, refills = rules.piles[number], layout.numbers.get(declared.refill, [-1])
            pile.first, pile.seat = layout.piles_at + number * layout.pile_cells, (seat + 1) * declared.each_seat
            pile.seen = {OPEN: rules.everyone, SECRET: 1 << seat, FACE_DOWN: 0}[declared.sight]
            pile.face_down, pile.ordered = declared.sight == FACE_DOWN, name in written.routes.ordered
            pile.refill = refills[seat % len(refills)]
    fill(rules, written)
    rules.seats_alike = False


WITH_CARDS = Compiler(checked_strictly, CardStepCode, fill_with_cards)
