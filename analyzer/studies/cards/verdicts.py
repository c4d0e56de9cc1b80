"""From a card's figures to its verdict, and to how far it is out of line."""

from analyzer.results.cards import CardVerdict, Judgement
from analyzer.results.figure import Figure

HARDLY_TAKEN = 0.01  # of its offers
HARDLY_OWNED = 0.25  # times in a game; a bot that learns still tries a shunned card now and then


def verdict_on(card: Judgement, chosen: bool, margin: float) -> CardVerdict:
    """Reads everything of the judgement but its own verdict."""
    worth = card.worth
    if worth.low > margin:
        return "too strong"
    if not chosen:
        if is_ignored(card):  # its worth is then the bots' doing
            return "unused"
        return "too weak" if worth.high < -margin else "fine" if is_within(worth, margin) else "too close to call"
    if card.forced and not is_missed(card) and all(stage.gain.high < -margin for stage in card.forced):
        return "too weak"
    if is_ignored(card) or card.uses == 0:
        return "unused"
    has_a_time = is_missed(card) or not card.forced or any(stage.gain.low >= -margin for stage in card.forced)
    return "fine" if worth.high <= margin and has_a_time else "too close to call"


def is_within(figure: Figure, margin: float) -> bool:
    return -margin <= figure.low and figure.high <= margin


def is_ignored(card: Judgement) -> bool:
    return card.taken is not None and card.taken.high < HARDLY_TAKEN and (card.uses or 0) < HARDLY_OWNED


def is_missed(card: Judgement) -> bool:
    """A seat does worse without it. So it has its moment, even if no forced pick fell on that."""
    worth = card.worth
    return (2 * worth.value - worth.high if card.at_most else worth.low) > 0  # a bound's own low end is at most 0


def level_of(card: Judgement, chosen: bool, strong: bool) -> Figure:
    """The figure by which it is too strong, or else too weak."""
    if strong or not chosen or not card.forced or is_missed(card):
        return card.worth
    return max((stage.gain for stage in card.forced), key=lambda gain: gain.value)


def excess(card: Judgement, chosen: bool, margin: float, strong: bool) -> float:
    """How far the estimate lies beyond the margin on that side. It is negative within it."""
    return level_of(card, chosen, strong).value * (1 if strong else -1) - margin
