"""How far to trust a bot that taught itself: other players try their luck at its table."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from analyzer.kit.cell import Cell, Strategy
from analyzer.results.model import ResultsData
from analyzer.results.trust import Challenger, Trust
from analyzer.studies.figures import Figures
from analyzer.studies.playing import Study

# A bot's practice is the best guide to what its games cost, so the checks are sized by it.
PRACTICE_A_GAME = 25
FEWEST_GAMES, MOST_GAMES = 1000, 40_000  # of one trial, over all the seats
REPLY_SHARE = 4  # the reply gets one part in so many of the bot's practice
MOST_STRATEGIES = 6


def add_trust(results: ResultsData, study: Study, figures: Sequence[Figures], reply: bool = True) -> None:
    """Tries the first learned bot in these figures, if there is one. The study may be over.

    Training the reply takes the longest. Without `reply` it is left for a second call, which adds only that.
    """
    cell = next((each.cell for each in figures if learner_in(each.cell)), None)
    if not cell or not (player := learner_in(cell)) or not player.bot:
        return
    from analyzer.studies.trials import Trials, prize_of

    if not (prize := prize_of(cell)):
        return
    study.watcher.so_far(lambda: replace(results), "The bot is now being put to the test.", at_once=True)
    trust = results.trust or Trust(cell.name, player.bot.games, player.bot.runs, prize, cell.shape.cooperative)
    results.trust, trust.interrupted = trust, trust.interrupted or results.interrupted
    if trust.interrupted:
        return
    bot = Strategy("learned", player.never, practice=player.practice, bot=player.bot)
    table = replace(cell, players=(bot,) * cell.setup.seats, rotate=False)
    games = min(max(trust.practice // PRACTICE_A_GAME, FEWEST_GAMES), MOST_GAMES)
    # Apart from the study, so that these games are neither counted nor saved.
    scenario = replace(study.scenario, cells=[table], method="sample", precision=None, targets=[])
    try:
        with Study(scenario, replace(study.resources, save_games=None), study.watcher) as apart:
            trials = Trials(apart, table, math.ceil(games / cell.setup.seats))
            for kind, name, challenger in challengers(trust, study, table, reply):
                played = trials.play(challenger, name, everywhere=trust.together and kind != "reply")
                if apart.interrupted:
                    raise KeyboardInterrupt
                trust.trials.append(trials.judged(kind, name, played)[0])
    except KeyboardInterrupt:
        trust.interrupted = True


def learner_in(cell: Cell) -> Strategy | None:
    """One who is barred from nothing, if there is one."""
    learners = [player for player in cell.players if player.learns and cell.shape.choices]
    return min(learners, key=lambda player: len(player.never), default=None)


def challengers(trust: Trust, study: Study, table: Cell, reply: bool) -> Iterator[tuple[Challenger, str, Strategy]]:
    """Those that are still to be tried. None is trained until its turn comes."""
    if not trust.trials:
        yield "random", "random", Strategy("random")
        yield "earlier", "earlier", study.coach.earlier(table.players[0])
        written = written_players(table)
        if len(written) > MOST_STRATEGIES:
            trust.left_out.append(f"Only the first {MOST_STRATEGIES} of the {len(written)} strategies were tried.")
        yield from (("strategy", name, player) for name, player in list(written.items())[:MOST_STRATEGIES])
    if reply and not trust.of("reply"):
        player = study.coach.reply(table, max(trust.practice // REPLY_SHARE, 1))
        trust.reply_practice = player.practice
        yield "reply", "reply", player


def written_players(cell: Cell) -> dict[str, Strategy]:
    """The file's strategies, or else the rule of thumb. A card game has none unless its file gives one."""
    game = cell.game
    if game.tailor and game.styles:
        return {name: Strategy("greedy", style=name if place else None) for place, name in enumerate(game.styles)}
    has_rule = game.score and (not game.tailor or cell.setup.values.get("greedy"))
    return {"greedy": Strategy("greedy")} if has_rule else {}
