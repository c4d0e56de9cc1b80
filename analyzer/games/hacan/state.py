"""Everything on the table. The races are 0 and 1 for the seats, and 2 for the Hacan."""

from typing import Annotated

from analyzer.games.alliance.pieces import Alliance, AllianceRules
from analyzer.games.battle.pieces import UNIT_TYPES, Costly, Side, UnitTable
from analyzer.games.hacan.box.objectives import DECK_SIZE
from analyzer.games.hacan.box.races import SHEETS
from analyzer.games.hacan.box.units import BUILT_TYPES
from analyzer.games.hacan.deck_state import CardRules, Cards, Council, CouncilRules, Pile
from analyzer.games.hacan.hexes import DEALT_TILES, PLANETS, SYSTEMS
from analyzer.kit import Row

HACAN, NO_ONE = 2, 3
POOL, STRATEGY, FLEET = range(3)
ATTACKER, DEFENDER = range(2)
COUNTER_CLOCKWISE, LAST, AFTER_SPEAKER = range(3)  # when Hacan with no strategy card act
FACE_UP = 0b1111  # more than both seats' bits, since both may have probed it
MOST_LEGS, MOST_TASKS, MOST_OFFERS, MOST_OPTIONS, MOST_BUILD_ORDERS = 6, 160, 72, 40, 4


class Planet:
    card: int
    resources: int
    influence: int
    specialty: int
    owner: int
    troops: int
    pds: int
    domain: int
    token: int  # which copy of that counter
    seen: int  # a bit for each seat that knows the domain counter


class System:
    tile: int
    planets: int
    wormholes: int
    neighbours: int  # for movement, so through wormholes too
    holder: int  # whose ships are here: two races' never stay together
    fleet: Side  # its ground forces and PDS are cargo


class Units:
    """What every race sheet says of them."""

    cost: Annotated[Row[float], BUILT_TYPES]
    limit: Annotated[Row[int], BUILT_TYPES]
    move: Annotated[Row[int], UNIT_TYPES]
    combat: Annotated[Row[int], UNIT_TYPES]
    dice: Annotated[Row[int], UNIT_TYPES]


class Start:
    """What one race starts with."""

    units: Annotated[Row[int], UNIT_TYPES]
    counters: Annotated[Row[int], 3]
    goods: int


class Race:
    sheet: int
    units: Units
    abilities: int  # a bit for each race whose abilities it has
    technologies: int
    mods: int  # what both come to in a battle
    fire: Annotated[Row[float], UNIT_TYPES]  # the hits that each unit scores in a round, on average
    counters: Annotated[Row[int], 3]
    activated: int
    stacked: int  # further counters on the Hacan home, from bribing again
    fleets: int  # the systems that it holds
    planets: int
    contracts: Annotated[Row[int], 3]  # the value of the one that it holds from each race
    new_partners: int  # whose contracts pay nothing in this action
    secret: int
    scored: int
    lazax_votes: int
    hand: Pile
    laws: int  # a bit for each agenda that binds it
    embargo: int  # rounds, counting this one, with no new agreements
    loses_vote: bool  # the next one
    kept_strategies: int  # in place of picks
    had_initiative: bool
    rounds_allied: int
    bribe_price: int  # when it last asked
    kept_planets: int  # put by, so paid with last
    kept_goods: int
    # The rest lasts a round.
    strategies: int
    unplayed: int
    passed: bool
    skipped: int  # turns, counting this one, in which the Yssaril may not skip
    actions: int
    effects: int
    at_peace: int  # with these races, by Diplomacy
    barred: int  # systems that it may not activate
    spared: int  # planets that it may not invade
    war_footing: int  # systems with two more fleet supply
    docks_used: int


class Leg:
    """What leaves one system."""

    source: int
    units: Annotated[Row[int], UNIT_TYPES]
    via: int
    picked_up: int  # ground forces, at `via`


class Plan:
    """A tactical or transfer action, as its player means it."""

    target: int
    victim: int  # the one race that it may attack
    boost: int
    leg_count: int
    legs: Annotated[Row[Leg], MOST_LEGS]
    local_troops: int  # loaded in the target itself


class Action:
    """The tactical action under way."""

    who: int
    boost: int  # as far as its cards took effect
    aboard: Side  # the leg that is leaving
    through_gate: int  # ships
    probed: int  # planets
    troops: Annotated[Row[int], 3]  # landing on each planet of the system
    pds: Annotated[Row[int], 3]
    bombers: Annotated[Row[int], 2]  # war suns and dreadnoughts that may still bombard or raze
    fighters_down: int  # in the invasion, by Graviton Negator
    # For the Hacan's mistrust: the force that arrived, and what is left of it.
    force: Side
    left: Side
    fought: bool  # it has met a harmful counter, or enemy fire in an attack
    attacked: bool  # another race
    offended: bool  # the action has already earned mistrust


class Party:
    """One side of a space battle or an invasion."""

    who: int
    side: Side
    table: UnitTable  # with the bonuses that the battle code does not know
    edge: int  # on every roll of the battle
    boost: Annotated[Row[int], UNIT_TYPES]  # on this round's rolls
    hits: int  # scored, and not yet taken by the other side
    best_miss: int  # the faces that miss on the likeliest die that missed; 10 if none did
    worst_hit: int  # the same for the unlikeliest die that hit; -1 if none did
    breach: int  # hits that one dreadnought must take first
    newly_damaged: int  # a bit for each kind of ship
    leaving: bool


class Fight:
    in_space: bool  # the system's ships are in the parties, from moving until the battle is over
    planet: int
    round: int
    fallen: int  # ground forces of both sides
    parties: Annotated[Row[Party], 2]
    battery: Party  # PDS that fire at ships


class BuildOrder:
    """What the docks of one system build."""

    units: Annotated[Row[int], UNIT_TYPES]
    place: int  # where they appear


class Offer:
    """What the rules allow, before the bot has weighed it."""

    task: int
    verb: int


class Option:
    """What a player can choose."""

    task: int
    verb: int
    score: float


class Clock:
    turn: int  # the round, as the dice know it


class State:
    turn: int
    clock: Clock
    over: bool
    winners: int
    ending: int
    alliance: Alliance  # with the players' goods and points
    hacan_goods: int
    races: Annotated[Row[Race], 3]
    order: Annotated[Row[int], 3]  # of play
    systems: Annotated[Row[System], SYSTEMS]
    planets: Annotated[Row[Planet], PLANETS]
    # Sets of systems.
    asteroids: int
    nebulae: int
    gateways: int  # with a printed wormhole
    blocking: int  # with ships that bar the way
    # Sets of planets.
    all_planets: int
    ready: int
    docks: int
    idle_docks: int  # that cannot build this round
    newly_taken: int  # this round
    dug_in: int
    spiked: int  # docks that add their influence to their limit
    domains_turned: int  # the tokens that everyone has seen

    bonuses: Annotated[Row[int], 8]
    banned_strategies: int
    objective_deck: Annotated[Row[int], DECK_SIZE]
    revealed: int  # how many
    public: int  # which
    banned_objectives: int
    cards: Cards
    council: Council

    plan: Plan
    action: Action
    fight: Fight
    build_orders: Annotated[Row[BuildOrder], MOST_BUILD_ORDERS]

    depth: int
    tasks: Annotated[Row[int], MOST_TASKS]
    news: int  # for the bot: see `choices.notify`
    offer_count: int
    offers: Annotated[Row[Offer], MOST_OFFERS]
    option_count: int
    options: Annotated[Row[Option], MOST_OPTIONS]
    chooser: int  # a race
    is_main: bool  # whether this is the choice of an action, or of Empire's primary
    pausing: bool  # stop, though there is but one option


class Rules:
    races: Annotated[Row[int], 2]  # -1 for a random one
    fixed_galaxy: bool
    galaxy: Annotated[Row[int], DEALT_TILES]
    distant_suns: bool
    starting_goods: Annotated[Row[int], 2]
    goods_supply: int
    units: Units
    starts: Annotated[Row[Start], SHEETS]
    revealed_at_start: int
    public_at_start: int  # beside the deck
    banned_objectives: int
    hacan_keep_bribes: bool
    may_decline_foil: bool
    lost_trade_pays: bool
    any_fire_is_a_fight: bool
    clockwise: int  # add this to a race for the one on its left
    keep_speed_through_gate: bool
    gate_limit: int
    bribe_again: bool
    empire_when_allied: bool
    empire_with_initiative: bool
    empire_points: Annotated[Row[int], 2]
    mistrust_per_battle: bool
    casualties_per_battle: bool
    ally_passage: bool
    cardless_hacan: int
    redistribute: bool
    reveal_each_round: bool
    points_to_win: int
    inspect: bool  # check the invariants after every step
    table: UnitTable
    costly: Costly
    cards: CardRules
    council: CouncilRules
    alliance: AllianceRules
