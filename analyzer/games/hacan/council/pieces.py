"""The council's part of the state and the rules."""

from typing import Annotated

from analyzer.games.hacan.box.agendas import AGENDA_COUNT
from analyzer.kit import Row


class Council:
    elected: Annotated[Row[int], AGENDA_COUNT]  # the planet or colour that a law names


class CouncilRules:
    copies: Annotated[Row[int], AGENDA_COUNT]
