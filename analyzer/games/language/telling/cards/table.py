"""The cards and numbers of a position, in the designer's names, as one seat sees them or with nothing hidden."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from analyzer.games.language.check.cards.checker import BOX
from analyzer.games.language.check.cards.statements import CardStatement
from analyzer.games.language.check.names import DECK, OWN, SHARED
from analyzer.games.language.check.nodes import CARD, POOL
from analyzer.games.language.code.cards.arguments import DIE_SHIFT
from analyzer.games.language.code.cards.program import WITH_CARDS, Layout
from analyzer.games.language.code.cards.step_code import CardStepCode
from analyzer.games.language.code.remarks import pool_in_words
from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine import play
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards.orders import CardRules, CardState
from analyzer.games.language.syntax.cards.keys import FACE_DOWN, OPEN, SECRET
from analyzer.games.language.telling.cards.customs import Customs
from analyzer.games.language.telling.cards.words import counted, spaced
from analyzer.kit import Area, Line, Row, Setup
from analyzer.kit.telling import retold

SMALL = 12  # a larger pile is pictured by its kinds, unless it is a track or a row of different cards
MOST_KINDS = 60


class Place(NamedTuple):
    """A pile on the table."""

    name: str
    seat: int  # whose it is, from 1; 0 if it is shared
    sight: str
    first: int  # cell

    def is_seen_by(self, viewer: int | None) -> bool:
        return viewer is None or self.sight == OPEN or (self.sight == SECRET and self.seat == viewer + 1)

    def called_by(self, seat: int) -> str:
        return spaced(self.name) if self.seat in (0, seat) else f"seat {self.seat}'s {spaced(self.name)}"


class Table:
    def __init__(self, written: CardStepCode) -> None:
        self.written, self.file, self.names, self.homes = written, written.file, written.names, written.homes
        self.customs, layout = Customs(self.file), Layout(written)
        self.places = [
            Place(name, seat * pile.each_seat, pile.sight, layout.piles_at + number * layout.pile_cells)
            for name, pile in self.file.piles.items()
            for seat, number in enumerate(layout.numbers[name], 1)
        ]
        self.kinds = ["no card", *(row.name for row in self.file.catalogue.rows)]
        self.words = {number: spaced(word) for word, number in self.file.catalogue.numbered.items()}

    def place_of(self, cells: Row[int], card: int) -> Place:
        return self.places[cells[card + c.PILE]]

    def owner(self, cells: Row[int], card: int) -> str:
        """`seat 2's `, if the card lies with another seat than the one that acts."""
        seat = self.place_of(cells, card).seat
        return "" if seat in (0, cells[o.SEAT]) else f"seat {seat}'s "

    def name_of(self, cells: Row[int], card: int) -> str:
        return self.kinds[cells[card + c.KIND]]

    def described(self, cells: Row[int], card: int, unsaid: Container[str] = ()) -> str:
        """With those of its numbers that have changed."""
        kind, fields = cells[card + c.KIND], enumerate(self.file.fields.items(), card + c.FIRST_FIELD)
        changed = [
            f"{spaced(name)} {cells[cell]}"
            for cell, (name, start) in fields
            if cells[cell] != start.keys[kind] and name not in unsaid
        ]
        return self.kinds[kind] + f" ({', '.join(changed)})" * bool(changed)

    def value_of(self, name: str, value: int) -> str:
        return self.words.get(value, "none") if name in self.names.worded else f"{value:,}"

    def cards_in(self, cells: Row[int], place: Place) -> Iterator[int]:
        card = cells[place.first + c.ABOVE]
        for _ in range(cells[place.first + c.SIZE]):
            yield card
            card = cells[card + c.ABOVE]

    def contents(self, cells: Row[int], place: Place, viewer: int | None) -> str:
        """Of a pile that the viewer cannot see, only the cards that it knows to be there are named."""
        cards = list(self.cards_in(cells, place))
        in_sight, size = place.is_seen_by(viewer), counted(len(cards), "card")
        is_row = len({cells[card + c.KIND] for card in cards}) == len(cards) <= MOST_KINDS
        if in_sight and place.sight != FACE_DOWN and (len(cards) <= SMALL or is_row):
            if place.name not in self.written.routes.ordered:
                cards.sort(key=lambda card: (cells[card + c.KIND], self.described(cells, card)))
                return tallied([self.described(cells, card) for card in cards]) or "empty"
            return ", ".join(self.described(cells, card) for card in cards) or "empty"
        known = [card for card in cards if in_sight or cells[card + c.MARKS] >> (viewer or 0) & 1]
        told = self.described if in_sight else self.name_of
        named = tallied([name for _, name in sorted((cells[card + c.KIND], told(cells, card)) for card in known)])
        if not named:
            return size if cards else "empty"
        return f"{size} ({named})" if len(known) == len(cards) else f"{size}, among them {named}"

    def areas(self, cells: Row[int], viewer: int | None) -> list[Area]:
        def piles(seat: int) -> Iterator[Line]:
            for place in self.places:
                if place.seat == seat and (place.name != BOX or cells[place.first + c.SIZE]):
                    hidden = "" if place.sight == OPEN else f" ({place.sight})"
                    yield Line(f"{spaced(place.name)}{hidden}: {self.contents(cells, place, viewer)}")

        shared = Area("Shared", text=", ".join(self.shared_numbers(cells)), lines=list(piles(0)))
        areas = [shared] if shared.text or shared.lines else []
        for seat in range(self.names.seats):
            title = f"Seat {seat + 1}" + " (out)" * (cells[o.OUT] >> seat & 1)
            numbers = ", ".join(self.own_numbers(cells, seat, viewer))
            areas.append(Area(title, text=numbers, seat=seat, lines=list(piles(seat + 1))))
        return areas

    def own_numbers(self, cells: Row[int], seat: int, viewer: int | None) -> Iterator[str]:
        if self.tells_points(viewer):
            yield f"points {cells[self.written.points_at + seat]:,}"
        for name in self.names.those(OWN):
            yield f"{spaced(name)} {self.value_of(name, cells[self.homes[name] + seat])}"

    def shared_numbers(self, cells: Row[int]) -> Iterator[str]:
        for name in self.names.those(SHARED):
            if name in self.names.pools:
                yield f"{spaced(name)} ({pool_in_words(cells, self.homes[name], self.names.looks)})"
            else:
                yield f"{spaced(name)} {self.value_of(name, cells[self.homes[name]])}"
        for name in self.names.those(DECK):
            yield f"{cells[self.homes[name]]} left in {spaced(name)}"

    def tells_points(self, viewer: int | None) -> bool:
        """Whether there are points that are no name's, but a formula's that the viewer could work out."""
        points = self.file.points
        is_formula = points is not None and self.names.meanings["points"] not in (OWN, SHARED)
        return bool(points and is_formula and (viewer is None or self.customs.is_open(points)))

    def about(self, cells: Row[int], option: CardStatement, values: Sequence[int], unsaid: Container[str] = ()) -> str:
        """What an option picks. For a die, `values` are its number and its look."""
        if not (option.local and option.other):
            return ""
        if option.local.kind == CARD and values[0] >= o.CARD:
            return self.owner(cells, values[0] - o.CARD) + self.described(cells, values[0] - o.CARD, unsaid)
        if option.local.kind == CARD:
            return self.kinds[values[0]]
        if option.local.kind == POOL:
            return str(self.names.looks.face(*values))
        return f"{values[0]:,}" if option.other.op == "span" else f"seat {values[0]}"

    @cached_property
    def options(self) -> dict[int, CardStatement]:
        """By where the data describes them."""
        steps = {id(each): each for each in self.file.all_statements if isinstance(each, CardStatement)}
        return {at: steps[key] for (key, _), at in self.written.card_choices.arguments.described.items()}


def tallied(names: Sequence[str]) -> str:
    counts = Counter(names)
    told = [name if count == 1 else f"{name} ×{count}" for name, count in counts.items()]
    if len(told) > MOST_KINDS:
        return f"{len(told):,} kinds"
    return ", ".join(told)


@lru_cache(maxsize=1)
def table_for(written: CardStepCode) -> Table:
    return Table(written)


def table_of(setup: Setup | None) -> Table | None:
    """A rules record holds no words, so there are none without the set-up."""
    written = WITH_CARDS.program_of(setup).written if setup else None
    return table_for(written) if isinstance(written, CardStepCode) else None


def view(state: CardState, rules: CardRules, seat: int | None) -> list[Area]:
    return table.areas(state.cells, seat) if (table := table_of(retold.get())) else []


def picture(state: CardState, rules: CardRules) -> list[Area]:
    return view(state, rules, None)


def label(state: CardState, rules: CardRules, option: int) -> str:
    if not (state.choices and (table := table_of(retold.get()))):
        return ""
    step = table.options[rules.code[play.offering(state, rules, option)].extra]
    about = int(play.part_of(state, rules, option, o.ABOUT))
    values = divmod(about, DIE_SHIFT) if step.local and step.local.kind == POOL else [about]
    return f"{spaced(step.step.name)} {table.about(state.cells, step, values)}".strip()
