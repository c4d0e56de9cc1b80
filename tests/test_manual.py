"""Every example in the README and in docs/ is run, page by page, and every link leads somewhere."""

import re
import shlex
import shutil
from functools import partial
from itertools import pairwise

import pytest
import typer.main
import yaml

import analyzer
from analyzer.cli import app
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.sources import shipped_headings
from tests.manual import DOCS, PAGES, ROOT, Example, anchors, examples, links, name_of

COMMANDS = typer.main.get_command(app)
RUN = analyzer.run  # as it is before `Reader.call` stands in
FEW, HANDFUL = 200, 4  # games, and games on the Hacan board
OWN_LENGTH = {"battle", "roll", "replay", "--precision"}  # these are given no number of games
PLACEHOLDER = re.compile(r"\b(SCENARIO|GAME|FILE)\b|…")
BOARD = {"hacan", *(name for name, game, _ in shipped_headings() if game == "hacan")}
# `check` stands in for what needs a long solve, long training or a cluster.
TOO_MUCH = re.compile(r"--cluster|skill pig|(cards|fit) hacan|(homejinks|going-first|pig\.py).*perfect")


def on_the_board(page):
    found = [each.text for each in examples(page) if each.kind != "output"]
    named = any(BOARD & set(re.findall(r"[\w-]+", text)[:3]) or "game: hacan\n" in text for text in found)
    return named or game_of(page) == "hacan"


def game_of(page):
    """That of the page's YAML, where it names none."""
    found = re.match(r"docs/games/([\w-]+)", name_of(page))
    return found[1] if found else "homejinks"


def options_of(words):
    named = len(words) > 0 and not words[0].startswith("-")
    command = COMMANDS.commands[words[0]] if named else COMMANDS
    return {option for parameter in command.params for option in parameter.opts}


class Reader:
    """Follows one page from the top, in one folder."""

    def __init__(self, page, desk):
        self.page, self.desk, self.printed = page, desk, ""
        self.games = HANDFUL if on_the_board(page) else FEW
        self.shown = [each.text for each in examples(page) if each.kind == "output"]
        # A command whose output the page shows plays all its games.
        self.quoted = {one.text for one, after in pairwise(examples(page)) if after.kind == "output"}

    def heed(self, warnings):
        """An example may get a warning only if the page is there to show it."""
        assert [warning for warning in warnings if not any(line in warning for line in self.shown)] == []

    def call(self, function, *arguments, **keywords):
        """Stands in for each of the analyser's functions."""
        results = function(*arguments, **keywords | ({"games": FEW} if "games" in keywords else {}))
        self.heed(f"Warning: {warning.located}" for warning in results.warnings)
        return results

    def yaml(self, example):
        text = example.text
        if "game" not in yaml.load(text, yaml.BaseLoader):
            text = f"game: {game_of(self.page)}\n{text}"
        scenario = load_scenario(self.desk.write(text, example.file))
        thinks = any(cell.has("search") for cell in scenario.cells)
        games = 1 if thinks or scenario.game.name == "hacan" else FEW
        assert self.call(partial(RUN, example.file, games=games)).results

    def csv(self, example):
        self.desk.write(example.text, example.file)

    def python(self, example):
        if "analyzer" in example.text:  # the others are excerpts, which tests/games/test_own.py finds in their file
            exec(example.text, {"analyzer": analyzer})

    def command(self, example):
        words = shlex.split(example.text, comments=True)[1:]
        options = options_of(words)
        assert {word for word in words if word.startswith("--")} <= options
        if PLACEHOLDER.search(example.text) or len(words) == 1 or words[:1] == ["app"]:  # only named, or never ends
            return
        if TOO_MUCH.search(example.text):
            sets = [f"--set={value}" for flag, value in pairwise(words) if flag == "--set"]
            words = ["check", words[1], *sets]
        elif words[:1] == ["report"]:
            self.desk.write(analyzer.battle("1 cruiser", "1 cruiser").to_json(), words[1])
        elif words[:1] == ["new"]:
            for file in (word for word in words if word.endswith(".yaml")):
                (self.desk.folder / file).unlink(missing_ok=True)
        elif "--games" in options and example.text not in self.quoted and not OWN_LENGTH & set(words):
            words += ["--games", str(self.games)]
        result = self.desk.command(*words)
        assert result.exit_code == 0, result.stderr
        self.printed = " ".join(result.output.split())
        self.heed(line for line in result.stderr.splitlines() if line.startswith("Warning:"))

    def output(self, example):
        assert " ".join(example.text.split()) in self.printed


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=name_of(page), marks=[pytest.mark.xdist_group("hacan")] * on_the_board(page))
        for page in PAGES
        if any(examples(page))
    ],
)
def test_the_examples_run(page, desk, blank_charts, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    reader = Reader(page, desk)
    for name in (
        "run",
        "compare",
        "sweep",
        "tune",
        "readings",
        "levers",
        "skill",
        "exploit",
        "cards",
        "roll",
        "battle",
    ):
        monkeypatch.setattr(analyzer, name, partial(reader.call, getattr(analyzer, name)))
    shutil.copy(ROOT / "scenarios" / "own-game" / "pig.py", desk.folder)
    if page.name == "cookbook.md":  # it gives the command before the first file
        desk.write(next(each.text for each in examples(page) if each.kind == "yaml"))
    for example in examples(page):
        try:
            getattr(reader, example.kind)(example)
        except Exception as error:
            error.add_note(f"In {name_of(page)}: {example.text}")
            raise


@pytest.mark.parametrize("kind", ["yaml", "command"])
def test_a_warning_that_the_page_does_not_show_is_noticed(kind, desk):
    slip = "game: dice\nsteps:\n  - roll = 2d6\n  - if roll == 7 or 11: win\n"
    example = Example(kind, slip if kind == "yaml" else f"analyzer check {desk.write(slip)}")
    with pytest.raises(AssertionError, match="7 or 11"):
        getattr(Reader(DOCS / "designers/tutorial.md", desk), kind)(example)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_somewhere(page):
    broken = []
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not link.startswith("https://") and not (target.exists() and (not anchor or anchor in anchors(target))):
            broken.append(link)
    assert broken == []


def test_the_index_lists_every_page():
    listed = {DOCS / link for link in ("README.md", *links(DOCS / "README.md"))}
    assert set(PAGES[1:]) - listed == set()


def test_the_refusal_that_is_shown_is_the_real_one(desk):
    shown = re.search(r"```\n(mine\.yaml.*?)```", (DOCS / "designers/mistakes.md").read_text("utf-8"), re.DOTALL)
    assert desk.command("check", desk.write("game: homejinks\nrules:\n  attack: sise")).stderr == shown[1]
