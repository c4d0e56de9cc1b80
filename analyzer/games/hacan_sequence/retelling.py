"""The script, in words."""

from typing import Any

from analyzer.games.hacan_sequence.script import CONDITION
from analyzer.games.hacan_sequence.settings import raid_chance
from analyzer.kit import Setup
from analyzer.kit.formula import Term
from analyzer.kit.names import listing

DOINGS = {
    "bribe": "bribes the Hacan, if not their ally and able to pay",
    "empire": "plays Empire for the alliance",
    "attack": "attacks the Hacan, if not their ally",
    "costly_raid": "leads the Hacan into a costly fight, if their ally",
}
BOUNDS = {">=": "at least", ">": "more than", "<=": "at most", "<": "less than", "==": "exactly"}
ZERO_AND_ONE = (Term("number", number=0), Term("number", number=1))


def goods(amount: object) -> str:
    return f"{amount} trade good{'s' * (str(amount) != '1')}"


def start_in_words(setup: Setup) -> list[str]:
    start = setup["start"]
    hacan = "neutral" if start["ally"] == "none" else f"allied with player {start['ally']}"
    holdings = [
        listing([goods(held), *[f"{mistrust} mistrust"] * bool(mistrust)], "and")
        for held, mistrust in zip(start["trade_goods"], start["mistrust"], strict=True)
    ]
    return [
        f"The Hacan start {hacan}, and player {start['speaker']} is the speaker.",
        f"Player 1 has {holdings[0]}; player 2 has {holdings[1]}.",
    ]


def step_in_words(setup: Setup, step: dict[str, Any]) -> str:
    player, doing = step["player"], DOINGS.get(step["do"])
    if step["do"] == "income":
        amount = step["amount"]
        doing = f"collects {goods(amount if amount.isdigit() else f'({amount})')}"
    elif step["do"] == "raid":
        fleets = f"{step['hacan']} against {step['enemy']}".replace("_", " ")
        doing = f"leads the Hacan on a raid, if their ally: {fleets}, costly {raid_chance(setup, step):.1%} of the time"
    provisos = []
    if "if" in step:
        provisos.append(f"when {condition_in_words(CONDITION.formula(step['if'], 'if').root, player) or step['if']}")
    if "chance" in step:
        provisos.append(f"with a chance of {step['chance']}")
    sentence = ", ".join([*provisos, f"player {player} {doing}."])
    return sentence[0].upper() + sentence[1:]


def condition_in_words(term: Term, player: int) -> str | None:
    """None unless it is of a common, simple kind: the formula itself is clearer then."""
    if term.op not in ("and", "or"):
        return clause_in_words(term, player)
    clauses = [clause_in_words(part, player) for part in term.parts]
    return f" {term.op} ".join(filter(None, clauses)) if all(clauses) else None


def clause_in_words(term: Term, player: int) -> str | None:
    sides = {"neutral": "neutral", "allied": f"with player {player}", "rival_allied": f"with player {3 - player}"}
    match term:
        case Term("name", name=name) if name in sides:
            return f"the Hacan are {sides[name]}"
        case Term("not", (Term("name", name=name),)) if name in sides:
            return f"the Hacan are not {sides[name]}"
        case Term("chain", (Term("chain", (Term(name="round"), Term(number=2)), ("%",)), rest), ("==",)):
            return f"the round is {'odd' if rest.number else 'even'}" if rest in ZERO_AND_ONE else None
        case Term("chain", (Term("name", name=name), Term("number", number=int(number))), (sign,)) if sign in BOUNDS:
            who, what = 3 - player if name.startswith("rival_") else player, name.removeprefix("rival_")
            held = {"trade_goods": goods(number), "mistrust": f"{number} mistrust"}.get(what)
            return held and f"player {who} has {BOUNDS[sign]} {held}"
    return None
