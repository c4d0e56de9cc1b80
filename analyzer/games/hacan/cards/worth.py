"""What greedy thinks a card gains, in resources. Like all of `bot`, it reads only what the race can see."""

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import effects
from analyzer.games.hacan.bot import aims, garrisons, picks, research, survey, tactics
from analyzer.games.hacan.bot.mind import BORROWED, COUNTER, PLANET, POINT, SPITE
from analyzer.games.hacan.bot.odds import might, rate
from analyzer.games.hacan.box import action_cards as c
from analyzer.games.hacan.box import column, races
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.box import strategies as s
from analyzer.games.hacan.box import technologies as t
from analyzer.games.hacan.box.units import COST
from analyzer.games.hacan.cards import hands, targets
from analyzer.games.hacan.council import interest
from analyzer.games.hacan.hexes import DISTANCE, HOME, MECATOL, MECATOL_REX, TOUCHING, among, system_of
from analyzer.games.hacan.rules import movement, strategy_phase, technology, trade
from analyzer.games.hacan.rules.fleets import supply_left
from analyzer.games.hacan.rules.goods import goods, means, total
from analyzer.games.hacan.rules.planets import docks_of, home_planets, owned_in
from analyzer.games.hacan.rules.table import foe, friends, is_idle, round_of, under
from analyzer.games.hacan.state import ATTACKER, DEFENDER, HACAN, NO_ONE, POOL, STRATEGY, Rules, State
from analyzer.kit import count_bits, members, rule

PATIENCE = 0.7  # a card waits for a use that gains this share of its usual worth
# A round with each race's abilities, and a usual strategy card and secondary, as anyone at the table can judge them.
SHEETS = {"jol_nar": 3.5, "l1z1x": 1.0, "letnev": 1.5, "mentak": 2.0, "sol": 2.5, "yssaril": 2.0, "hacan": 2.5}
SHEET = column(SHEETS.get(race, 1.0) for race in races.RACES)
PRIMARY = column([14.0, 2.0, 6.0, 6.0, 5.0, 3.5, 8.0, 15.0])
SECONDARY = column([0.0, 0.8, 0.8, 1.5, 0.0, 0.0, 0.0, 1.5])


@rule
def of_keeping(state: State, who: int, card: int) -> float:
    """Less as the end draws near, and when the next card drawn will force a discard."""
    race = state.races[who]
    return PATIENCE * c.WORTH[card] * race.mind.horizon * (0.4 if race.hand.size >= hands.limit_of(race) else 1.0)


@rule
def of_influence(state: State, who: int, amount: int) -> float:
    return aims.expense(state, who, amount, o.INFLUENCE, 0.4)


@rule
def of_playing(state: State, rules: Rules, who: int, card: int, target: int, subject: int) -> float:
    gain = 0.0
    for step in range(c.EFFECT_COUNT[card]):
        effect, amount = c.EFFECT[card, step], c.AMOUNT[card, step]
        if effect < c.FIRST_ON_SYSTEM:
            gain += on_planet(state, rules, who, effect, amount, target)
        elif effect < c.FIRST_ON_RACE:
            gain += on_system(state, rules, who, effect, amount, target)
        elif effect == c.LAY:
            gain += of_laying(state, rules, who, amount, target, subject)
        elif effect < c.KEEP_ON:
            gain += on_race(state, rules, who, effect, amount, target)
        elif effect == c.KEEP_ON:
            gain += 0.3
        elif effect < c.FIRST_ON_ROUND:
            gain += in_fight(state, who, effect, amount, target)
        else:
            gain += on_round(state, rules, who, effect, amount, target, subject)
    return gain


@rule
def spite(state: State, who: int, other: int) -> float:
    """What the race gains when another loses a resource."""
    if other == NO_ONE or is_idle(state, other):
        return 0.0
    traits = state.races[who].mind.traits
    share = traits[BORROWED] if other == HACAN else 1.0
    return -share if friends(state, who, other) else share * traits[SPITE]


@rule
def of_exhausting(state: State, who: int, planets: int) -> float:
    gain = 0.0
    for number in members(planets & state.ready):
        planet = state.planets[number]
        if planet.owner != NO_ONE:
            use = 0.3 if state.races[planet.owner].passed else 1.0
            gain += spite(state, who, planet.owner) * use * (0.6 * planet.resources + 0.2 * planet.influence)
    return gain


@rule
def of_ousting(state: State, who: int, number: int) -> float:
    """The owner may well take it back."""
    planet, mind = state.planets[number], state.races[who].mind
    loss = 0.6 * mind.traits[PLANET] * mind.horizon * (1.0 + planet.resources + 0.45 * planet.influence)
    loss += (
        5.0 * int(among(state.docks, number))
        + 1.5 * planet.pds
        + 0.25 * mind.traits[POINT] * int(number == MECATOL_REX)
    )
    return spite(state, who, planet.owner) * loss


@rule
def peril(state: State, rules: Rules, who: int, system: int) -> float:
    """The loss to expect there in this round."""
    rival = state.races[foe(state, who)]
    if rival.passed or rival.counters[POOL] == 0 or among(rival.activated | rival.barred, system):
        return 0.0
    survey.look_around(state, rules, who)
    return 0.7 * state.survey.outlooks[system].danger


@rule
def on_planet(state: State, rules: Rules, who: int, effect: int, amount: int, number: int) -> float:
    race, planet, system = state.races[who], state.planets[number], system_of(number)
    harm = spite(state, who, planet.owner)
    if effect == c.SPARE:
        danger = peril(state, rules, who, system)
        return (
            danger * (0.5 + 0.05 * planet.resources) * int(state.survey.outlooks[system].invaders > 0)
            if danger
            else 0.0
        )
    if effect == c.ADD_PDS:
        front = 0.3 * (6 - DISTANCE[system, HOME + foe(state, who)])
        return 0.7 * amount + front + 0.2 * planet.resources + int(among(state.docks, number) or system == MECATOL)
    if effect == c.EXHAUST:
        return of_exhausting(state, who, 1 << number)
    if effect == c.KILL:
        return harm * 0.7 * min(amount, planet.troops)
    if effect == c.REVOLT:
        return of_ousting(state, who, number) if planet.troops <= 1 else 0.0
    if effect == c.PLAGUE:
        return harm * planet.troops * (0.6 if system == MECATOL else 0.4)
    if effect == c.WRECK_DOCK:
        return harm * (5.0 + 0.5 * planet.resources + 3.0 * int(system == MECATOL))
    if effect == c.IDLE_DOCK:
        owner = state.races[planet.owner]
        spent = owner.passed != 0 or among(owner.activated, system) or among(state.idle_docks, number)
        return 0.0 if spent else harm * (1.2 + 0.4 * planet.resources)
    if effect == c.MOVE_DOCK:  # it cannot build again this round
        source = targets.dock_to_move(state, who)
        gain = 0.8 * (planet.resources - state.planets[source].resources) - 3.0 * int(system_of(source) >= HOME)
        gain += race.mind.wants[o.MECATOL_DOCK] * (int(number == MECATOL_REX) - int(source == MECATOL_REX))
        gain += 0.5 * (DISTANCE[system_of(source), MECATOL] - DISTANCE[system, MECATOL])
        return gain - 3.0 * int(not among(race.docks_used | state.idle_docks, source))
    if effect == c.MOVE_TROOPS:
        survey.look_around(state, rules, who)
        source = targets.troops_to_move(state, who)
        need = garrisons.need_at(state, who, number) - garrisons.need_at(state, who, source)
        return min(amount, state.planets[source].troops - 1) * need
    if effect == c.ANNEX:
        return aims.planet_worth(state, who, number) + 0.6 * amount
    if effect == c.SPIKE:
        return 0.4 * min(planet.influence, 4)
    if effect == c.IRRADIATE:  # better to take it, if the landing can
        takes = state.systems[system].fleet.units[p.GROUND_FORCE] > planet.troops + planet.pds - 2
        takes = takes and state.systems[system].fleet.units[p.GROUND_FORCE] > 0
        return 0.0 if takes else of_ousting(state, who, number) + harm * 0.6 * planet.troops
    return picks.rest_worth(state, who, targets.richest(state, race.planets & ~state.ready, 1, planet.resources))


@rule
def on_system(state: State, rules: Rules, who: int, effect: int, amount: int, system: int) -> float:
    race, place = state.races[who], state.systems[system]
    if effect == c.BAR:
        return peril(state, rules, who, system)
    if effect == c.ADD_SHIP:
        post = survey.post_worth(state, who, system) if place.holder == NO_ONE else 0.2
        return COST[amount] + post - 0.05 * DISTANCE[system, HOME + who]
    if effect == c.SINK:
        return spite(state, who, place.holder) * COST[targets.ship_to_sink(state, system)]
    if effect == c.PATROL:
        return best_post(state, who, system)[1]
    if effect == c.EXHAUST_ENEMIES:
        return of_exhausting(state, who, place.planets & targets.enemy_planets(state, who))
    if effect == c.EXHAUST_ALL:
        return of_exhausting(state, who, place.planets)
    if effect == c.LIFT_COUNTER:  # of no use with no counter to act again
        return picks.recall_worth(state, who, system) * int(race.counters[POOL] > 0)
    if effect == c.WAR_FOOTING:
        return of_more_supply(state, who, system)
    if effect == c.JAM:  # it pins a fleet, stops a dock, and guards a planet
        victim = targets.jammed(state, who, system)
        fire, hull, _ = rate(state.races[victim], place.fleet.units)
        gain = 0.8 * might(fire, hull) + 1.5 * int(place.fleet.units[p.CARRIER] > 0) if place.holder == victim else 0.0
        gain += 2.5 * count_bits(place.planets & docks_of(state, victim))
        if TOUCHING[system] & state.races[victim].fleets:
            gain += 0.5 * total(state, place.planets & ~state.races[victim].planets, o.RESOURCES)
            gain += 2.0 * int(system == MECATOL)
        return spite(state, who, victim) * gain
    if not state.fight.in_space:  # the status phase will mend them
        return 0.1
    number = targets.party_of(state, who)
    damaged = state.fight.parties[number].side.damaged
    fighting = targets.holds(state, rules, who, c.BATTLE, 0, 0)
    return (damaged[p.WAR_SUN] + damaged[p.DREADNOUGHT]) * of_a_hit(state, number) if fighting else 0.0


@rule
def on_race(state: State, rules: Rules, who: int, effect: int, amount: int, target: int) -> float:
    race, other = state.races[who], state.races[target]
    harm, purse = spite(state, who, target), goods(state, target)
    if effect == c.ADD_COUNTERS and amount > 0:
        return picks.counters_worth(state, who, amount)
    if effect == c.ADD_COUNTERS:
        return harm * race.mind.traits[COUNTER] * (1.5 if other.counters[POOL] < 3 and not other.passed else 1.0)
    if effect == c.ADD_GOODS or effect == c.HARVEST:
        count = amount if effect == c.ADD_GOODS else count_bits(race.planets & ~home_planets(state, who))
        return picks.goods_worth(state, rules, who, count)
    if effect == c.PLUNDER or effect == c.TAX:
        taken = (purse + int(effect == c.TAX)) // 2
        return taken * aims.good_rate(state, who) + 0.9 * harm * (taken if effect == c.TAX else purse)
    if effect == c.MUSTER:
        return 0.5 * amount * count_bits(race.planets)
    if effect == c.EXHAUST_HALF:
        return of_exhausting(state, who, targets.poorer_half(state, target)) if harm else 0.0
    if effect == c.READY:
        return picks.rest_worth(state, who, targets.richest(state, race.planets & ~state.ready, amount, 99))
    if effect == c.STEAL:
        return min(amount, other.hand.size) * 2.0 * (1 + harm)
    if effect == c.EXPOSE:
        return harm * (1.5 + 0.5 * min(other.hand.size, 7))
    if effect == c.SEARCH:
        return 9.0
    if effect == c.LOSE_ABILITIES:
        return harm * SHEET[other.sheet]
    if effect == c.COPY_ABILITIES:
        return SHEET[other.sheet]
    gain = 0.0
    for one in members(1 << target if effect == c.END_AGREEMENT else 0b111):
        two = (one + 1) % 3
        gain += spite(state, who, one) * state.races[one].contracts[two]
        gain += spite(state, who, two) * state.races[two].contracts[one]
    return gain


@rule
def of_laying(state: State, rules: Rules, who: int, flag: int, target: int, subject: int) -> float:
    """Of one of `effects`."""
    race, other, harm = state.races[who], state.races[target], spite(state, who, target)
    if flag == effects.GRAND_ARMADA:
        return of_more_supply(state, who, HOME + who)
    if flag == effects.NO_TECHNOLOGY:
        return harm * 5.0 * race.mind.horizon
    if flag == effects.PARALYSED:
        card, loss = subject & 7, SECONDARY[subject & 7]
        if card == s.TRADE:
            loss = 0.9 * trade.income(state, target) - 1.0
        elif card == s.TECHNOLOGY:
            loss = 3.5 * int(means(state, target, o.RESOURCES) >= 7) + 6.0 * int(other.sheet == races.JOL_NAR)
        return harm * loss * int(other.counters[STRATEGY] > 0 or other.had_initiative != 0 or card == s.LOGISTICS)
    bearer = other if flag == effects.NO_VOTE else race
    laid = bearer.effects
    before = interest.outlook(state, rules, who) if flag == effects.NO_VOTE else best_purchase(state, who)
    bearer.effects |= 1 << flag
    after = interest.outlook(state, rules, who) if flag == effects.NO_VOTE else best_purchase(state, who)
    bearer.effects = laid
    return after - before


@rule
def in_fight(state: State, who: int, effect: int, amount: int, target: int) -> float:
    number, parties = targets.party_of(state, who), state.fight.parties
    own, enemy, bombers = parties[number], parties[1 - number], state.action.bombers
    if effect == c.BOOST_MOVE:  # the plan counts on it
        return 20.0
    if effect == c.SHOOT:
        _, hull, cost = tactics.weigh_party(state, parties[ATTACKER])
        return min(0.5 * amount, hull) * (spite(state, who, state.action.who) * cost / hull + 1.0)
    if effect == c.RETREAT:
        return min(supply_left(state, who, target), 4) * 0.1 - 0.5 - tactics.standing(state, number, 0.0)
    if effect == c.BOOST_ALL or effect == c.CHARGE:
        return tactics.bonus_worth(state, number, 1 if effect == c.BOOST_ALL else 2) - 2.0 * int(effect == c.CHARGE)
    if effect == c.SHIELD:
        return min(amount, enemy.hits) * of_a_hit(state, number)
    if effect == c.DIG_IN:
        shells = 2.4 * bombers[p.WAR_SUN] + 0.6 * bombers[p.DREADNOUGHT] * int(own.side.units[p.PDS] == 0)
        return min(shells, float(own.side.units[p.GROUND_FORCE])) * of_a_hit(state, number)
    if effect == c.FINISH_OFF:
        return spite(state, who, enemy.who) * COST[target] + 1.0
    if effect == c.ROLL_AGAIN and target != number:
        return enemy.worst_hit / p.DIE_SIDES * of_a_hit(state, number)
    if effect == c.ROLL_AGAIN:
        gain = tactics.hits_worth(state, number, own.hits + 1.0) - tactics.hits_worth(state, number, float(own.hits))
        return gain * (1 - own.best_miss / p.DIE_SIDES)
    hits = 0.1 * amount * own.side.units[p.FIGHTER]
    if effect != c.BOOST_FIGHTERS:
        gassed = (parties[DEFENDER].side.units[p.GROUND_FORCE] + 1) // 2
        hits = float(own.side.units[p.CRUISER] if effect == c.LAY_MINES else gassed)
    return tactics.hits_worth(state, number, hits)


@rule
def on_round(state: State, rules: Rules, who: int, effect: int, amount: int, target: int, subject: int) -> float:
    race, council, rival = state.races[who], state.council, foe(state, who)
    if effect == c.PICK_AGAIN:  # the rival can take it again with a later pick, unless this race is before them
        card = subject & 7
        picks_left = count_bits(race.strategies) < strategy_phase.cards_each(state)
        mine = picks_left and among(strategy_phase.may_hold(state, rules, who), card)
        return spite(state, who, subject >> 3) * (PRIMARY[card] - 4.0) * (2.0 if mine else 0.2)
    if effect == c.SWAP_PICK:
        return picks.pick_worth(state, rules, who, who, target) - poorest_pick(state, rules, who)[1]
    if effect == c.BAN:  # the speaker would take Empire, and the other player Initiative
        theirs = s.EMPIRE if state.alliance.speaker == rival else s.INITIATIVE
        wanted = target == theirs and not among(state.banned_strategies, target)
        return race.mind.traits[POINT] * rules.empire_points[0] * int(wanted)
    if effect == c.KEEP_STRATEGY:  # it costs the first pick, which the speaker needs for Empire
        return PRIMARY[target] - (15.0 if state.alliance.speaker == who else 5.0)
    if effect == c.FOLLOW:
        return best_purchase(state, who) - race.mind.traits[COUNTER] * int(race.had_initiative)
    if effect == c.CANCEL:
        return spite(state, who, subject & 3) * (c.WORTH[subject >> 2] + 1.0)
    if effect == c.USURP:
        return 2.0
    if effect == c.DETERMINE:  # for a race that would win the vote
        return 2.5 * interest.unseen_worth(state, who)
    before, votes, discredited = interest.outlook(state, rules, who), council.extra_votes[who], council.discredited
    if effect == c.DISSOLVE or effect == c.VETO:
        return interest.unseen_worth(state, who) * int(effect == c.VETO) - before
    council.extra_votes[who] += amount
    council.discredited |= int(effect == c.DISCREDIT) << target
    after = interest.outlook(state, rules, who)
    council.extra_votes[who], council.discredited = votes, discredited
    return after - before


@rule
def of_a_hit(state: State, party: int) -> float:
    """Of being spared one: about what scoring one is, or else what it would destroy."""
    _, hull, cost = tactics.weigh_party(state, state.fight.parties[party])
    return max(tactics.hits_worth(state, party, 1.0), 0.6 * cost / max(hull, 1.0))


@rule
def of_more_supply(state: State, who: int, system: int) -> float:
    """Where a full fleet stands over a dock that can still build."""
    race = state.races[who]
    builds = owned_in(state, who, system) & state.docks != 0 and not among(race.activated, system)
    return 1.0 * int(
        builds and race.counters[POOL] > 0 and round_of(state) > 1 and supply_left(state, who, system) <= 0
    )


@rule
def best_purchase(state: State, who: int) -> float:
    """What following Technology would gain."""
    race, best, purse = state.races[who], 0.0, means(state, who, o.RESOURCES)
    usual, fee = technology.within_reach(race), picks.fee_worth(state, who, s.TECHNOLOGY) * int(not race.had_initiative)
    wider = usual | (technology.one_step_further(race) if under(race, effects.FOCUSED) else 0)
    for bought in members(0 if under(race, effects.NO_TECHNOLOGY_PURCHASES) else wider):
        cost = technology.price(state, who, t.COLOUR[bought]) + technology.SKIPPING_PRICE * int(
            not among(usual, bought)
        )
        if cost <= purse:
            best = max(best, research.purchase_worth(state, who, bought, cost) - fee)
    return best


@rule
def best_post(state: State, who: int, source: int) -> tuple[int, float]:
    return picks.best_patrol(
        state, who, source, movement.patrol_range(state, who, source, movement.empty_systems(state))
    )


@rule
def poorest_pick(state: State, rules: Rules, who: int) -> tuple[int, float]:
    poorest, least = 0, 1e9
    for card in members(state.races[who].strategies):
        gain = picks.pick_worth(state, rules, who, who, card)
        if gain < least:
            poorest, least = card, gain
    return poorest, least


@rule
def likeliest_invader(state: State, who: int, planet: int) -> int:
    """The rival, unless the rival's Hacan are next door and the rival is not."""
    rival, near = foe(state, who), TOUCHING[system_of(planet)] | 1 << system_of(planet)
    by_hacan = friends(state, rival, HACAN) and state.races[HACAN].fleets & near != 0
    return HACAN if by_hacan and state.races[rival].fleets & near == 0 else rival
