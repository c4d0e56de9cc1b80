"""The council's part of the state and the rules."""

from typing import Annotated

from analyzer.games.hacan.box.agendas import AGENDA_COUNT
from analyzer.kit import Row


class Council:
    elected: Annotated[Row[int], AGENDA_COUNT]  # the planet or colour that a law names
    voted: Annotated[Row[int], 3]  # the votes cast so far
    # Action cards set the rest.
    dissolved: bool
    determining: int  # 1 + the race that chooses the agenda
    vetoed: bool
    extra_votes: Annotated[Row[int], 3]
    discredited: int  # a bit for each race
    usurper: int  # 1 + the race to which Mecatol Rex gives 12 votes


class CouncilRules:
    copies: Annotated[Row[int], AGENDA_COUNT]
