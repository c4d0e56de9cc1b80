"""Homejinks, a pyramid game by Sehrgut."""

from analyzer.games.homejinks import canonical, greedy, measures, menu, observing, settings, story, telling, turn
from analyzer.games.homejinks.pieces import VERBS, Rules, State
from analyzer.kit import Game
from analyzer.kit.fixed import Fixed

GAME = Game(
    name="homejinks",
    title="Homejinks",
    credit="Homejinks is a game by Sehrgut (2013), inspired by Homeworlds.",
    settings=settings.SETTINGS,
    seats=(2, 3, 4),
    games=1_000_000,
    state=State,
    rules=Rules,
    prepare=settings.prepare,
    start=turn.start,
    seat=turn.seat,
    options=menu.options,
    verb=menu.verb,
    offered=menu.offered,
    score=greedy.score,
    observe=observing.observe,
    describe=observing.describe,
    step=turn.step,
    outcome=turn.outcome,
    at_limit=turn.at_limit,
    fixed=lambda rules: Fixed(gain=0.15),
    canonical=canonical.canonical,
    finish=measures.note_wait,
    standing=turn.pips,
    standing_unit="pips",
    verbs=lambda setup: VERBS,
    observations=observing.observations,
    traits=lambda setup: observing.TRAITS,
    measures=measures.measures,
    sections=story.sections,
    stalling=story.STALLING,
    picture=telling.picture,
    view=telling.view,
    label=telling.label,
    caveats=story.caveats,
    greedy="looks one action ahead, and weighs its ships against its rivals' and the attacks that each could make",
)
