"""How a bot practises. The constants were chosen for strength, and are the same in every game."""

from typing import NamedTuple

from analyzer.engine.bots.learner import SHARDS

RUNS = 4  # they divide a tally's blocks evenly
FIRST_STRETCH = 0.6  # of the practice
RATE = 0.007
LATER_RATE = 0.6  # of that, in a stretch that starts from a trained bot
STEPS = 2000  # in a stretch, if there are games enough
FEWEST_GAMES_A_STEP = 32
AVERAGED = 0.3  # the bot is the mean of this last share of a stretch, since a bluffer circles round its best play
# Each step pulls the weights towards a slow copy of themselves, which damps that circling.
ANCHOR, ANCHOR_DRIFT = 0.08, 0.01
DRIFT = 0.02
TRACE = 0.8
MARGIN = 0.1
CURIOSITY = 0.02
MIXING = 0.008
FIRST_MIXING = 0.05

PILOT_GAMES = 3_200
CHOICES = 16_000_000  # in the usual practice, if they cost nothing to observe
INPUTS_A_CHOICE = 60  # so many inputs take as long as the rest of a choice
FEWEST_GAMES, MOST_GAMES = 50_000, 400_000


class Pace(NamedTuple):
    rate: float
    drift: float
    entropy: float
    curiosity: float
    margin: float


def pace_at(done: float, choices: float, fresh: bool) -> Pace:
    """`done` is the share of the stretch, and `choices` are one seat's in a game.

    The bonuses are shared among a game's choices. So a bot mixes freely where one bluff decides the game, and
    plays sharply where many small slips would add up.
    """
    left, choices = 1 - done, max(choices, 1.0)
    return Pace(
        rate=RATE * left * (1 if fresh else LATER_RATE),
        drift=DRIFT * left,
        entropy=(MIXING + (FIRST_MIXING - MIXING) * left**2) / choices,
        curiosity=CURIOSITY * max(1 - done / 0.7, 0) / choices,
        margin=MARGIN * max(1 - done / 0.7, 0),
    )


def anchor_pull(steps: int, choices: float) -> float:
    """It slows learning, so it is strong only where one choice decides the game and there are steps to spare."""
    return ANCHOR * min(steps / STEPS, 1) ** 2 / max(choices, 1) ** 2


def games_a_step(games: int) -> int:
    return max(FEWEST_GAMES_A_STEP, int(games / STEPS) // SHARDS * SHARDS)


def usual_practice(choices: float, inputs: int) -> int:
    """For a game with so many real choices, of all the seats. Most games then take about as long to learn."""
    games = CHOICES / (max(choices, 1) * (1 + inputs / INPUTS_A_CHOICE))
    return int(float(f"{min(max(games, FEWEST_GAMES), MOST_GAMES):.2g}"))
