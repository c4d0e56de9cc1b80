"""The machine with cards, as the engine's functions of play. The others are those of the plain machine."""

from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine import play
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards.draws import note_draws
from analyzer.games.language.machine.cards.interpreter import run_with_cards
from analyzer.games.language.machine.cards.orders import CardRules, CardState
from analyzer.games.language.machine.cards.renumbering import renumber
from analyzer.games.language.machine.interpreter import kind_of, place_of
from analyzer.kit import NO_ARGUMENT, Dice, Row, inline_rule, note, solving
from analyzer.kit.hints import as_pointer
from analyzer.kit.rule import large_rule, tight_rule


@large_rule
def start(state: CardState, rules: CardRules, dice: Dice) -> None:
    play.sit_down(state, rules, dice)
    step(state, rules, 0, dice)


@large_rule
def step(state_record: CardState, rules_record: CardRules, option: int, dice_record: Dice) -> None:
    state, rules, dice = as_pointer(state_record), as_pointer(rules_record), as_pointer(dice_record)
    before = state.work
    if state.choices and not solving(dice):
        note_cards(state, rules, option, dice)
    play.settle(state, run_with_cards(state, rules, play.take(state, rules, option), dice), before, dice)


@tight_rule
def note_cards(state: CardState, rules: CardRules, taken: int, dice: Dice) -> None:
    """A kind counts as offered once, though cards of it may differ in their pile or their numbers."""
    last = -1
    for option in range(state.choices):
        figures = play.described(state, rules, option, o.FIGURES)
        if figures:
            label = rules.data[figures + kind_of(state.cells, play.part_of(state, rules, option, o.ABOUT))]
            if label >= 0 and label != last:
                note(dice, c.CARDS_OFFERED, label, 1)
            if label >= 0 and option == taken:
                note(dice, c.CARDS_TAKEN, label, 1)
            last = label


@large_rule
def finish(state_record: CardState, rules_record: CardRules, dice_record: Dice) -> None:
    state, rules, dice = as_pointer(state_record), as_pointer(rules_record), as_pointer(dice_record)
    at, state.work = state.at, 0
    complaint = run_with_cards(state, rules, rules.measures_at, dice)
    state.at = at
    play.settle_measures(state, complaint, dice)
    note_draws(state, rules, dice)


@large_rule
def argument(state_record: CardState, rules_record: CardRules, option: int) -> int:
    """An option's table has one for each kind of card, or else how many values it knows, those, and one for each."""
    state, rules = as_pointer(state_record), as_pointer(rules_record)
    table = play.described(state, rules, option, o.ARGUMENTS) if state.choices else 0
    if not table:
        return NO_ARGUMENT
    about = play.part_of(state, rules, option, o.ABOUT)
    if play.described(state, rules, option, o.SORT) == o.OF_CARD:
        return rules.data[table + kind_of(state.cells, about)]
    place = place_of(rules.data, table + 1, rules.data[table], about)
    return rules.data[table + rules.data[table] + place] if place else NO_ARGUMENT


@inline_rule
def standing(state: CardState, rules: CardRules, seat: int) -> int:
    return state.cells[rules.points_at + seat] if rules.points_at else 0


@large_rule
def canonical(state_record: CardState, rules_record: CardRules, work: Row[int]) -> int:
    state, rules = as_pointer(state_record), as_pointer(rules_record)
    play.canonical(state, rules, work)
    renumber(state.cells, rules)
    return 0
