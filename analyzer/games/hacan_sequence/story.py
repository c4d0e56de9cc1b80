"""What a report says about a sequence."""

from typing import Any

from analyzer.games.alliance.measures import MEASURES
from analyzer.games.hacan_sequence.play import HOLDER_BY_ROUND, MISTRUST_BY_ROUND
from analyzer.games.hacan_sequence.settings import raid_chance
from analyzer.kit import Chart, Measure, Ratio, Section, Setup

HOLDERS = {"ally1": "Player 1", "ally2": "Player 2", "neutral": "Neutral"}
DOINGS = {
    "bribe": "bribes the Hacan, if not their ally and able to pay",
    "empire": "plays Empire for the alliance",
    "attack": "attacks the Hacan, if not their ally",
    "costly_raid": "leads the Hacan into a costly fight, if their ally",
}
SCRIPTED = (
    "The figures follow from this script as well as from the mod: nobody here adapts or plays to win. A player "
    "who always answers a bribe with a bribe, for example, keeps the rival from ever holding the Hacan."
)


def measures(setup: Setup) -> list[Measure | Ratio]:
    rounds = range(1, setup["rounds"] + 1)
    holders = {f"{name}_round{n}": f"round {n}: {title.lower()}" for n in rounds for name, title in HOLDERS.items()}
    mistrust = {f"{p}_round{n}": f"{p}'s mistrust after round {n}" for n in rounds for p in (1, 2)}
    return [
        *MEASURES,
        Measure(HOLDER_BY_ROUND, "{}", "Who holds the Hacan in {}", share=True, labels=holders, detail=True),
        Measure(MISTRUST_BY_ROUND, "mistrust{}", "Player {}", labels=mistrust, detail=True),
    ]


def does(setup: Setup, player: int, *deeds: str) -> bool:
    return any(step["player"] == player and step["do"] in deeds for step in setup["steps"])


def answer(setup: Setup) -> list[str]:
    rounds = f"{setup['rounds']} round{'s' * (setup['rounds'] > 1)}"
    said = [f"Of {rounds}, player 1 holds the Hacan for {{rounds_allied1}} and player 2 for {{rounds_allied2}}."]
    for player in (1, 2):
        if does(setup, player, "bribe"):
            said += [
                f"Player {player} pays {{spent{player}}} trade goods in all.",
                f"That is {{price{player}}} for each round of alliance.",
            ]
    said.append("An alliance lasts {alliance_life} rounds on average.")
    if any(does(setup, player, "raid", "costly_raid") for player in (1, 2)):
        said.append("Mistrust breaks {breaks} alliances a game.")
    return [*said, "These figures follow from the script as well as from the mod."]


def step_in_words(setup: Setup, step: dict[str, Any]) -> str:
    if step["do"] == "income":
        doing = f"collects {step['amount']} trade goods"
    elif step["do"] == "raid":
        fleets = f"{step['hacan']} against {step['enemy']}".replace("_", " ")
        doing = f"leads the Hacan on a raid, if their ally: {fleets}, costly {raid_chance(setup, step):.1%} of the time"
    else:
        doing = DOINGS[step["do"]]
    provisos = [f"when {step['if']}"] if "if" in step else []
    provisos += [f"with a chance of {step['chance']}"] if "chance" in step else []
    return f"Player {step['player']} {doing}{' (' + '; '.join(provisos) + ')' if provisos else ''}."


def script_in_words(setup: Setup) -> list[str]:
    start = setup["start"]
    hacan = "neutral" if start["ally"] == "none" else f"allied with player {start['ally']}"
    holdings = " and ".join(
        f"player {player} has {goods} trade good{'s' * (goods != 1)} and {mistrust} mistrust"
        for player, goods, mistrust in zip((1, 2), start["trade_goods"], start["mistrust"], strict=True)
    )
    return [
        f"The Hacan start {hacan}, and player {start['speaker']} is the speaker; {holdings}.",
        SCRIPTED,
        "In each round:",
    ]


def sections(setup: Setup) -> list[Section]:
    rounds = [str(number + 1) for number in range(setup["rounds"])]
    steps = [step_in_words(setup, step) for step in setup["steps"]]
    steps.append("Allied Hacan may turn neutral, Empire points are scored, and mistrust decays.")
    holders = {title: [f"{name}_round{n}" for n in rounds] for name, title in HOLDERS.items()}
    mistrust = {f"Player {p}": [f"mistrust{p}_round{n}" for n in rounds] for p in (1, 2)}
    prices = {"Trade goods": ["price1", "price2"]}
    return [
        Section("The script", script_in_words(setup), steps=steps),
        Section(
            "Who holds the Hacan",
            [
                "A round is counted when its steps end, before the Hacan roll to turn neutral.",
                "They change sides {side_changes} times a game, and end it neutral in {neutral} of games.",
            ],
            [Chart("holder", "Who holds the Hacan", "lines", holders, labels=rounds, axis="Round")],
        ),
        Section(
            "The life of an alliance",
            [
                "An alliance lasts {alliance_life} rounds on average, and nine in ten at most {alliance_life:p90}.",
                "One that is lost in the round of its making lasts 0; one that outlives the script is cut short.",
            ],
            [Chart("alliance-life", "How long an alliance lasts", "histogram", {"": ["alliance_life"]}, axis="Rounds")],
        ),
        Section(
            "What a round of alliance costs",
            [
                "Player 1 pays {spent1} trade goods in all, and player 2 pays {spent2}; {foils} bribes are foiled.",
                "The price of a round is all that a player pays, over the rounds as the ally, however those were won.",
                "A player who is never the ally has no such price.",
            ],
            [
                Chart(
                    "price",
                    "Goods paid for a round of alliance",
                    "bars",
                    prices,
                    labels=["Player 1", "Player 2"],
                    axis="Trade goods",
                )
            ],
        ),
        Section(
            "Mistrust",
            [
                "At the end player 1 holds {mistrust1} mistrust and player 2 holds {mistrust2}.",
                "It ends {breaks} alliances a game.",
            ],
            [Chart("mistrust", "Mean mistrust after each round", "lines", mistrust, labels=rounds, axis="Round")],
        ),
    ]


def caveats(setup: Setup) -> list[str]:
    said = ["There is no board: only the dice of the alliance are played, so nothing here says who wins the game."]
    if any(does(setup, player, "raid") for player in (1, 2)):
        said.append("A raid is one space battle, fought to the end with no cards, technologies or race abilities.")
    return said
