"""The course of the study: rank the cards, fix a dominant one, judge the rest again, and fix the worst few."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import cast

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit import Card, Refusal
from analyzer.kit.bans import ban_measures
from analyzer.results.cards import OUT_OF_LINE, CardResult, CardStudy, CardVerdict, InVariant, Judgement
from analyzer.results.model import ResultsData
from analyzer.scenario.reader import Scenario
from analyzer.studies.assembly import Stopwatch, conclude, plainly
from analyzer.studies.cards import asking, beside
from analyzer.studies.cards.fixing import Fixing, changed
from analyzer.studies.cards.ladder import Ladder, Scale, plain
from analyzer.studies.cards.measuring import JUDGING_AGAIN, Assessor, Sitting
from analyzer.studies.cards.staples import amount, handed_out, necessary
from analyzer.studies.cards.verdicts import excess
from analyzer.studies.cards.writing import scenario_with, sheets_of
from analyzer.studies.judge import Judge
from analyzer.studies.playing import Study
from analyzer.studies.sampled import Sampled
from analyzer.studies.targeted import with_bans
from analyzer.studies.trust import add_trust
from analyzer.studies.warnings import warn

MOST_FIXED = 4  # besides a dominant card
HANDED_OUT = "The rules also hand it out, so it may not be meant to be chosen."

Ranked = Callable[[ResultsData], None]


def cards(
    scenario: Scenario, resources: Resources, watcher: Watcher, asked: asking.Asked, ranked: Ranked | None = None
) -> ResultsData:
    """`ranked` is given the results so far, before the wait for the fixes."""
    watch = Stopwatch(watcher)
    asking.check_game(scenario.cells[0])
    scenario = asking.with_learners(scenario)
    cells = [beside.counting_pairs(scenario.cells[0]), *scenario.cells[1:]]
    scenario = replace(scenario, cells=cells, method="sample", sweep=[], precision=None)
    review = Review(Study(scenario, resources, watcher), asked, watch)
    try:
        with review.study:
            review.rank()
            if ranked:
                ranked(review.results())
            watcher.so_far(review.results, "This is the ranking so far. Fixes are being sought.", at_once=True)
            review.compare()
            review.mend()
    except KeyboardInterrupt:
        if not review.sitting or not review.sitting.judged:
            raise
        review.stopped = True
    add_trust(results := review.results(), review.study, review.figures)
    return results


class Review:
    def __init__(self, study: Study, asked: asking.Asked, watch: Stopwatch) -> None:
        self.study, self.asked, self.watch, self.scenario = study, asked, watch, study.scenario
        self.base = base = self.scenario.cells[0]
        self.every, self.picked = base.game.cards(base.setup), asking.picked(base, asked)
        self.necessary, in_points = necessary(self.every), base.shape.for_points
        margin, column = asking.margin_of(asked, in_points), asking.column_of(self.every, asked)
        self.found = CardStudy(margin or asking.MARGIN, in_points, bool(margin), column, asked.only or "")
        self.bans = {card.word: name for name, (_, card) in ban_measures(base).items()}
        self.given = [card.word for card in handed_out(self.every)]
        self.sitting: Sitting | None = None
        self.again: Mapping[str, Judgement] = {}
        self.variants: list[Mapping[str, InVariant]] = []
        self.stopped = False

    def rank(self) -> None:
        found, games = self.found, self.scenario.games
        played = self.study.figures(self.scenario.cells, summing=plainly(self.study, self.watch))
        self.figures = cast("list[Sampled]", with_bans(self.study, played))
        deviation = asking.deviation_of(self.figures[0]) if found.in_points else None
        found.margin = found.margin if found.margin_given else asking.usual_margin(deviation)
        self.assessor = Assessor(self.study, found.margin, 2 * (deviation or 0.5), list(self.necessary), self.given)
        self.fixing = Fixing(self.assessor)
        self.sitting = Sitting(self.base, self.figures[0], self.picked, self.scenario.seed)
        self.assessor.judge(self.sitting, games)
        found.pairs, found.pairs_tried = beside.pairs_in(self.sitting, self.assessor)
        self.dominant = beside.dominant_in(self.sitting, found.margin)
        found.dominant = self.dominant.name if self.dominant else None
        if self.study.interrupted:
            raise KeyboardInterrupt

    def compare(self) -> None:
        assert self.sitting
        for cell, figures in zip(self.scenario.cells[1:], self.figures[1:], strict=True):
            words = {card.word for card in self.picked}
            own = [card for card in cell.game.cards(cell.setup) if card.word in words]
            variant = Sitting(cell, figures, own, self.scenario.seed)
            self.assessor.judge(variant, self.scenario.games, forced=False)
            self.variants.append(beside.in_variant(self.sitting, variant, self.assessor))
            self.found.removed[cell.name] = beside.lacking(self.every, cell)

    def mend(self) -> None:
        assert self.sitting
        judged, fixing = self.sitting.judged, self.fixing
        if dominant := self.dominant:
            fixing.search(self.ladders([dominant], judged))
            self.judge_again(dominant)
        latest = {**judged, **self.again}
        faulty = [
            card
            for card in self.picked
            if card is not dominant and card.word in judged
            if self.verdict(card) == latest[card.word].verdict in OUT_OF_LINE
        ]
        worst = sorted(faulty, key=lambda card: self.fault(card, latest[card.word]), reverse=True)
        fixing.search(self.ladders(worst, latest)[:MOST_FIXED])
        fixing.confirm()

    def fault(self, card: Card, judgement: Judgement) -> tuple[bool, float]:
        """A card that nobody chooses spoils less of a game than one that everybody must."""
        strong = judgement.verdict == "too strong"
        return strong or not card.chosen, excess(judgement, card.chosen, self.found.margin, strong)

    def ladders(self, cards: list[Card], judged: Mapping[str, Judgement]) -> list[Ladder]:
        column, margin = self.found.column, self.found.margin
        fixable = [card for card in cards if column in card.keys]
        return [Ladder(card, column, Scale.of(self.every, column), margin, judged[card.word]) for card in fixable]

    def judge_again(self, dominant: Card) -> None:
        """Where no change fixes it, it is taken out."""
        values = self.fixing.values(self.fixing.best)
        if not values and "copies" in dominant.keys:
            values = {dominant.keys["copies"]: Fraction(0)}
        try:
            cell = changed(self.scenario.origin, values)
        except Refusal:  # a strategy or a step needs it
            return
        if values:
            rivals = [card for card in self.picked if card is not dominant]
            self.again = self.assessor.sit(cell, rivals, JUDGING_AGAIN, self.scenario.seed).judged
            self.found.judged_again_with = next(f"{key}={plain(value)}" for key, value in values.items())

    def verdict(self, card: Card) -> CardVerdict:
        """Beside a dominant card no other is chosen, so the first verdict says nothing of a chosen rival."""
        assert self.sitting
        return (self.again if card.chosen and card.word in self.again else self.sitting.judged)[card.word].verdict

    def result(self, card: Card, judgement: Judgement) -> CardResult:
        word, ladder, column = card.word, self.fixing.ladders.get(card.word), self.found.column
        return CardResult(
            **vars(replace(judgement, verdict=self.verdict(card))),
            name=card.name,
            judged_as="chosen" if card.chosen else "dealt",
            group=card.group,
            measure=self.bans.get(word, "") if card.chosen else card.worth,
            cost=amount(card, column) if column in card.keys else None,
            necessary=self.necessary.get(word),
            remark=card.remark or (HANDED_OUT if word in self.given and word not in self.necessary else None),
            again=self.again.get(word),
            fix=self.fixing.fixes.get(word),
            no_fix=None if word in self.fixing.fixes else self.fixing.refused.get(word),
            trials=[ladder.trials[value] for value in sorted(ladder.trials)] if ladder else [],
            variants=[variant[word] for variant in self.variants if word in variant],
        )

    def results(self) -> ResultsData:
        assert self.sitting
        judge, judged, found = Judge(self.study), self.sitting.judged, self.found
        results = conclude("cards", judge, [beside.without_pairs(self.figures[0]), *self.figures[1:]], self.watch)
        results.command += self.asked.flags
        results.interrupted |= self.stopped
        warn(results, judge.warnings())
        cards = (self.result(card, judged[card.word]) for card in self.picked if card.word in judged)
        results.cards, results.card_study = sorted(cards, key=strength, reverse=True), found
        found.left_out = {card.name: why_left_out(card) for card in self.picked if card.word not in judged}
        found.games_played = self.study.games_played
        if self.fixing.fixes and self.fixing.fresh:
            values = {fix.key: Fraction(str(fix.value)) for fix in self.fixing.fixes.values()}
            fixed, found.fresh_seed = changed(self.scenario.origin, values), self.fixing.fresh.seed
            found.scenario, found.sheets = scenario_with(fixed, self.scenario), sheets_of(fixed)
        return results


def strength(card: CardResult) -> tuple[float, float]:
    """Cards that nobody takes are all worth 0, so forced picks rank those."""
    return card.worth.value, max((stage.gain.value for stage in card.forced), default=0)


def why_left_out(card: Card) -> str:
    if card.chosen:
        return "The study was stopped before it came to be judged."
    return "No seat drew it blind in these games." if card.worth or not card.remark else card.remark
