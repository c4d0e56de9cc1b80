"""A designer's own dice, decks and small games, written in YAML.

A file is read (`values`, `steps`), checked (`checker`), written out as orders (`step_code`) and kept as data in the
rules record (`program`). One compiled `machine` plays them all, so a new file compiles nothing.
"""

from analyzer.games.dice import odds
from analyzer.games.dice.starter import STARTER
from analyzer.games.language.check.doubts.flow import doubts_of
from analyzer.games.language.code.program import DICE
from analyzer.games.language.limits import MOST_SEATS
from analyzer.games.language.machine import fixing, observing, orders, play
from analyzer.games.language.syntax.declarations import for_file
from analyzer.games.language.syntax.settings import LIMITS, PARTS
from analyzer.games.language.telling import observed, replay
from analyzer.games.language.telling.story import outline_of
from analyzer.kit import Game

GAME = Game(
    name="dice",
    title="Your own dice",
    settings=(*PARTS.values(), *LIMITS.values()),
    tailor=for_file,
    starter=STARTER,
    seats=tuple(range(1, MOST_SEATS + 1)),
    games=1_000_000,
    state=orders.State,
    rules=orders.Rules,
    prepare=DICE.prepare,
    start=play.start,
    outcome=play.outcome,
    step=play.step,
    seat=play.seat,
    options=play.options,
    verb=play.verb,
    offered=play.offered,
    score=play.score,
    prior=play.prior,
    payoff=play.payoff,
    observe=observing.observe,
    observations=observed.observations,
    head_start=False,
    finish=play.finish,
    fixed=fixing.fixed,
    fixes_fields=True,
    canonical=play.canonical,
    solve=odds.solve,
    complaint=DICE.complaint,
    stalling="Play stops at max_turns, or when a while goes past max_passes; both can be raised under rules.",
    picture=replay.picture,
    shape=lambda setup: outline_of(setup).shape,
    verbs=lambda setup: outline_of(setup).verbs,
    measures=lambda setup: outline_of(setup).measures,
    answer=lambda setup: outline_of(setup).answer,
    sections=lambda setup: outline_of(setup).sections,
    caveats=lambda setup: outline_of(setup).caveats,
    warnings=lambda setup: doubts_of(DICE.program_of(setup).file),
)
