"""The measures of what chosen cards are worth. Each takes games of its own, so a cell has one only when asked."""

from analyzer.kit.cards import Card
from analyzer.kit.cell import Cell
from analyzer.kit.measures import Ratio


def ban_measures(cell: Cell) -> dict[str, tuple[Ratio, Card]]:
    """By their names. A card that is also dealt has `WORD_worth` for its blind draws, so this is `WORD_ban_worth`."""
    found, points = {}, cell.shape.for_points
    taken = cell.measures.keys() - {measure.name for measure in cell.unnoted}
    for card in (card for card in cell.game.cards(cell.setup) if card.chosen):
        name = f"{card.word}_ban_worth" if f"{card.word}_worth" in taken else f"{card.word}_worth"
        title = f"{'Points' if points else 'Score'} that a seat loses without {card.name}"
        if name not in taken:
            found[name] = Ratio(name, title, (), (), signed=not points), card
    return found
