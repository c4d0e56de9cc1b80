"""What `analyzer` alone prints."""

from collections.abc import Iterable

from analyzer import games
from analyzer.cli.terminal import say, show_table
from analyzer.report.tables import Table
from analyzer.scenario.sources import shipped_headings

FIRST_STEPS = """Work in a browser:    analyzer app
Answer one of those:  analyzer run going-first --open
Write your own:       analyzer new homejinks mine.yaml
Play your own cards:  analyzer new custom --cards my-cards.csv
List a game's rules:  analyzer rules homejinks"""


def welcome(purpose: str, commands: Iterable[str]) -> None:
    say(f"{purpose}\n")
    show_table(Table("Games", ["Name", "Is"], [[name, games.shipped_game(name).title] for name in games.NAMES]))
    order = {name: place for place, name in enumerate(games.NAMES)}
    rows = sorted(map(list, shipped_headings()), key=lambda row: order.get(row[1], len(order)))
    show_table(Table("Shipped scenarios", ["Name", "Game", "Asks"], rows))
    say(f"{FIRST_STEPS}\n\nCommands: {', '.join(commands)}.\n`analyzer --help` explains them.")
