"""What a report says about Homejinks."""

from analyzer.kit import Chart, Section, Setup

STALLING = (
    "Whoever moves in beside a large ship can be captured first, so careful players may wait each other out, "
    "and some house rules allow a fleet that cannot be reached at all."
)


def sections(setup: Setup) -> list[Section]:
    endings = Section(
        "How games end",
        [
            "The last ship is captured in {ends_by_capture} of games.",
            "A catastrophe ends {ends_by_catastrophe} of games.",
            "In {nobody_wins} of games it destroys every ship left, so that nobody wins.",
        ],
        [
            Chart(
                "endings",
                "How games end",
                "bars",
                {"Share of games": ["ends_by_capture", "ends_by_catastrophe", "unfinished"]},
                labels=["Capture", "Catastrophe", "Unfinished"],
                axis="Share of games",
            )
        ],
    )
    if setup.seats == 2:
        return [endings]
    seats = range(1, setup.seats + 1)
    first_out = Section(
        f"Who goes out first, with {setup.seats} players",
        [
            *(f"Seat {seat} goes out first in {{seat{seat}_out_first}} of games." for seat in seats),
            "Players who go out together are each counted.",
            "When the others play on, the first player out waits {wait} turns on average, and at most "
            "{wait:p90} in nine games of ten.",
        ],
        [
            Chart(
                f"first-out-of-{setup.seats}",
                "Who goes out first",
                "bars",
                {"Share of games": [f"seat{seat}_out_first" for seat in seats]},
                labels=[f"Seat {seat}" for seat in seats],
                axis="Share of games",
            ),
            Chart(
                f"wait-of-{setup.seats}", "The wait of the first player out", "histogram", {"": ["wait"]}, axis="Turns"
            ),
        ],
    )
    return [endings, first_out]


def caveats(setup: Setup) -> list[str]:
    said = []
    if setup["movement"] == "connected":
        said.append(
            "The author does not spell out the connected rule that was tried. This form is ours: a ship may "
            "move to a system that shares no size of ship with the one it leaves, and may always found a new one."
        )
    if setup.seats > 2:
        said.append("The bots make no deals and hold no grudges, which people at a table of three or more do.")
    if setup.seats > 3:
        said.append("The author wrote the game for two or three players.")
    if setup["at_limit"] == "most_pips":
        said.append("A win on pips at the turn limit counts as a win, but as none of the ways that games end.")
    return said
