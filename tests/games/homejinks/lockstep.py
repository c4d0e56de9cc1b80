"""Plays one game in the kernel and in the oracle at once, and checks that they agree at every choice."""

from analyzer.games.homejinks import GAME, pieces
from analyzer.kit import NOBODY, PLAYING
from analyzer.kit.dice import TURN_STRETCH
from tests.games.homejinks.board import Board, written
from tests.games.homejinks.oracle import FACES, Oracle


def play_both(cell, rules, game, pick, seed=1):
    """`pick(count, turn)` chooses. Returns the oracle, and each choice as (turn, options, the one taken)."""
    board, rolls, choices = Board(cell, seed, game), [], []
    state = board.state

    def roll():
        rolls.append(oracle.turns)
        return FACES[state.face]

    oracle = Oracle(cell.setup.seats, rules, roll)
    play, option = oracle.play(), None
    names = {system: system for system in range(len(oracle.systems))}  # the kernel reuses numbers
    while options := next_options(play, option):
        assert board.outcome() == PLAYING
        assert (state.turn + 1, state.mover, FACES[state.face]) == (oracle.turns, oracle.mover, oracle.face)
        assert board.dice.position % TURN_STRETCH == rolls.count(oracle.turns)
        assert_same_table(board, oracle, names)
        offered = [renamed(option, names) for option in board.options()]
        assert sorted(offered) == sorted(options), board.position()
        verbs = [pieces.VERBS.index(option[0]) for option in offered]
        assert [GAME.verb(state, board.rules, index) for index in range(len(offered))] == verbs
        assert GAME.offered(state, board.rules) == sum(1 << verb for verb in set(verbs))

        index = pick(len(offered), oracle.turns - 1)
        option = offered[index]
        choices.append((oracle.turns, options, option))
        before = board.systems()
        GAME.step(state, board.rules, index, board.dice)
        if option[0] == "discover":
            (founded,) = set(board.systems()) - set(before) or [board_system(option, names, before)]
            names[founded] = len(oracle.systems)

    assert board.position() == written(oracle.systems)
    assert state.turn == oracle.turns
    outcome = GAME.at_limit(state, board.rules) if board.outcome() == PLAYING else board.outcome()
    result = oracle.result()
    assert outcome == (1 << result if isinstance(result, int) else {"nobody": NOBODY, "unfinished": PLAYING}[result])
    return oracle, choices


def next_options(play, option):
    try:
        return play.send(option)
    except StopIteration:
        return None


def board_system(option, names, systems):
    """The kernel's number for the system that an option starts from."""
    return next(system for system in systems if names[system] == option[1])


def renamed(option, names):
    if option[0] == "pass":
        return option
    verb, system, *rest = option
    return (verb, names[system], rest[0], names[rest[1]]) if verb == "move" else (verb, names[system], *rest)


def assert_same_table(board, oracle, names):
    systems = {names[system]: sorted(ships) for system, ships in board.systems().items()}
    assert systems == {at: sorted(ships) for at, ships in enumerate(oracle.systems) if ships}
    assert board.state.stash.tolist() == [oracle.stash().count(pips) for pips in (1, 2, 3)]
    assert [GAME.standing(board.state, board.rules, seat) for seat in range(oracle.seats)] == oracle.pips()
