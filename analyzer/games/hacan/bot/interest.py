"""What an agenda is worth to a player, in resources. It goes only by what the whole table can see."""

from analyzer.games.hacan.bot.odds import rate
from analyzer.games.hacan.box import agendas as a
from analyzer.games.hacan.box import column
from analyzer.games.hacan.box import technologies as t
from analyzer.games.hacan.box.strategies import EMPIRE
from analyzer.games.hacan.council import reach, votes
from analyzer.games.hacan.hexes import HOME, MECATOL, MECATOL_REX, TOUCHING, among, system_of
from analyzer.games.hacan.rules.table import is_idle, leader, points
from analyzer.games.hacan.state import HACAN, Rules, State
from analyzer.kit import count_bits, members, rule

POINT, WINNING = 18.0, 100.0  # in resources, as anyone at the table would judge them
USUAL_AGENDA = 2.5  # to the player who wins the vote
RIVAL, BORROWED = 0.9, 0.4  # the rival's gain against one's own, and the Hacan's to their ally
# To a race that it binds: so much for each of a gauge. Those left out are judged in `law_gain`.
LAW_WORTHS = {
    "Checks and Balances": "-0.5 one", "Closing the Wormholes": "-0.7 wormhole_fleet", "Code of Honor": "-0.2 one",
    "Colonization Licensing": "-1 move", "Conventions of War": "0.1 dock_resource", "Core Stability": "0.1 planet",
    "Fleet Regulations": "-2.5 large_fleet", "Free Trade": "1.5 agreement", "Humane Labor": "-1 dock_resource",
    "Imperial Academy": "0.3 planet", "Imperial Peace": "7 mecatol", "Labor Force Politics": "1.2 spare_influence",
    "Limits to Individual Power": "-0.7 card", "Planetary Conscription": "0.5 move",
    "Planetary Security": "-4 bare_colony", "Regressive Rhetoric": "-1 one", "Regulated Conscription": "-3 one",
    "Research Grant": "1 specialty", "Resource Management": "-0.5 one", "Short Term Truce": "0.2 planet",
    "Technology Buy-back": "1 one", "Technology Tariffs": "-1 one", "Trade War": "0.5 agreement",
    "Traffic Tariffs": "-1 one", "Unconventional Weapons": "-1.5 capital_ship",
    "Wormhole Reconstruction": "0.5 wormhole_fleet", "Council Elder": "3 one", "Council's Censure": "-9 one",
    "Crown of Thalnos": "3 one", "Minister of Commerce": "7 one", "Minister of Exploration": "4 one",
    "Minister of Internal Security": "1.5 one", "Minister of Policy": "6 one", "Minister of War": "2 one",
    "Prophecy of Ixth": "0.7 one", "Science Community Speaker": "5 one", "Forced Economic Independence": "-1 one",
}  # fmt: skip
# For each good, card, planet or piece that a clause comes to; and a round-long effect as for a law.
CLAUSE_WORTHS = {
    "gain_goods": "0.9", "lose_goods": "-0.9", "tax": "1.4", "lose_cards": "-1.5", "discard": "-1", "exhaust": "-1",
    "exhaust_best": "-2.5", "exhaust_red": "-1.2", "gain_fleet_counter": "1.4", "lose_counter": "-1.6",
    "keep_dreadnoughts": "-5", "keep_cruisers": "-2", "lose_ship": "-2.5", "gain_dock": "5", "lose_dock": "-6",
    "gain_troops": "0.6", "garrison_mecatol": "0.7", "embargo": "-1.5 agreement", "may_repeal": "2",
    "own_secondaries": "2", "no_secondaries": "-3", "no_card_draws": "-2", "no_production": "-3 unused_dock",
    "one_dock": "-1 unused_dock", "no_troop_purchases": "-0.7 unused_dock", "no_invasions": "-2.5 move",
    "only_mecatol": "-1.5 move", "no_neutral_landings": "-1.5 move", "contained": "-1.6 move",
    "goods_go_left": "-1 agreement", "no_technology": "-7 research", "no_technology_purchases": "2 research",
    "no_green": "-0.5 research", "no_yellow": "-0.5 research", "disgraced": "-2",
}  # fmt: skip
OF_LAWS = [LAW_WORTHS.get(name, "0 one").split() for name in a.AGENDAS]
BY_NUMBER = {a.clause_named(name): [*worth.split(), "one"] for name, worth in CLAUSE_WORTHS.items()}
OF_CLAUSES = [BY_NUMBER.get(clause, ["0", "one"]) for clause in range(max(BY_NUMBER) + 1)]
LAW_RATE, CLAUSE_RATE = (column(float(worth[0]) for worth in table) for table in (OF_LAWS, OF_CLAUSES))
LAW_GAUGE, CLAUSE_GAUGE = (column(a.GAUGES.index(worth[1]) for worth in table) for table in (OF_LAWS, OF_CLAUSES))


@rule
def concern(state: State, player: int, who: int) -> float:
    """How much a race's gain counts with a player."""
    if is_idle(state, who):
        return 0.0
    return (1.0 if leader(state, who) == player else -RIVAL) * (BORROWED if who == HACAN else 1.0)


@rule
def law_gain(state: State, who: int, card: int, ballot: int) -> float:
    race = state.races[who]
    if card == a.HOLY_PLANET:
        return -(6.0 if among(state.docks, ballot) else 0.2 * state.planets[ballot].resources) * (
            race.planets >> ballot & 1
        )
    if card == a.SUBSIDIZED_STUDIES:  # a race tends to go on as it has begun
        return 0.5 * count_bits(race.technologies & t.OF_COLOUR[ballot]) - 1.0
    worth = LAW_RATE[card] * reach.gauge(state, who, LAW_GAUGE[card])
    if card == a.LABOR_FORCE_POLITICS and among(state.council.in_force, card):  # the planets are swapped already
        return -worth
    return worth * (reach.concerned(card, ballot) >> who & 1)


@rule
def law_worth(state: State, player: int, card: int) -> float:
    """Of a card in force."""
    worth = 0.0
    for who in range(3):
        worth += concern(state, player, who) * law_gain(state, who, card, state.council.elected[card])
    return worth


@rule
def holding(state: State, who: int, number: int) -> float:
    """What a race would lose with a planet."""
    planet = state.planets[number]
    worth = 1.0 + 1.6 * planet.resources + 0.7 * planet.influence + 0.5 * planet.troops + 1.5 * planet.pds
    worth += 4.0 * int(among(state.docks, number)) + 2 * POINT * int(system_of(number) == HOME + who)
    return worth * int(planet.owner == who)


@rule
def odd_gain(state: State, rules: Rules, who: int, clause: int, amount: int, ballot: int) -> float:
    race, lead = state.races[who], 0 if who == HACAN else points(state, who) - points(state, 1 - who)
    if clause == a.POINTS and who != HACAN:  # points for all bring the end nearer, which suits the leader
        wins = lead > 0 and points(state, who) + amount >= rules.points_to_win
        return POINT * max(amount, -points(state, who)) * (1 + 0.1 * lead) + WINNING * int(wins)
    if clause == a.ARTIFACT:  # half of two technologies, and half of the blast
        fleet = rate(race, state.systems[MECATOL].fleet.units)[2] * int(among(race.fleets, MECATOL))
        return 6.0 - 0.5 * fleet - 0.3 * holding(state, who, MECATOL_REX) - count_bits(race.fleets & TOUCHING[MECATOL])
    if clause == a.PASS_STRATEGIES:
        return -4.0 * count_bits(race.unplayed) - POINT * int(among(race.unplayed, EMPIRE))
    if clause == a.REDISTRIBUTE and lead and race.planets:
        return -holding(state, who, reach.forfeit(state, who)) if lead > 0 else 4.0
    if clause == a.DISARM:  # the goods repay the troops, but not the risk
        return -0.1 * min(state.planets[ballot].troops, 4) * holding(state, who, ballot)
    if clause == a.ABANDON:
        return -holding(state, who, ballot & 63) - holding(state, who, ballot >> 6)
    gain = 0.0
    if a.REPEAL <= clause <= a.REPEAL_ALL:  # whoever wins the vote for a revote will win the revote too
        for law in members(state.council.in_force & a.LAWS if clause == a.REPEAL_ALL else 1 << ballot):
            gain -= law_gain(state, who, law, state.council.elected[law])
    return gain


@rule
def worth(state: State, rules: Rules, player: int, card: int, ballot: int, dissenters: int) -> float:
    """Of an outcome: the player's gain, less the rival's."""
    side, races, total = reach.side_of(card, ballot), reach.targets(state, card, ballot, dissenters), 0.0
    for who in range(3):
        gain = law_gain(state, who, card, ballot) if side == a.FOR and among(a.LASTING, card) else 0.0
        for step in range(a.STEP_COUNT[card, side] if among(races, who) else 0):
            clause, amount = a.CLAUSE[card, side][step], a.AMOUNT[card, side][step]
            if a.POINTS <= clause < a.FIRST_EFFECT:
                gain += odd_gain(state, rules, who, clause, amount, ballot)
            else:
                kind = a.GAUGE[card, side][step]  # the votes are yet to be cast, and come to about ten
                count = reach.extent(
                    state, who, clause, 2 if kind == a.FIVE_VOTES else amount * reach.gauge(state, who, kind)
                )
                gain += count * CLAUSE_RATE[clause] * reach.gauge(state, who, CLAUSE_GAUGE[clause])
        total += concern(state, player, who) * gain
    return total


@rule
def result(state: State, rules: Rules, player: int, card: int, winner: int) -> float:
    """The worth to the player if `winner` has their way."""
    best, most = -1, -1e9
    for first in members(reach.candidates(state, card)):
        for second in members(reach.seconds(state, card, first)):
            liking = worth(state, rules, winner, card, first + 64 * second, 1 << winner)
            if liking > most:
                best, most = first + 64 * second, liking
    return worth(state, rules, player, card, best, 1 << winner) if best >= 0 else 0.0


@rule
def forecast(state: State, rules: Rules, player: int, card: int, ready: int) -> float:
    """The worth of putting a card to the vote, with these planets ready."""
    winner = votes.stronger(state, votes.all_votes(state, 0, ready), votes.all_votes(state, 1, ready))
    return result(state, rules, player, card, winner)


@rule
def at_table(state: State, rules: Rules, player: int, winner: int) -> float:
    """As `result`, for the agenda on the table, on which `winner` may have voted."""
    council = state.council
    if council.voted[winner]:
        return worth(state, rules, player, council.agenda, council.ballots[winner], 1 << winner)
    return result(state, rules, player, council.agenda, winner)


@rule
def strength(state: State, player: int) -> int:
    """The votes that a player has cast on the agenda, or has yet to."""
    if among(state.council.waiting, player):
        return votes.all_votes(state, player, state.ready)
    return 0 if among(state.council.discredited, player) else state.council.voted[player]


@rule
def unseen_worth(state: State, who: int) -> float:
    """Of an agenda that the race has not seen."""
    winner = votes.stronger(state, votes.all_votes(state, 0, state.ready), votes.all_votes(state, 1, state.ready))
    return USUAL_AGENDA if winner == leader(state, who) else -USUAL_AGENDA


@rule
def stake(state: State, rules: Rules, who: int) -> float:
    """How much better off the race is if its side wins the vote on the table, than if the rival does."""
    if is_idle(state, who) or not state.council.tabled:
        return 0.0
    player = leader(state, who)
    return at_table(state, rules, player, player) - at_table(state, rules, player, 1 - player)


@rule
def outlook(state: State, rules: Rules, who: int) -> float:
    """The worth to the race of the outcome to expect. With no agenda on the table, from the top card."""
    council, player = state.council, leader(state, who)
    if is_idle(state, who):
        return 0.0
    if council.tabled:
        return at_table(state, rules, player, votes.stronger(state, strength(state, 0), strength(state, 1)))
    if council.size and among(council.seen[council.size - 1], player):
        return forecast(state, rules, player, council.deck[council.size - 1], state.ready)
    return unseen_worth(state, who)
