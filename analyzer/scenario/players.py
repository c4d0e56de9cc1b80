"""Who plays, and in how many seats."""

from collections.abc import Sequence
from dataclasses import dataclass

from analyzer.kit import Chance, Game, Kind, OneOf, Parts, Refusal, Setup, SomeOf, Whole
from analyzer.kit.actions import numbered_actions, split_action
from analyzer.kit.cell import STRATEGIES, Cell, Strategy
from analyzer.kit.kinds import Schema, items_of, some_of
from analyzer.kit.names import listing, pick
from analyzer.kit.numbers import number, whole_number
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Text, Typed, quoted
from analyzer.kit.weights import Amount

PRACTICE = Whole(100, 10**9)
GUIDE = OneOf(["learned"])
FEWEST_GAMES = 200
IMPLIED = {"style": "greedy", "weights": "greedy", "guide": "search", "practice": "learned"}  # where `play` is left out
FEWEST_LONG_GAMES = 40  # of a large game, searched with its own budget


@dataclass(frozen=True)
class Actions(Kind):
    """What `never` takes: verbs, each with an argument or none. `check_players` sees that the arguments exist."""

    verbs: Sequence[str]

    def read(self, typed: Typed, label: str) -> list[str]:
        actions: list[str] = []

        def meant(item: Typed) -> str:
            parts = split_action(item.strip(), self.verbs) if isinstance(item, Text) else None
            actions.append(" ".join(parts).strip() if parts else pick(item, self.verbs, f"an item of {label}"))
            return actions[-1]

        whole_verbs = some_of(typed, self.verbs, meant)
        return [*whole_verbs, *sorted(set(actions) - set(whole_verbs))]

    def allowed(self) -> str:
        return f"a list of any of {listing(self.verbs, 'and')}, each alone or followed by what it is about"

    def json_schema(self) -> Schema:
        return {"type": ["array", "null", "string", "boolean"], "items": {"examples": list(self.verbs)}}


def never_kind(game: Game, verbs: Sequence[str]) -> Kind:
    return Actions(verbs) if game.argument else SomeOf(verbs)


def weights_kind(game: Game) -> Parts:
    return Parts({weight.name: Amount() for weight in game.weights})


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


def read_players(listed: Sequence[Typed], game: Game, setup: Setup) -> list[Strategy]:
    players = []
    with Gather() as gather:
        for typed in listed:
            with gather.trying(typed):
                players.append(read_strategy(typed, game, setup))
    return players


def default_strategy(game: Game, setup: Setup | None = None) -> str:
    """With no set-up, it is one that needs no practice."""
    if setup and game.learns_by_default and game.shape(setup).choices and has_a_goal(game, setup):
        return "learned"
    return game.usual_player or ("greedy" if game.score else "random")


def has_a_goal(game: Game, setup: Setup) -> bool:
    shape = game.shape(setup)
    return shape.winners or shape.cooperative or game.plays_for_points(setup)


def read_strategy(typed: Typed, game: Game, setup: Setup) -> Strategy:
    plays = OneOf(list(dict.fromkeys([*STRATEGIES, *game.styles])))
    kinds: dict[str, Kind] = {"play": plays, "never": never_kind(game, game.verbs(setup))}
    kinds |= {"mistakes": Chance(), "budget": Whole(1, 100_000), "practice": PRACTICE, "guide": GUIDE}
    kinds |= {"style": OneOf(list(game.styles))} if game.styles else {}
    kinds |= {"weights": weights_kind(game)} if game.weights else {}
    if isinstance(typed, Fields):
        parts = Parts(kinds).read(typed, "players")
        before = typed.place.excerpt[: typed.place.column + 1]
        if "play" not in parts and "[" in before and "{" not in before[before.rfind(",") + 1 :]:
            cause = f"between square brackets, {listing(parts, 'and')} would stand for a player of its own."
            raise Refusal(cause, "put each player in braces, such as {play: greedy, mistakes: 10%}.", typed)
    else:
        parts = {"play": kinds["play"].read(typed, "a player")}
    implied = (play for habit, play in IMPLIED.items() if habit in parts)
    play = parts.get("play") or next(implied, default_strategy(game, setup))
    if play not in STRATEGIES or (play == "learned" and play in game.styles):
        # a style's name alone stands for greedy in that style
        if parts.setdefault("style", play) != play:
            raise Refusal(f"a player cannot be both {play} and {parts['style']}.", "write play: greedy.")
        play = "greedy"
    for habit in ("style", "weights"):
        if habit in parts and play not in ("greedy", "search"):
            fix = f"write play: greedy, or remove {habit}."
            raise Refusal(f"{play} has no {habit}: only greedy and search do.", fix)
    if play == "greedy" and not game.score:
        raise Refusal(f"{game.title} has no rule of thumb for greedy to follow.", "choose another player.")
    if "budget" in parts and play != "search":
        raise Refusal(f"{play} has no budget: only search does.", "write play: search, or remove budget.")
    if "guide" in parts and play != "search":
        raise Refusal(f"{play} has no guide: only search does.", "write play: search, or remove guide.")
    if "practice" in parts and "learned" not in (play, parts.get("guide")):
        fix = "write play: learned, or give search guide: learned, or remove practice."
        raise Refusal(f"{play} does not practise: only learned does.", fix)
    budget = parts.get("budget", game.budget) if play == "search" else None
    style = parts.get("style") if parts.get("style") in list(game.styles)[1:] else None
    never, mistakes = tuple(parts.get("never", ())), parts.get("mistakes", 0.0)
    given = parts.get("weights", {})
    weights = tuple(
        (name, given[name]) for name, usual in game.weights_in(style).items() if given.get(name, usual) != usual
    )
    return Strategy(play, never, mistakes, budget, style, parts.get("practice"), parts.get("guide"), weights=weights)


def check_players(cell: Cell, method: str) -> None:
    """Refuse the players that this game, or this method, cannot have."""
    game, for_points = cell.game, cell.game.plays_for_points(cell.setup)
    for never in {player.never for player in cell.players if player.never and game.argument}:
        numbered_actions(never, game, cell.setup)
    if cell.has("perfect") and cell.setup.seats > 2:
        cause = f"perfect needs one or two seats, not {cell.setup.seats}: with more, no one way to play is best."
        raise Refusal(cause, "use search.")
    if cell.has("perfect") and for_points and cell.setup.seats > 1:
        cause = "perfect plays for points in one seat only: with more, no one way to play is best."
        raise Refusal(cause, "use search.")
    if cell.has("perfect") and cell.shape.cooperative and cell.setup.seats > 1:
        raise Refusal(
            "perfect plays against its rival, so it cannot play a co-operative game for several.", "use search."
        )
    if cell.shape.choices and not has_a_goal(game, cell.setup) and any(map(cell.has, ("search", "perfect", "learned"))):
        points = "give it a payoff" if game.source else "name what counts `points`, in each_seat"
        fix = f"add a goal, such as if score >= 20: win; or {points}; or use greedy."
        who = "learned plays" if cell.has("learned") else "search and perfect play"
        raise Refusal(f"{who} to win or for points, but nobody can win this game or score.", fix)
    if game.has_secrets(cell.setup) and cell.has("perfect"):
        raise Refusal(f"{game.title} has hidden information, so it cannot be solved.", "sample it, with search.")
    if game.has_secrets(cell.setup) and game.main_choice and method == "exact" and not game.solve:
        raise Refusal(f"{game.title} is a large game with hidden information, so it cannot be solved.", "sample it.")
    if cell.has("search") and method == "exact":
        raise Refusal(
            "search rolls dice of its own, so its games cannot be worked out exactly.", "sample them, or use perfect."
        )
    if cell.has("learned") and cell.shape.choices and method == "exact":
        cause = "learned players' games cannot be worked out exactly"
        cause += "." if "players" in cell.places else ", and they play where a file names no players."
        raise Refusal(cause, "sample them, or name others, as in players: random.")


def usual_games(cells: Sequence[Cell]) -> int:
    """The game's own number, or fewer where the players think, so that it takes no longer than need be."""
    game = cells[0].game
    players = [player for cell in cells for player in cell.players if cell.shape.choices]
    return games_for(players, game, game.games // max(cell.shape.effort for cell in cells))


def games_for(players: Sequence[Strategy], game: Game, asked: int, share: int = 1) -> int:
    """How many games these players get in place of `asked`, or in place of one `share` of them."""
    fewest, budget = FEWEST_GAMES, max((player.budget or 0 for player in players), default=0)
    if game.main_choice and budget:  # each game takes seconds
        fewest = max(FEWEST_LONG_GAMES * min(game.budget, budget) // (budget * share), 10)
    slowest = max((effort(player, game) for player in players), default=1)
    return max(asked // (slowest * share), min(asked, fewest))


def effort(player: Strategy, game: Game) -> int:
    """Roughly how many times longer this player takes than the rule of thumb."""
    return {"search": (50 if game.main_choice else 5) * (player.budget or 0), "perfect": 200}.get(player.play, 1)
