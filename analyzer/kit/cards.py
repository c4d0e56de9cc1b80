"""How a game describes its cards to the study that judges them."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field


@dataclass(frozen=True)
class Pick:
    """One way to take a card by choice."""

    action: str  # as `never` writes it: `buy Smithy`
    # Its measures, where the game has them: the choices in a game that offer it, those that take it, and their ratio.
    offers: str = ""
    uses: str = ""
    taken: str = ""


@dataclass(frozen=True)
class Card:
    """A card with `picks` is judged as chosen, and any other with a `worth` as dealt."""

    name: str  # as printed
    word: str  # as in the names of its measures; no two cards have the same
    _: KW_ONLY
    group: str = ""  # its deck, or its market
    columns: Mapping[str, float | str] = field(default_factory=dict)
    keys: Mapping[str, str] = field(default_factory=dict)  # for each number that a variant can change, its setting
    picks: tuple[Pick, ...] = ()
    dealt: bool = False  # it can come to a seat, or be turned up, without being chosen
    worth: str = ""  # the measure of what drawing it blind does to the drawer's result
    pairs: Mapping[str, str] = field(default_factory=dict)  # by another card's word: what the two add when together
    necessary: str = ""  # why the rules leave no way round it, as a clause: `it is the only source of points`
    remark: str = ""  # a sentence on what its figure means, or on why it has none

    @property
    def chosen(self) -> bool:
        return bool(self.picks)

    @property
    def actions(self) -> tuple[str, ...]:
        return tuple(pick.action for pick in self.picks)
