"""A designer's own dice, decks and small games, written in YAML.

A file is read (`values`, `steps`), checked (`checker`), written out as orders (`step_code`) and kept as data in the
rules record (`program`). One compiled `machine` plays them all, so a new file compiles nothing.
"""

from analyzer.games.dice import odds, orders, play, program, telling
from analyzer.games.dice.limits import MOST_SEATS
from analyzer.games.dice.settings import LIMITS, PARTS
from analyzer.games.dice.starter import STARTER
from analyzer.games.dice.story import outline_of
from analyzer.games.dice.tailoring import tailored
from analyzer.kit import Game

GAME = Game(
    name="dice",
    title="Your own dice",
    settings=(*PARTS.values(), *LIMITS.values()),
    tailor=tailored,
    starter=STARTER,
    seats=tuple(range(1, MOST_SEATS + 1)),
    games=1_000_000,
    state=orders.State,
    rules=orders.Rules,
    prepare=program.prepare,
    start=play.start,
    outcome=play.outcome,
    step=play.step,
    seat=play.seat,
    options=play.options,
    verb=play.verb,
    offered=play.offered,
    score=play.score,
    finish=play.finish,
    canonical=play.canonical,
    solve=odds.solve,
    complaint=program.complaint,
    stalling="Play stops at max_turns, or when a while goes past max_passes; both can be raised under rules.",
    picture=telling.picture,
    shape=lambda setup: outline_of(setup).shape,
    verbs=lambda setup: outline_of(setup).verbs,
    measures=lambda setup: outline_of(setup).measures,
    answer=lambda setup: outline_of(setup).answer,
    sections=lambda setup: outline_of(setup).sections,
    caveats=lambda setup: outline_of(setup).caveats,
)
