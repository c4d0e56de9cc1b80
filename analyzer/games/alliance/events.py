"""Everything that can happen to the alliance. Formulas are read before an event changes anything."""

from analyzer.games.alliance import measures
from analyzer.games.alliance.pieces import (
    ALLY,
    BRIBES,
    BRIBES_THIS_ROUND,
    GOODS,
    MISTRUST,
    NEUTRAL,
    POINTS,
    ROUND,
    Alliance,
    AllianceRules,
    rival,
)
from analyzer.games.alliance.telling import tell_of
from analyzer.kit import Dice, chance, inline_rule, note, rule, tell
from analyzer.kit.lookups import look_up


@inline_rule
def bribe_cost(alliance: Alliance, rules: AllianceRules, player: int, dice: Dice) -> int:
    return int(look_up(rules.book, rules.terms[player].bribe_cost, alliance.facts, dice))


@inline_rule
def bribe(alliance: Alliance, rules: AllianceRules, player: int, dice: Dice, resisted: bool = True) -> int:
    """Win neutral Hacan over, or turn the rival's neutral. Returns the goods paid.

    It does nothing for their ally, or for a player who cannot pay. Unless it is `resisted`, no foil is tried.
    """
    facts, terms, book = alliance.facts, rules.terms[player], rules.book
    if facts[ALLY] == player:
        return 0
    cost = bribe_cost(alliance, rules, player, dice)
    if facts[GOODS + player] < cost:
        return 0
    tell_of(dice, player, "{who} pay[s] a bribe of {}.", cost)
    works = chance(dice, look_up(book, terms.bribe_chance, facts, dice))
    foiled = works and resisted and can_be_foiled(alliance, rules) and foil(alliance, rules, player, dice)
    pay(alliance, player, cost, dice)
    facts[BRIBES + player] += 1
    facts[BRIBES_THIS_ROUND + player] += 1
    if not works:
        tell(dice, "The bribe fails.")
    elif not foiled:
        change_sides(alliance, player if facts[ALLY] == NEUTRAL else NEUTRAL, dice)
    return cost


@inline_rule
def can_be_foiled(alliance: Alliance, rules: AllianceRules) -> bool:
    return alliance.facts[ALLY] == NEUTRAL or rules.foil_covers_any != 0


@inline_rule
def foil_cost(alliance: Alliance, rules: AllianceRules, briber: int, dice: Dice) -> int:
    return int(look_up(rules.book, rules.terms[briber].foil_cost, alliance.facts, dice))


@inline_rule
def foil(alliance: Alliance, rules: AllianceRules, briber: int, dice: Dice) -> bool:
    """The rival tries, if able to pay for it."""
    facts, terms = alliance.facts, rules.terms[briber]
    cost = foil_cost(alliance, rules, briber, dice)
    if facts[GOODS + rival(briber)] < cost:
        return False
    foiled = chance(dice, look_up(rules.book, terms.foil_chance, facts, dice))
    if cost:
        tell_of(dice, rival(briber), "{who} pay[s] {} to try a foil.", cost)
        pay(alliance, rival(briber), cost, dice)
    if foiled:
        tell_of(dice, rival(briber), "{who} foil[s] it.")
        note(dice, measures.FOILS, 0, 1)
    return foiled


@inline_rule
def pay(alliance: Alliance, player: int, goods: int, dice: Dice) -> None:
    alliance.facts[GOODS + player] -= goods
    note(dice, measures.SPENT, player, goods)


@inline_rule
def empire(alliance: Alliance, rules: AllianceRules, player: int, dice: Dice) -> None:
    """Empire's primary (a): a roll for the alliance, straight from the rival if need be."""
    tell_of(dice, player, "{who} play[s] Empire for the alliance.")
    facts = alliance.facts
    won = facts[ALLY] != player and chance(dice, look_up(rules.book, rules.terms[player].empire_chance, facts, dice))
    if won:
        change_sides(alliance, player, dice)
    elif facts[ALLY] == player:
        tell(dice, "The Hacan are their ally already.")
    else:
        tell(dice, "The roll fails, and the Hacan are unmoved.")
    alliance.point_due |= int(won or not rules.point_needs_success) << player


@inline_rule
def attack(alliance: Alliance, rules: AllianceRules, player: int, dice: Dice) -> None:
    """The ally cannot attack them."""
    if alliance.facts[ALLY] != player:
        tell_of(dice, player, "{who} attack[s] the Hacan.")
        offend(alliance, rules, player)


@rule
def costly_fight(alliance: Alliance, rules: AllianceRules, player: int, dice: Dice) -> None:
    """Their ally has led them into heavy losses."""
    facts = alliance.facts
    if facts[ALLY] != player:
        return
    tell_of(dice, player, "{who} lead[s] the Hacan into a costly fight.")
    offend(alliance, rules, player)
    if facts[MISTRUST + player] == rules.mistrust_cap:
        note(dice, measures.BREAKS, 0, 1)
        change_sides(alliance, NEUTRAL, dice)
        if alliance.speaker == player and facts[MISTRUST + rival(player)] < rules.mistrust_cap:
            tell_of(dice, rival(player), "The speaker token passes to {who}.")
            alliance.speaker = rival(player)


@inline_rule
def offend(alliance: Alliance, rules: AllianceRules, player: int) -> None:
    below_cap = alliance.facts[MISTRUST + player] < rules.mistrust_cap
    alliance.facts[MISTRUST + player] += int(below_cap)
    alliance.offended |= int(below_cap or rules.cap_blocks_decay != 0) << player


@inline_rule
def change_sides(alliance: Alliance, ally: int, dice: Dice) -> None:
    """A new ally's mistrust is cleared."""
    note_life(alliance, dice)
    note(dice, measures.SIDE_CHANGES, 0, 1)
    alliance.facts[ALLY], alliance.rounds_held = ally, 0
    if ally == NEUTRAL:
        tell(dice, "The Hacan turn neutral.")
    else:
        tell_of(dice, ally, "The Hacan ally with {who}.")
        alliance.facts[MISTRUST + ally] = 0


@inline_rule
def note_life(alliance: Alliance, dice: Dice) -> None:
    if alliance.facts[ALLY] != NEUTRAL:
        note(dice, measures.LIFE, 0, alliance.rounds_held)


@inline_rule
def roll_to_revert(alliance: Alliance, rules: AllianceRules, dice: Dice) -> None:
    """Status step 7. A round counts as allied if the alliance lasts until here."""
    ally = alliance.facts[ALLY]
    if ally != NEUTRAL:
        ally &= 1  # which tells the compiler that it needs no bounds check
        note(dice, measures.ROUNDS_ALLIED, ally, 1)
        alliance.rounds_held += 1
        if chance(dice, look_up(rules.book, rules.terms[ally].revert_chance, alliance.facts, dice)):
            change_sides(alliance, NEUTRAL, dice)


@inline_rule
def score_empire(alliance: Alliance, points: int, dice: Dice) -> None:
    """Status step 8."""
    if not alliance.point_due:
        return
    for player in range(2):
        if alliance.point_due >> player & 1:
            tell_of(dice, player, "{who} score[s] the Empire point.")
            alliance.facts[POINTS + player] += points
            note(dice, measures.POINTS, player, points)
    alliance.point_due = 0


@inline_rule
def begin_next_round(alliance: Alliance, rules: AllianceRules) -> None:
    """A player who gained no mistrust in the round loses some."""
    for player in range(2):
        decay = rules.mistrust_decay * (~alliance.offended >> player & 1)
        alliance.facts[MISTRUST + player] = max(alliance.facts[MISTRUST + player] - decay, 0)
        alliance.facts[BRIBES_THIS_ROUND + player] = 0
    alliance.offended = 0
    alliance.facts[ROUND] += 1


@rule
def note_standing(alliance: Alliance, dice: Dice) -> None:
    """As the game stops."""
    note_life(alliance, dice)
    note(dice, measures.HOLDER, alliance.facts[ALLY], 1)
    note(dice, measures.SPEAKER, 0, int(alliance.speaker == 0))
    for player in range(2):
        note(dice, measures.MISTRUST, player, alliance.facts[MISTRUST + player])
