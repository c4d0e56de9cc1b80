"""Figures to look at while new bots practise: a few games, played by the last bot that there is."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from analyzer.engine.learning.coach import pupils
from analyzer.engine.learning.shelf import load_bot, save_bot
from analyzer.engine.resources import Resources
from analyzer.engine.running.batch import Batches, new_dice_record
from analyzer.engine.running.identity import digest
from analyzer.engine.running.rotating import batches_for
from analyzer.engine.tally import Tally
from analyzer.engine.watcher import Watcher
from analyzer.kit.bot import Bot
from analyzer.kit.cell import Cell
from analyzer.kit.rotation import rounded_up
from analyzer.results.model import ResultsData
from analyzer.scenario.reader import Scenario
from analyzer.studies.figures import Figures
from analyzer.studies.sampled import Sampled

MOST_CELLS = 50
SPELL = 0.12  # seconds of play at a time
FIRST_GAMES = 8
LAST_BOT = "These figures come from the last bot that was trained for this scenario. A new one is practising."
PUPIL = "These figures come from a bot that is still practising, so they may yet change a great deal."


class StandIn:
    def __init__(
        self,
        cells: Sequence[Cell],
        scenario: Scenario,
        resources: Resources,
        watcher: Watcher,
        summing: Callable[[Sequence[Figures]], ResultsData],
    ) -> None:
        self.cells, self.seed, self.resources, self.watcher = cells, scenario.seed, resources, watcher
        self.summing, self.dice = summing, new_dice_record()
        self.key = digest("last", scenario.game.name, Path(scenario.arguments[0]).resolve())
        self.last = load_bot(self.key)
        self.tables: list[tuple[Batches, Tally]] = []

    def play(self, pupil: Callable[[], Bot]) -> None:
        """`pupil` copies one that is in training. Players who search would take too long over a game."""
        if len(self.cells) <= MOST_CELLS and not any(cell.has("search") or cell.has("perfect") for cell in self.cells):
            self.watcher.so_far(lambda: self.results(pupil), LAST_BOT if self.last else PUPIL)

    def results(self, pupil: Callable[[], Bot]) -> ResultsData:
        if not (self.last and self.tables):
            bot = self.last or pupil()
            ready = (batches_for(seated(cell, bot), self.watcher, self.resources) for cell in self.cells)
            self.tables = [(batches, Tally(batches.ledger)) for batches in ready]
        began, size, unit = time.monotonic(), FIRST_GAMES, max(cell.games_a_deal for cell in self.cells)
        while size == FIRST_GAMES or time.monotonic() < began + SPELL / 2:  # the next lot takes as long again
            games = range(done := self.tables[0][1].count, done + rounded_up(size, unit))
            for batches, tally in self.tables:
                tally.add(games, *batches.play(self.dice, self.seed, games))
            size *= 2
        return self.summing([Sampled(batches.cell, tally) for batches, tally in self.tables])

    def succeeded_by(self, trained: Sequence[Cell]) -> Sequence[Cell]:
        """Their first bot will stand in next time."""
        bot = next((player.bot for cell in trained for player in cell.players if player.bot), self.last)
        if bot and bot != self.last:
            save_bot(self.key, bot)
        return trained


def seated(cell: Cell, bot: Bot) -> Cell:
    players = tuple(replace(player, bot=bot) if player in pupils(cell) else player for player in cell.players)
    return replace(cell, players=players, rules=cell.packed_rules)
