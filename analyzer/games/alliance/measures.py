"""What every Hacan game counts of the alliance."""

from analyzer.kit import Measure, Ratio

ROUNDS_ALLIED, SPENT, POINTS, FOILS, BREAKS, SIDE_CHANGES, LIFE, HOLDER, MISTRUST, SPEAKER = range(10)
FIRST_FREE = 10  # a game numbers its own measures from here
PLAYERS = ("1", "2")

MEASURES: tuple[Measure | Ratio, ...] = (
    Measure(ROUNDS_ALLIED, "rounds_allied{}", "Rounds that player {} is the ally", labels=PLAYERS),
    Measure(SPENT, "spent{}", "Goods that player {} pays", labels=PLAYERS),
    Measure(POINTS, "points{}", "Player {}'s Empire points", labels=PLAYERS),
    Measure(FOILS, "foils", "Bribes foiled"),
    Measure(BREAKS, "breaks", "Alliances ended by mistrust"),
    Measure(SIDE_CHANGES, "side_changes", "Changes of the Hacan's side"),
    Measure(LIFE, "alliance_life", "Rounds that an alliance lasts", per="note", histogram=True),
    *(
        Ratio(f"price{p}", f"Goods that player {p} pays for a round of alliance", [f"spent{p}"], [f"rounds_allied{p}"])
        for p in PLAYERS
    ),
    Measure(
        HOLDER,
        "{}",
        "{} at the end",
        share=True,
        labels={"ally1": "Player 1 is the ally", "ally2": "Player 2 is the ally", "neutral": "The Hacan are neutral"},
    ),
    Measure(MISTRUST, "mistrust{}", "Player {}'s mistrust at the end", labels=PLAYERS),
    Measure(SPEAKER, "speaker1", "Player 1 is the speaker at the end", share=True),
)
