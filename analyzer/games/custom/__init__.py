"""A designer's own card game, from their own spreadsheet. It is the dice game's language, with more words."""

from analyzer.games.custom.starter import STARTER
from analyzer.games.language.code.cards.program import WITH_CARDS
from analyzer.games.language.machine import fixing
from analyzer.games.language.machine import play as plain
from analyzer.games.language.machine.cards import observing, orders, play, secrets
from analyzer.games.language.syntax.cards.declarations import for_card_file
from analyzer.games.language.syntax.cards.keys import PARTS
from analyzer.games.language.syntax.settings import LIMITS
from analyzer.games.language.telling.cards import judged, table
from analyzer.games.language.telling.cards.observed import observations, traits
from analyzer.games.language.telling.cards.story import outline_of, warnings
from analyzer.kit import Game
from analyzer.kit.game import MAX_SEATS

GAME = Game(
    name="custom",
    title="Your own game",
    settings=(*PARTS.values(), *LIMITS.values()),
    tailor=for_card_file,
    starter=STARTER,
    seats=tuple(range(1, MAX_SEATS + 1)),
    games=100_000,
    state=orders.CardState,
    rules=orders.CardRules,
    prepare=WITH_CARDS.prepare,
    start=play.start,
    outcome=plain.outcome,
    step=play.step,
    seat=plain.seat,
    options=plain.options,
    verb=plain.verb,
    argument=play.argument,
    offered=plain.offered,
    score=plain.score,
    prior=plain.prior,
    standing=play.standing,
    payoff=plain.payoff,
    finish=play.finish,
    redeal=secrets.redeal,
    knowledge=secrets.knowledge,
    observe=observing.observe,
    describe=observing.describe,
    head_start=False,
    learns_by_default=True,
    fixed=fixing.fixed,
    fixes_fields=True,
    canonical=play.canonical,
    complaint=WITH_CARDS.complaint,
    stalling="Play stops at max_turns, or when a while goes past max_passes; both can be raised under rules.",
    shape=lambda setup: outline_of(setup).shape,
    verbs=lambda setup: outline_of(setup).verbs,
    arguments=lambda setup: outline_of(setup).arguments,
    observations=observations,
    traits=traits,
    measures=lambda setup: outline_of(setup).measures,
    cards=judged.cards,
    cards_where=judged.cards_where,
    answer=lambda setup: outline_of(setup).answer,
    sections=lambda setup: outline_of(setup).sections,
    caveats=lambda setup: outline_of(setup).caveats,
    notes=lambda setup: outline_of(setup).notes,
    warnings=warnings,
    picture=table.picture,
    view=table.view,
    label=table.label,
    frames="turn",
)
