"""Who plays, and in how many seats."""

from collections.abc import Sequence

from analyzer.kit import Chance, Game, Kind, OneOf, Parts, Refusal, SomeOf
from analyzer.kit.cell import STRATEGIES, Cell, Strategy
from analyzer.kit.kinds import items_of
from analyzer.kit.names import listing
from analyzer.kit.numbers import number, whole_number
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Text, Typed, quoted


def read_seats(typed: Typed, game: Game) -> int:
    if not isinstance(typed, Text):
        raise Refusal(f"seats is {quoted(typed)}.", "write a number, and name the strategies in players.", typed)
    return seats_allowed(whole_number(typed, "seats"), game)


def seats_allowed(seats: int, game: Game) -> int:
    if seats not in game.seats:
        allowed = listing(sorted(game.seats))
        raise Refusal(f"{game.title} cannot be played with {seats:,} seats.", f"play with {allowed}.")
    return seats


def listed_players(typed: Typed) -> list[Typed]:
    if isinstance(typed, Text) and number(typed) is not None:
        raise Refusal("players names the strategies, not how many play.", f"write seats: {typed}.", typed)
    listed = items_of(typed)
    if not listed:
        raise Refusal("players is empty.", f"name {listing(STRATEGIES)}, or delete the line.", typed)
    return listed


def read_players(listed: Sequence[Typed], game: Game, verbs: Sequence[str]) -> list[Strategy]:
    players = []
    with Gather() as gather:
        for typed in listed:
            with gather.trying(typed):
                players.append(read_strategy(typed, game, verbs))
    return players


def default_strategy(game: Game) -> str:
    return "greedy" if game.score else "random"


def read_strategy(typed: Typed, game: Game, verbs: Sequence[str]) -> Strategy:
    kinds: dict[str, Kind] = {"play": OneOf(STRATEGIES), "never": SomeOf(verbs), "mistakes": Chance()}
    if isinstance(typed, Fields):
        parts = Parts(kinds).read(typed, "players")
        before = typed.place.excerpt[: typed.place.column + 1]
        if "play" not in parts and "[" in before and "{" not in before[before.rfind(",") + 1 :]:
            cause = f"between square brackets, {listing(parts, 'and')} would stand for a player of its own."
            raise Refusal(cause, "put each player in braces, such as {play: greedy, mistakes: 10%}.", typed)
    else:
        parts = {"play": kinds["play"].read(typed, "a player")}
    play = parts.get("play", default_strategy(game))
    if play == "greedy" and not game.score:
        raise Refusal(f"{game.title} has no rule of thumb for greedy to follow.", "choose another player.")
    return Strategy(play, tuple(parts.get("never", ())), parts.get("mistakes", 0.0))


def usual_games(cells: Sequence[Cell]) -> int:
    """The game's own number, or fewer where the players think, so that it still takes seconds."""
    games = cells[0].game.games
    return max(games // max((effort(player) for cell in cells for player in cell.players), default=1), min(games, 200))


def effort(player: Strategy) -> int:
    """Roughly how many times longer this player takes than the rule of thumb."""
    return {"search": 5 * (player.budget or 0), "perfect": 50}.get(player.play, 1)
