"""Runs the benchmarks and prints their table."""

import argparse
import sys

from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks import app, board, cards, commands, dice, hacan, homejinks, learning, native, own_game, sweeps, thinking
from benchmarks.hardware import hardware
from benchmarks.rows import Benchmark

# To add a topic, write a module with its own BENCHMARKS, and list it here.
TOPICS = (homejinks, commands, hacan, board, own_game, dice, cards, native, thinking, learning, sweeps, app)
BENCHMARKS: dict[str, Benchmark] = {
    f"{topic.__name__.rpartition('.')[2]}.{benchmark.__name__}": benchmark
    for topic in TOPICS
    for benchmark in topic.BENCHMARKS
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", epilog=f"benchmarks: {', '.join(BENCHMARKS)}")
    parser.add_argument("filters", nargs="*", metavar="NAME", help="run only those with one of these in their name")
    filters = parser.parse_args().filters
    if unknown := [word for word in filters if not any(word in name for name in BENCHMARKS)]:
        parser.error(f"no benchmark has {unknown[0]} in its name; there are {', '.join(BENCHMARKS)}")

    table = Table("Benchmark", "Measured", "Target", "Verdict", "From", box=box.MARKDOWN)
    try:
        for name, benchmark in BENCHMARKS.items():
            if not filters or any(word in name for word in filters):
                print(f"Running {name}", file=sys.stderr)
                for row in benchmark():
                    table.add_row(*row.cells())
    finally:  # a failure or Ctrl-C still shows what was measured
        Console(width=200, markup=False, highlight=False).print(table, hardware())


if __name__ == "__main__":
    main()
