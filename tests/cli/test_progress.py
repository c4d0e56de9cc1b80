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
