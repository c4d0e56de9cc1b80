"""One game, told move by move. The engine makes it, and the results keep it."""

from dataclasses import dataclass, field

from analyzer.kit.scenes import Area, Move


@dataclass(frozen=True)
class Step:
    """One action of a long turn."""

    heading: str
    sentences: int  # how many of the frame's
    changed: list[Area]  # since the step before. An area is known by its place on the map, or else by its title
    moves: list[Move]


@dataclass(frozen=True)
class Frame:
    heading: str
    said: list[str]  # one that starts with "# " is a sub-heading
    table: list[Area] | None  # after the move; None if it looks as before
    steps: list[Step] = field(default_factory=list)


@dataclass(frozen=True)
class Replay:
    title: str
    cell: str
    game: int  # from 1
    frames: list[Frame]
    by: str = "move"  # what each frame covers: a move, or else a turn, by the game's name for it
    seat: int | None = None  # from 1, if it tells only what this seat saw

    @property
    def in_lines(self) -> bool:
        """Whether it tells whole turns as plain lists of what happens, with no sub-headings and no map."""
        said = [sentence for frame in self.frames[:-1] for sentence in frame.said]
        has_map = any(area.at for frame in self.frames for area in frame.table or ())
        return self.by != "move" and bool(said) and not has_map and not any(each.startswith("# ") for each in said)
