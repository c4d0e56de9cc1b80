"""The domain counters of Distant Suns. Counter 0 is none."""

from analyzer.games.hacan.box import column, rows_beside

ROWS = [{"counter": "no counter", "copies": "0", "effect": "peace", "amount": "0"}, *rows_beside(__file__)]
DOMAINS = [row["counter"] for row in ROWS]
EFFECTS = (
    "peace",
    "wealth",
    "industry",
    "science",
    "lazax",
    "wormhole",
    "settlers",
    "radiation",
    "biohazard",
    "locals",
)
PEACE, WEALTH, INDUSTRY, SCIENCE, LAZAX, WORMHOLE, SETTLERS, RADIATION, BIOHAZARD, LOCALS = range(len(EFFECTS))
EFFECT = column(EFFECTS.index(row["effect"]) for row in ROWS)
AMOUNT = column(int(row["amount"]) for row in ROWS)
BAG = column(counter for counter, row in enumerate(ROWS) for _ in range(int(row["copies"])))
BAG_SIZE = len(BAG)
