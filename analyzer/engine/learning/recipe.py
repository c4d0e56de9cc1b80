"""How a bot practises. The constants were chosen for strength, and are the same in every game.

`done` is the share of a stretch that is over, and `choices` are one seat's in a game.
"""

from typing import NamedTuple

from analyzer.engine.bots.learner import SHARDS

RUNS = 4  # they divide a tally's blocks evenly
FIRST_STRETCH = 0.6  # of the practice
STEPS = 2000  # in a stretch, if there are games enough
FEWEST_GAMES_A_STEP = 32
RATE = 0.006
LATER_RATE = 0.6  # of that, in a stretch that starts from a trained bot
LARGE_RATE = 0.25  # of that, in a large game: it starts from good play, and one result says little of 300 choices
DRIFT = 0.02  # how far a step moves the means and spreads
TRACE = 0.9  # the weight of what really followed a choice, against the network's own value of the next
MARGIN, CURIOSITY, FADED = 0.1, 0.02, 0.7  # two bonuses, and when they end
FIRST_MIXING, MIXING = 0.05, 0.008  # the bonus for entropy
SHARPEST, SHARPENING = 4.0, (0.1, 0.7)
# A bluffer circles round its best play. So each step pulls it towards a slow copy of itself, and the bot that is kept
# is the mean of the last part of the stretch.
ANCHOR, ANCHOR_DRIFT, AVERAGED = 0.08, 0.01, 0.3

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
    trace: float


def pace_at(done: float, choices: float, fresh: bool, is_large: bool) -> Pace:
    """The bonuses are shared among a game's choices.

    So a bot mixes freely where one bluff decides the game, and plays sharply where many small slips would add up.
    """
    left, early, choices = 1 - done, max(1 - done / FADED, 0), max(choices, 1.0)
    return Pace(
        rate=RATE * left * (1 if fresh else LATER_RATE) * (LARGE_RATE if is_large else 1),
        drift=DRIFT * left,
        entropy=(MIXING + (FIRST_MIXING - MIXING) * left**2) / choices,
        curiosity=CURIOSITY * early / choices,
        margin=MARGIN * early,
        # In a large game the network sees only part of the position. If it trusted its value, it would hoard that part.
        trace=1.0 if is_large else TRACE,
    )


def sharpness(done: float, choices: float) -> float:
    """What the logits have been multiplied by so far. Where choices are close, the gradient alone leaves them soft."""
    first, last = SHARPENING
    return float(min(max(choices / 3, 1.0), SHARPEST) ** min(max((done - first) / (last - first), 0.0), 1.0))


def anchor_pull(steps: int, choices: float) -> float:
    """It slows learning, so it is strong only where one choice decides the game and there are steps to spare."""
    return ANCHOR * min(steps / STEPS, 1) ** 2 / max(choices, 1) ** 2


def games_a_step(games: int) -> int:
    return max(FEWEST_GAMES_A_STEP, int(games / STEPS) // SHARDS * SHARDS)


def usual_practice(choices: float, inputs: int) -> int:
    """For a game with so many real choices, of all the seats. Most games then take about as long to learn."""
    games = CHOICES / (max(choices, 1) * (1 + inputs / INPUTS_A_CHOICE))
    return int(float(f"{min(max(games, FEWEST_GAMES), MOST_GAMES):.2g}"))
