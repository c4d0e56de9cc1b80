"""Gives a `game: custom` file its settings, its headline measures, and its strategies as players."""

from collections.abc import Sequence
from dataclasses import replace

from analyzer.games.language.syntax.cards.keys import PARTS, STRATEGIES
from analyzer.games.language.syntax.declarations import Dialect, entries, for_file, top_level, values_of
from analyzer.games.language.syntax.values import name_of
from analyzer.kit import Game
from analyzer.kit.names import listing
from analyzer.kit.refusal import Gather
from analyzer.kit.sections import OfPlayers
from analyzer.kit.typed import Fields, Items, Text, printable

SAMPLE = {
    "cards": {"ace": {"rank": "14", "copies": "4"}, "king": {"rank": "13", "copies": "4"}},
    "piles": {"hand": "open"},
    "steps": ["move 2 random from box to hand"],
    "measures": {"aces": "count(hand where ace)"},
}
FALLBACK = "takes the last option that picks nothing, or else any at random"
CUSTOM = Dialect(PARTS, SAMPLE, always_used=("points",), keys_hold_formulas=True)


def for_card_file(game: Game, layers: Sequence[Fields], gather: Gather) -> Game:
    """`layers` are the file, and then each flag."""
    game = for_file(game, layers, gather, CUSTOM)
    styles: dict[str, str] = {}
    for name, lines in (entry for given in top_level(layers, "strategies") for entry in entries(given)):
        texts = [line for line in (lines if isinstance(lines, Items) else [lines]) if isinstance(line, Text)]
        told = f"takes the first of these that is on offer: {'; '.join(texts)}. If none is, it " * any(texts) + FALLBACK
        styles.setdefault(name_of(name).replace("_", " "), printable(told))
    styles = dict(list(styles.items())[: STRATEGIES.most])
    # Every cell has them all, in one order, since a seat's strategy is known by its number.
    blank = {name_of(name): None for name in styles}
    settings = [replace(each, default=blank) if each.name == "strategies" else each for each in game.settings]
    first, *rest = game.headlines
    headlines = [first, "everyone_wins", "seat1_points", *rest] if first == "seat1_score" else game.headlines
    has_rule = bool(styles) or any(map(entries, top_level(layers, "greedy")))
    greedy = f"plays the strategy {listing(list(styles)[:1])}" if styles else game.greedy
    usual = "greedy" if has_rule else "random"
    game = replace(game, settings=settings, headlines=headlines, styles=styles, greedy=greedy, usual_player=usual)
    if values_of(layers, "players") or (has_rule and not styles):
        return game
    answer, said = game.answer, OfPlayers(by_default(list(styles)), [usual])
    return replace(game, answer=lambda setup: [said, *answer(setup)])


def by_default(strategies: Sequence[str]) -> str:
    """For a game with no goal, in which there is nothing to learn."""
    if strategies:
        return f"The file names no players, so a run gives every seat its first strategy, “{strategies[0]}”."
    return (
        "The file has no players and no strategies, so a run plays every seat at random, as no person would. "
        "Write a strategy, or give the game a goal that the bots can learn to play for."
    )
