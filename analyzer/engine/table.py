"""Who sits at the table, as the kernels read it."""

from typing import Annotated, Any

from numpy.typing import NDArray

from analyzer.kit import NO_ARGUMENT, Row
from analyzer.kit.actions import MAX_BANS, numbered_actions
from analyzer.kit.bot import Bot
from analyzer.kit.cell import STRATEGIES, Cell
from analyzer.kit.game import MAX_SEATS, MAX_VERBS
from analyzer.kit.records import records

GREEDY, SEARCH, PERFECT, LEARNED = map(STRATEGIES.index, ("greedy", "search", "perfect", "learned"))
MOST_OPTIONS = 4096
TOO_MANY_OPTIONS = f"it offered more than the {MOST_OPTIONS:,} options that a player can think through"
NO_LIMIT = 2**62
ARGUMENT_SHIFT = 6  # an option's identity has its verb in the low bits, and its argument above them
WITH_ARGUMENTS = 1 << MAX_VERBS


class Player:
    """One seat's strategy and habits."""

    strategy: int
    never: int  # a bit for each verb, and `WITH_ARGUMENTS` if it has `bans` too
    mistakes: float
    budget: int
    simply_random: bool
    follows_score: bool  # its first thought is greedy's pick
    deficit: int  # the furthest behind the leader in this game
    ban_count: int
    bans: Annotated[Row[int], MAX_BANS]  # the identities of the single options that `never` names
    runs: int  # how many networks it has, of which each deal gets one; 0 if it has learnt nothing
    first_network: int
    network: int  # the first row of this deal's
    practises: bool
    guided: bool  # its search follows its network
    force_turn: int
    forced: bool  # already, in this game
    force_count: int
    forces: Annotated[Row[int], MAX_BANS]  # identities


class Table:
    """What a kernel knows beside the game's rules: the players, the limit, and the players' random stream."""

    seats: int
    max_turns: int
    players: Annotated[Row[Player], MAX_SEATS]
    imagined_rival: Player  # how search imagines its rivals: barred from nothing
    secrets: bool
    for_points: bool
    audit: bool
    learners: bool
    practising: bool
    forcing: bool
    keeps_picks: bool
    dictated: int  # 1 + the choices still to be read from the log, after which play stops at the next; else 0
    fork_turn: int  # from which the game gets other dice; -1 for never
    # The players' own random stream: their picks never disturb the dice.
    key: int
    position: int
    first_bits: int
    # Counted here and noted once a block, since they come up at every choice.
    offers: Annotated[Row[int], 256 * MAX_VERBS // 8]  # for each eight verbs, how often each set of them
    uses: Annotated[Row[int], 64]


def table_of(cell: Cell) -> NDArray[Any]:
    tables = records(Table)
    table, bots = tables[0], bots_of(cell)
    table.seats = cell.setup.seats
    table.max_turns = cell.max_turns or NO_LIMIT
    table.audit, table.fork_turn = cell.audit, -1
    table.secrets, table.for_points = cell.game.has_secrets(cell.setup), cell.game.plays_for_points(cell.setup)
    for player, strategy in zip(table.players, cell.players, strict=False):
        player.strategy = STRATEGIES.index(strategy.play)
        for verb, argument in numbered_actions(strategy.never, cell.game, cell.setup):
            ban(player, verb, argument)
        player.mistakes = strategy.mistakes
        player.budget = strategy.budget or 0
        player.simply_random = strategy.play == "random" and not strategy.never
        if strategy.bot:
            table.learners, player.runs, player.guided = True, strategy.bot.runs, strategy.play == "search"
            player.first_network = sum(bot.runs for bot in bots[: bots.index(strategy.bot)])
        elif strategy.learns and cell.shape.choices:
            raise ValueError("a learned player cannot play until a coach has trained it")
        if strategy.force:
            table.forcing, player.force_turn = True, strategy.force.turn
            for verb, argument in numbered_actions(strategy.force.actions, cell.game, cell.setup):
                player.forces[player.force_count] = argument << ARGUMENT_SHIFT | verb
                player.force_count += 1
        player.follows_score = strategy.play == "greedy" or (strategy.play == "search" and bool(cell.game.main_choice))
    return tables


def bots_of(cell: Cell) -> list[Bot]:
    return list(dict.fromkeys(player.bot for player in cell.players if player.bot))


def ban(player: Player, verb: int, argument: int) -> None:
    if argument == NO_ARGUMENT:
        player.never |= 1 << verb
    else:
        player.never |= WITH_ARGUMENTS
        player.bans[player.ban_count] = argument << ARGUMENT_SHIFT | verb
        player.ban_count += 1
