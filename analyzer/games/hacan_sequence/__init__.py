"""The dice of the Emirates of Hacan mod alone, following a script."""

from analyzer.games.hacan_sequence import picture, play, settings, story
from analyzer.kit import Game
from analyzer.kit.fixed import Fixed

GAME = Game(
    name="hacan-sequence",
    title="The Hacan's alliance",
    credit="The Emirates of Hacan is a fan's mod for Christian T. Petersen's Twilight Imperium, 3rd edition.",
    settings=settings.SETTINGS,
    seats=(0,),
    games=1_000_000,
    headlines=("rounds_allied1", "rounds_allied2", "spent1", "spent2", "alliance_life", "breaks"),
    state=play.State,
    rules=play.Rules,
    prepare=settings.prepare,
    start=play.start,
    step=play.step,
    outcome=play.outcome,
    finish=play.finish,
    fixed=lambda rules: Fixed(gain=0.4),
    canonical=play.canonical,
    complaint=settings.complaint,
    measures=story.measures,
    answer=story.answer,
    sections=story.sections,
    picture=picture.picture,
    turn_name="round",
    caveats=story.caveats,
)
