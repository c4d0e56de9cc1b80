"""Twilight Imperium, 3rd edition, for two players, with the Emirates of Hacan mod."""

from analyzer.games.hacan import judged, labels, observing, picture, play, settings, story
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.bot.weights import STYLE_WEIGHTS, STYLES, WEIGHTS
from analyzer.games.hacan.verbs import VERBS
from analyzer.kit import Game

GAME = Game(
    name="hacan",
    title="The Emirates of Hacan",
    credit="The Emirates of Hacan is a fan's mod for Christian T. Petersen's Twilight Imperium, 3rd edition.",
    settings=settings.SETTINGS,
    limit="max_rounds",
    games=10_000,
    headlines=("seat1_score", "length", "allied", "bribes", "objectives_revealed", "unfinished"),
    state=BotState,
    rules=BotRules,
    prepare=settings.prepare,
    start=play.start,
    outcome=play.outcome,
    step=play.step,
    seat=play.seat,
    options=play.options,
    verb=play.verb,
    score=play.score,
    standing=play.standing,
    finish=play.finish,
    redeal=play.redeal,
    observe=observing.observe,
    observations=lambda setup: observing.OBSERVATIONS,
    practice=100_000,
    main_choice=play.main_choice,
    budget=48,
    styles={name: words for name, (words, _) in STYLES.items()},
    weights=WEIGHTS,
    style_weights=STYLE_WEIGHTS,
    complaint=settings.complaint,
    verbs=lambda setup: VERBS,
    measures=story.measures,
    cards=judged.cards,
    answer=story.answer,
    sections=story.sections,
    caveats=story.caveats,
    picture=picture.picture,
    view=picture.view,
    label=labels.label,
    turn_name="round",
    frames="turn",
    greedy="expands, builds, pursues objectives, fights when the odds are good, and bribes when that seems to pay",
)
