"""One game in which a person has a seat. Plain Python plays and tells it, and the kernel says what each bot takes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextvars import copy_context
from typing import Any

from analyzer.engine.faults import blaming
from analyzer.engine.replaying import Retracer, plain_rules
from analyzer.engine.running.batch import Batches, new_dice_record
from analyzer.kit import PLAYING, Area, Dice, Refusal, new
from analyzer.kit.records import plain
from analyzer.kit.telling import Arrow, CutShort, Heading, Manner, StepHeading, heard, manner, retold, viewer

Passage = tuple[str, list[str]]  # a heading, and what happened under it


class Match:
    """It always rests where the person must choose, or at the end. `number` and `seat` count from 0."""

    def __init__(self, batches: Batches, seed: int, number: int, seat: int) -> None:
        self.batches, self.cell, self.seed, self.number, self.seat = batches, batches.cell, seed, number, seat
        self.dice_record = new_dice_record()
        self.go_through([])

    def go_through(self, choices: Sequence[int]) -> None:
        """From the start. The telling keeps things in a context, so each start has a new one."""
        cell, game = self.cell, self.cell.game
        parts: tuple[Any, Any, Dice]
        if game.frames == "turn" and not game.source:  # the shipped games run alike on plain objects, and quicker
            parts = plain(game.state), plain_rules(cell), plain(Dice)
        else:
            parts = new(game.state), cell.rules[0], new(Dice)
        self.tracer, self.context = Retracer(cell, self.seed, self.number, self.seat, *parts), copy_context()
        self.choices: list[int] = []  # every one, even where there was no other
        self.asked: list[int] = []  # the places among those of the person's own
        self.said: list[Passage] = []
        self.turn = -1
        self.within(self.start, choices)

    def within(self, act: Callable[..., Any], *arguments: Any) -> Any:
        with blaming(self.cell, [self.tracer.dice], lambda: "in the game that you are playing", practice=True):
            try:
                return self.context.run(act, *arguments)
            except CutShort:
                pass
        raise Refusal("this game has gone on too long to be told move by move.", "undo, or start another.")

    def start(self, choices: Sequence[int]) -> None:
        tracer = self.tracer
        retold.set(self.cell.setup)
        viewer.set(tracer.viewer)
        manner.set(Manner(patient=True))
        self.listen("Set-up")
        tracer.game.start(tracer.state, tracer.rules, tracer.dice)
        self.play_on(choices)

    def listen(self, heading: str) -> None:
        self.said.append((heading, []))
        heard.set(self.said[-1][1])

    def play_on(self, choices: Sequence[int]) -> None:
        """These options are taken first, whoever is to move."""
        game, state, rules, given = self.tracer.game, self.tracer.state, self.tracer.rules, iter(choices)
        while game.outcome(state, rules) == PLAYING and state.turn < (self.cell.max_turns or state.turn + 1):
            count, option = game.options(state, rules), next(given, None)
            if count > 1 and game.seat(state, rules) == self.seat:
                if option is None:
                    self.options = told_apart([self.tracer.label(each, count) for each in range(count)])
                    return
                self.asked.append(len(self.choices))
            self.take(count, option if option is not None else self.advice() if count > 1 else 0)
        winners, self.options = game.outcome(state, rules), []
        self.listen("The end")
        game.finish(state, rules, self.tracer.dice)
        self.said[-1][1][:0] = self.tracer.ending(winners)

    def take(self, count: int, option: int) -> None:
        """It is told as a replay would tell it."""
        tracer, plainly = self.tracer, ""
        if self.cell.game.frames == "move":
            self.listen(f"{tracer.heading(tracer.state.turn)}, seat {tracer.game.seat(tracer.state, tracer.rules) + 1}")
            plainly = tracer.choice(option, count)
        elif tracer.state.turn != self.turn:
            self.listen(tracer.heading(tracer.state.turn))
        self.turn = tracer.state.turn
        self.choices.append(option)
        tracer.game.step(tracer.state, tracer.rules, option, tracer.dice)
        if plainly and not self.said[-1][1]:
            self.said[-1][1].append(plainly)

    def advice(self) -> int:
        """What the bot in the mover's seat would take."""
        return self.batches.next_choice(self.dice_record, self.seed, self.number, self.choices)

    def choose(self, option: int) -> None:
        before = list(self.choices)
        try:
            self.within(self.play_on, [option])
        except BaseException:
            self.go_through(before)
            raise

    def undo(self) -> None:
        self.go_through(self.choices[: self.asked[-1]])

    def table(self) -> list[Area]:
        view, tracer = self.cell.game.view, self.tracer
        return list(self.within(view, tracer.state, tracer.rules, self.seat) if view else self.within(tracer.table))

    def story(self) -> list[Passage]:
        """A sentence that starts with "# " is a sub-heading."""
        story: list[Passage] = []
        for heading, sentence in self.sentences():
            if not story or story[-1][0] != heading:
                story.append((heading, []))
            story[-1][1].append(sentence)
        return story

    def sentences(self) -> Iterator[tuple[str, str]]:
        for heading, said in self.said:
            for sentence in said:
                if isinstance(sentence, StepHeading):
                    yield heading, f"# {sentence}"
                elif isinstance(sentence, Heading):
                    heading = str(sentence)
                elif not isinstance(sentence, Arrow):
                    yield heading, str(sentence)


def told_apart(labels: list[str]) -> list[str]:
    """Those that read alike are numbered."""
    counts, met, distinct = Counter(labels), Counter[str](), []
    for label in labels:
        met[label] += 1
        distinct.append(f"{label} ({met[label]})" if counts[label] > 1 else label)
    return distinct
