"""Decides what practice each learned player of a study gets.

Practice has two stretches. The first is on the base's rules, and every cell starts from its bot. The second is on the
cell's own rules, with its players' bans in force. So a variant's bot adapts, and the base's has had as much practice.
"""

from collections.abc import Sequence
from dataclasses import replace

from analyzer.engine.bots.layout import Layout
from analyzer.engine.learning import recipe
from analyzer.engine.learning.gym import Course, Gym, Meanwhile
from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit.bot import Bot, together
from analyzer.kit.cell import Cell, Strategy

PUPIL = Strategy("learned")
REPLY_SHARE = 1.0  # of the usual practice


class Coach:
    def __init__(self, base: Cell, seed: int, resources: Resources, watcher: Watcher) -> None:
        self.base, self.seed, self.gym = base, seed, Gym(resources, watcher)
        self.stretch = 1.0  # the second is this much of its usual length
        self.bots: dict[object, Bot] = {}
        self.cells: dict[tuple[Cell, float], Cell] = {}

    def trained(self, cells: Sequence[Cell], meanwhile: Meanwhile | None = None) -> list[Cell]:
        """Each player that learns has its bot. A cell with no such player is the same object."""
        self.gym.meanwhile = meanwhile
        new = [cell for cell in dict.fromkeys(cells) if pupils(cell) and (cell, self.stretch) not in self.cells]
        wanted = [(cell, self.practice(cell, player)) for cell in new for player in pupils(cell)]
        firsts = {self.first_key(*each): each for each in wanted if self.first_key(*each) not in self.bots}
        seconds = {self.second_key(*each): each for each in wanted if self.second_key(*each) not in self.bots}
        games = sum(first_games(practice) for _, practice in firsts.values())
        self.gym.expect(recipe.RUNS * (games + sum(self.second_games(practice) for _, practice in seconds.values())))
        self.train({key: self.first_courses(*each) for key, each in firsts.items()})
        self.train({key: self.second_courses(*each) for key, each in seconds.items()})
        self.gym.meanwhile = None
        for cell in new:
            players = tuple(
                replace(player, bot=self.bots[self.second_key(cell, self.practice(cell, player))])
                if player in pupils(cell)
                else player
                for player in cell.players
            )
            self.cells[cell, self.stretch] = replace(cell, players=players, rules=cell.packed_rules)
        return [self.cells.get((cell, self.stretch), cell) for cell in cells]

    def earlier(self, player: Strategy) -> Strategy:
        """The base's player as it was after its first stretch."""
        return replace(player, bot=self.first_bot(self.base, self.practice(self.base, player)))

    def reply(self, cell: Cell, practice: int | None = None) -> Strategy:
        """A player that has practised against the cell's, from every seat.

        It starts from self-play, since a bot that never wins learns nothing.
        """
        (cell,) = self.trained([cell])
        start = next((player.bot.run(0) for player in cell.players if player.bot), None)
        games = practice or int(self.practice(cell, PUPIL) * REPLY_SHARE)
        start = start or self.first_bot(cell, min(games, self.practice(cell, PUPIL)), runs=1)
        tables = tuple(
            (*seating.players[:seat], PUPIL, *seating.players[seat + 1 :])
            for seating in (cell.seatings if cell.rotate else [cell])
            for seat in range(cell.setup.seats)
        )
        self.gym.expect(games)
        (bot,) = self.gym.train([Course(cell, tuple(dict.fromkeys(tables)), start, games, self.seed, recipe.RUNS)])
        return replace(PUPIL, practice=games, bot=bot)

    def practice(self, cell: Cell, player: Strategy) -> int:
        """Unless the player or the game says, it is as many games as have a usual number of choices."""
        origin = self.origin(cell)
        if player.practice or origin.game.practice:
            return player.practice or origin.game.practice
        if (key := ("pilot", rules_of(origin))) not in self.bots:
            self.gym.expect(100 * recipe.PILOT_GAMES)
            self.train({key: [self.first_course(origin, recipe.PILOT_GAMES, recipe.RUNS)]})
        return recipe.usual_practice(self.bots[key].choices * origin.setup.seats, Layout(origin).inputs)

    def origin(self, cell: Cell) -> Cell:
        """The base, unless the cell is too unlike it to gain from its bot."""
        base = self.base
        alike = cell.setup.seats == base.setup.seats and base.shape.choices and base.shape.winners == cell.shape.winners
        return base if alike and set(cell.game.verbs(cell.setup)) <= set(base.game.verbs(base.setup)) else cell

    def first_key(self, cell: Cell, practice: int) -> object:
        return "first", rules_of(self.origin(cell)), practice

    def second_key(self, cell: Cell, practice: int) -> object:
        return self.first_key(cell, practice), rules_of(cell), practice_tables(cell), self.second_games(practice)

    def first_bot(self, cell: Cell, practice: int, runs: int = recipe.RUNS) -> Bot:
        key = self.first_key(cell, practice), runs
        if key not in self.bots:
            self.gym.expect(runs * first_games(practice))
            self.train({key: self.first_courses(cell, practice)[:runs]})
        return self.bots[key]

    def first_courses(self, cell: Cell, practice: int) -> list[Course]:
        return [self.first_course(self.origin(cell), first_games(practice), run) for run in range(recipe.RUNS)]

    def first_course(self, cell: Cell, games: int, run: int) -> Course:
        layout = Layout(cell)
        weights, norms = layout.blank()
        blank = Bot(layout.names, weights[None], norms[None])
        return Course(cell, ((PUPIL,) * cell.setup.seats,), blank, games, self.seed, run)

    def second_games(self, practice: int) -> int:
        return max(round((practice - first_games(practice)) * self.stretch), 1)

    def second_courses(self, cell: Cell, practice: int) -> list[Course]:
        start, games = self.bots[self.first_key(cell, practice)], self.second_games(practice)
        return [Course(cell, practice_tables(cell), start.run(run), games, self.seed, run) for run in range(start.runs)]

    def train(self, wanted: dict[object, list[Course]]) -> None:
        bots = iter(self.gym.train([course for courses in wanted.values() for course in courses]))
        self.bots |= {key: together([next(bots) for _ in courses]) for key, courses in wanted.items()}


def pupils(cell: Cell) -> list[Strategy]:
    return [player for player in cell.players if player.learns and not player.bot and cell.shape.choices]


def first_games(practice: int) -> int:
    return max(round(practice * recipe.FIRST_STRETCH), 1)


def rules_of(cell: Cell) -> object:
    """Without the players' styles, which are part of the rules record."""
    plain = replace(cell, players=(PUPIL,) * cell.setup.seats, rules=cell.packed_rules)
    return plain.packed_rules, cell.max_turns, cell.setup.seats


def practice_tables(cell: Cell) -> tuple[tuple[Strategy, ...], ...]:
    """Self-play, in which each ban of a learning player goes round the seats."""
    players = [replace(PUPIL, never=player.never if player in pupils(cell) else ()) for player in cell.players]
    turned = {tuple(players[seat:] + players[:seat]) for seat in range(len(players))}
    return tuple(sorted(turned, key=lambda table: [player.never for player in table]))
