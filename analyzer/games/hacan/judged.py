"""The action cards, agendas and races, as the study that judges cards needs them."""

from collections.abc import Mapping

from analyzer.games.hacan import dealt
from analyzer.games.hacan.box import action_cards, agendas, races
from analyzer.games.hacan.cards import story as cards_story
from analyzer.games.hacan.council import story as council_story
from analyzer.games.hacan.kinds import RANDOM
from analyzer.kit import Card, Setup

TURNED_UP = "Its worth is to the player who turns it up by playing Political."
SHOWS_THE_BOT = "A race's worth also shows how well the bot uses its abilities."


def cards(setup: Setup) -> list[Card]:
    """Those that the game has, and the races that can be dealt."""
    actions = zip(dealt.ACTION_CARDS.items(), action_cards.ROWS, cards_story.copies(setup), strict=True)
    political = zip(dealt.AGENDAS.items(), agendas.ROWS, council_story.copies_in(setup), strict=True)
    sheets = zip(dealt.RACES.items(), races.RACES, strict=False) if RANDOM in setup["races"] else ()
    return [
        *(
            card(*named, "action cards", {"copies": copies, "when": row["when"], "target": row["target"]})
            for named, row, copies in actions
            if copies
        ),
        *(
            card(*named, "agendas", {"copies": copies, "stays": row["stays"], "elect": row["elect"]}, TURNED_UP)
            for named, row, copies in political
            if copies
        ),
        *(card(*named, "races", {"race": race}, SHOWS_THE_BOT) for named, race in sheets if race not in setup["races"]),
    ]


def card(word: str, name: str, group: str, columns: Mapping[str, float | str], remark: str = "") -> Card:
    return Card(name, word, group=group, columns=columns, dealt=True, worth=f"{word}_worth", remark=remark)
