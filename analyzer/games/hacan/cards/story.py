"""The deck's settings and measures, and what a report says of it."""

from analyzer.games.hacan.box.action_cards import CARDS, COPIES
from analyzer.games.hacan.deck_kinds import deck_copies, deck_settings
from analyzer.games.hacan.deck_state import CardRules
from analyzer.games.hacan.measures import FOR_CARDS
from analyzer.games.hacan.words import keyed
from analyzer.kit import Chart, Measure, Ratio, Section, Setup, Standouts

CARDS_PLAYED, PLAYED, TOOK_EFFECT = range(FOR_CARDS, FOR_CARDS + 3)
NAMES = keyed(CARDS)
SETTINGS = deck_settings("action", CARDS)
WORTH_MEANS = (
    "A card's worth is the change in a player's score from drawing it, in place of another card from the deck. It is "
    "measured on blind draws alone, so the shuffle is the experiment, and a player who is ahead and draws more cards "
    "cannot sway it. It is what the card gives these bots, averaged over early and late draws. The intervals are "
    "widened to hold for all the cards at once, so it takes many games to tell cards apart."
)
SHORT_LISTS = (
    "A bot decides whether and when to play an action card, but a rule of thumb picks its target, and which card to "
    "discard or search for. A card for “any time” is played only as a turn begins, before scoring, or (repairs) after "
    "losses in space. Multiculturalism copies all of a race's abilities."
)


def copies(setup: Setup) -> list[int]:
    return deck_copies(setup, "action", CARDS, COPIES)


def prepare(setup: Setup, rules: CardRules) -> None:
    for card, count in enumerate(copies(setup)):
        rules.copies[card] = count


def measures(setup: Setup) -> list[Measure | Ratio]:
    """The same for every deck, so that variants can be compared."""
    plays, effects = ([f"card_{card}_{figure}" for card in NAMES] for figure in ("plays", "effects"))
    return [
        Measure(CARDS_PLAYED, "cards_played", "Action cards played in a game"),
        Measure(PLAYED, "card_{}_plays", "Times in a game that {} is played", labels=NAMES, detail=True),
        Measure(TOOK_EFFECT, "card_{}_effects", "Times in a game that {} takes effect", labels=NAMES, detail=True),
        Ratio("cards_taking_effect", "Action cards played that take effect", effects, plays, share=True, detail=True),
    ]


def sections(setup: Setup) -> list[Section]:
    deck = {name: card for (card, name), count in zip(NAMES.items(), copies(setup), strict=True) if count}
    if not deck:
        return []

    def bars(figure: str, title: str, axis: str) -> Chart:
        series = {axis: [f"card_{card}_{figure}" for card in deck.values()]}
        return Chart(f"card-{figure}", title, "bars", series, labels=list(deck), axis=axis, ranked=True)

    plays = bars("plays", "How often each action card is played", "Plays in a game")
    worths = bars("worth", "What drawing each action card is worth", "Change in score")
    standouts = Standouts("Worth of a draw", {name: f"card_{card}_worth" for name, card in deck.items()}, 0.0)
    played = "A game sees {cards_played} action cards played. Of those, {cards_taking_effect} escape Sabotage."
    return [
        Section("Action cards", [played], [plays]),
        Section("What an action card is worth", [WORTH_MEANS], [worths], standouts=[standouts]),
    ]


def caveats(setup: Setup) -> list[str]:
    return [SHORT_LISTS] if any(copies(setup)) else []
