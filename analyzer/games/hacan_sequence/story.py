"""What a report says about a sequence. It keeps quiet about whatever the script cannot bring about."""

from analyzer.games.alliance.measures import MEASURES
from analyzer.games.hacan_sequence.play import HOLDER_BY_ROUND, MISTRUST_BY_ROUND
from analyzer.games.hacan_sequence.retelling import start_in_words, step_in_words
from analyzer.kit import Chart, Measure, Ratio, Section, Setup
from analyzer.kit.names import listing

HOLDERS = {"ally1": "Player 1", "ally2": "Player 2", "neutral": "Neutral"}
RAIDS = ("raid", "costly_raid")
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


def who(setup: Setup, *deeds: str) -> list[int]:
    return sorted({step["player"] for step in setup["steps"] if step["do"] in deeds})


def suitors(setup: Setup) -> list[int]:
    """The players who might ever be the ally."""
    return [p for p in (1, 2) if p in who(setup, "bribe", "empire") or setup["start"]["ally"] == p]


def raiders(setup: Setup) -> list[int]:
    return [player for player in who(setup, *RAIDS) if player in suitors(setup)]


def payers(setup: Setup) -> list[int]:
    bribers = who(setup, "bribe")
    return [p for p in (1, 2) if p in bribers or (3 - p in bribers and setup["foil_cost"] != "0")]


def mistrusted(setup: Setup) -> list[int]:
    offenders = who(setup, "attack") + raiders(setup)
    return [p for p in (1, 2) if p in offenders or setup["start"]["mistrust"][p - 1]]


def answer(setup: Setup) -> list[str]:
    said = [holding(setup)]
    for player in payers(setup):
        said.append(f"Player {player} pays {{spent{player}}} trade goods in all.")
        said.append(f"That is {{price{player}}} for each round of alliance.")
    if setup["rounds"] > 1:
        said.append("An alliance lasts {alliance_life} rounds on average.")
    elif suitors(setup):
        said.append("After the status phase the Hacan are neutral in {neutral} of games.")
    if raiders(setup):
        said.append("Mistrust ends an alliance {breaks} times a game.")
    return [*said, "These figures follow from the script as well as from the mod."]


def holding(setup: Setup) -> str:
    if not suitors(setup):
        return "The Hacan stay neutral: nobody in this script bribes them or plays Empire."
    first, *others = suitors(setup)
    if setup["rounds"] == 1:
        rival = "".join(f", and player {p} in {{ally{p}_round1}}" for p in others)
        return f"Player {first} holds the Hacan for the round in {{ally{first}_round1}} of games{rival}."
    rival = "".join(f", and player {p} for {{rounds_allied{p}}}" for p in others)
    return f"On average player {first} holds the Hacan for {{rounds_allied{first}}} of {setup['rounds']} rounds{rival}."


def sections(setup: Setup) -> list[Section]:
    wanted = {
        script: True,
        holders: suitors(setup),
        life: suitors(setup) and setup["rounds"] > 1,
        price: payers(setup),
        mistrust: mistrusted(setup),
    }
    return [section(setup) for section, needed in wanted.items() if needed]


def script(setup: Setup) -> Section:
    closing = ["allied Hacan may turn neutral"]
    closing += ["Empire points are scored"] * bool(who(setup, "empire"))
    closing += ["mistrust decays"] * bool(mistrusted(setup) and setup["mistrust_decay"])
    steps = [step_in_words(setup, step) for step in setup["steps"]]
    steps.append(f"In the status phase, {listing(closing, 'and')}.")
    lead = f"In each of the {setup['rounds']} rounds:" if setup["rounds"] > 1 else "In the one round:"
    return Section("The script", [*start_in_words(setup), SCRIPTED, lead], steps=steps)


def by_round(setup: Setup, name: str, title: str, series: dict[str, str], unit: str) -> Chart:
    """One round makes no line, so it gets bars."""
    if setup["rounds"] == 1:
        bars = {unit: [f"{measure}_round1" for measure in series.values()]}
        return Chart(name, title, "bars", bars, labels=list(series), axis=unit)
    rounds = [str(number + 1) for number in range(setup["rounds"])]
    lines = {legend: [f"{measure}_round{n}" for n in rounds] for legend, measure in series.items()}
    return Chart(name, title, "lines", lines, labels=rounds, axis="Round")


def holders(setup: Setup) -> Section:
    series = {title: name for name, title in HOLDERS.items()}  # all three, so that each keeps its colour
    sentences = [
        "The Hacan change sides {side_changes} times a game, counting each turn to neutral.",
        "After the last status phase they are neutral in {neutral} of games.",
        "The chart shows each round as its steps end, before they roll to leave their ally.",
    ]
    title = "Who holds the Hacan"
    return Section(title, sentences, [by_round(setup, "holder", title, series, "Share of games")])


def life(setup: Setup) -> Section:
    sentences = [
        "An alliance lasts {alliance_life} rounds on average, and nine in ten last at most {alliance_life:p90}.",
        "One that is made and lost within the steps of one round counts as 0.",
        "One that outlives the script counts only the rounds played, so a short script understates its life.",
    ]
    chart = Chart("alliance-life", "How long an alliance lasts", "histogram", {"": ["alliance_life"]}, axis="Rounds")
    return Section("The life of an alliance", sentences, [chart])


def price(setup: Setup) -> Section:
    paying = payers(setup)
    sentences = [f"Player {p} pays {{spent{p}}} trade goods in all." for p in paying]
    sentences += ["A bribe is foiled {foils} times a game."] * (setup["foil_chance"] != "0%")
    sentences.append("A round's price is all that a player pays, divided by the rounds as the ally, however won.")
    sentences += ["A player who never holds the Hacan has no such price."] * (len(paying) > 1)
    series, labels = {"Trade goods": [f"price{p}" for p in paying]}, [f"Player {p}" for p in paying]
    chart = Chart("price", "Goods paid for a round of alliance", "bars", series, labels=labels, axis="Trade goods")
    return Section("What a round of alliance costs", sentences, [chart])


def mistrust(setup: Setup) -> Section:
    sentences = [f"Player {p} ends with {{mistrust{p}}} mistrust on average." for p in mistrusted(setup)]
    if raiders(setup):
        sentences.append("A costly fight at the cap ends an alliance {breaks} times a game.")
        sentences.append("That can cost the speaker token: player 1 ends with it in {speaker1} of games.")
    series = {f"Player {p}": f"mistrust{p}" for p in mistrusted(setup)}
    whose = "Mean" if len(series) > 1 else f"{next(iter(series))}'s mean"
    chart = by_round(setup, "mistrust", f"{whose} mistrust after each round", series, "Mistrust")
    return Section("Mistrust", sentences, [chart])


def caveats(setup: Setup) -> list[str]:
    said = ["There is no board: only the dice of the alliance are played, so nothing here says who wins the game."]
    if who(setup, "raid"):
        said.append("A raid is one space battle, fought to the end with no cards, technologies or race abilities.")
    return said
