from types import SimpleNamespace

from analyzer.cli import terminal


def compile_lines(capsys, monkeypatch, rules):
    """Each rule takes a quarter of a second."""
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr(terminal, "time", clock)
    with terminal.TerminalWatcher() as watcher:
        watcher.compiling("Pig")
        for done in range(1, rules + 1):
            clock.monotonic = lambda done=done: done / 4
            watcher.rules_compiled(done, rules)
    return capsys.readouterr().err.splitlines()


def test_a_short_compile_gets_one_line(capsys, monkeypatch):
    (line,) = compile_lines(capsys, monkeypatch, 60)
    assert "only once" in line


def test_a_long_compile_gets_a_few(capsys, monkeypatch):
    assert compile_lines(capsys, monkeypatch, 350)[1:] == [
        "It is a large game, so that takes a few minutes.",
        *(f"Compiled {done} of 350 rules." for done in (81, 162, 243, 324)),
        "Optimising the whole.",
    ]


def test_long_practice_gets_a_plain_line_now_and_then_where_there_is_no_bar(capsys, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr(terminal, "time", clock)
    with terminal.TerminalWatcher() as watcher:
        for second in range(51):
            clock.monotonic = lambda second=second: second
            watcher.practising(second / 50)
    assert capsys.readouterr().err.splitlines() == ["Practising: 42% done.", "Practising: 84% done."]


def test_the_bar_starts_afresh_for_each_practice_and_for_the_games():
    watcher, seen = terminal.TerminalWatcher(), []
    for call, *arguments in [("practising", 1.0), ("practising", 0.25), ("progress", 10, 100)]:
        getattr(watcher, call)(*arguments)
        seen += [(task.description, task.percentage, task.finished) for task in watcher.bar.tasks]
    assert seen == [("Practising", 100, True), ("Practising", 25, False), ("Played 10", 10, False)]
