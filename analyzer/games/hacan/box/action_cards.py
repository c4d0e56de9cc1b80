"""The action cards. A card's number is its row, whichever copy it is."""

from analyzer.games.hacan.box import column, rows_beside

ROWS = rows_beside(__file__)
CARDS = [row["card"] for row in ROWS]
COPIES = column(int(row["copies"]) for row in ROWS)
CARD_COUNT = len(CARDS)
