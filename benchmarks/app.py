"""The app, as a designer waits for it in Chromium."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import analyzer
from benchmarks.rows import Row

REPEATS = 5
FILES = {"homejinks": "going-first", "custom": "deck-builder", "hacan": "races"}


@contextmanager
def opened(folder: Path, **environment: str) -> Iterator[Any]:
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise SystemExit("The app's benchmarks need chromium, which is not on PATH.")
    for game, name in FILES.items():
        analyzer.new(game, folder / f"{name}.yaml", like=name)
    command = [sys.executable, "-m", "analyzer", "app", str(folder), "--no-open", "--port", "0"]
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with (
        subprocess.Popen(command, text=True, env=os.environ | environment, **pipes) as app,
        sync_playwright() as driver,
    ):
        try:
            page = driver.chromium.launch(executable_path=chromium, args=["--disable-background-networking"]).new_page()
            page.set_default_timeout(120_000)
            page.goto(app.stdout.readline() if app.stdout else "")
            page.wait_for_selector("#odds rect")
            yield page
        finally:
            app.terminate()


def until(page: Any, selector: str, act: Callable[[], None]) -> float:
    """The page is looked at in every frame."""
    began = time.perf_counter()
    act()
    page.evaluate(
        """selector => new Promise(done => {
            const look = () => document.querySelector(selector) ? done() : requestAnimationFrame(look);
            look();
        })""",
        selector,
    )
    return time.perf_counter() - began


def edit(page: Any, name: str) -> None:
    page.click("nav [href='#start']")
    page.click(f"#own button:text-is('{name}.yaml')")
    page.wait_for_selector("#problems:has-text('No mistakes')")
    page.locator(".cm-content").focus()
    page.keyboard.press("Control+End")


def marking(page: Any) -> float:
    seconds = until(page, ".cm-lintRange-error", lambda: page.keyboard.insert_text("seeed: 1"))
    page.keyboard.press("Control+z")
    page.wait_for_selector("#problems:has-text('No mistakes')")
    return seconds


def rolling(page: Any, dice: int) -> float:
    return until(
        page, f"[aria-label$='{dice}d6 keep highest 3']", lambda: page.fill("#formula", f"{dice}d6 keep highest 3")
    )


def asking(page: Any, seed: int) -> tuple[float, float]:
    """To the first figures, and from Stop to the end."""
    page.fill("[name=games]", f"{seed}e10")
    first = until(page, "#answer .so-far", lambda: page.keyboard.press("Enter"))
    stop = until(page, "#answer [data-state=stopped]", lambda: page.click("#answer .status button"))
    page.wait_for_selector("iframe")
    return first, stop


def row(title: str, times: list[float], target: float) -> Row:
    return Row(
        f"The app: {title}", statistics.median(times), "under", target, "s", f"the slowest took {max(times):.2f} s"
    )


def warm() -> Iterator[Row]:
    """With the answer following the editor, as it does by default."""
    analyzer.run("deck-builder", games=10)
    with TemporaryDirectory() as folder, opened(Path(folder)) as page:
        yield row("a roll's chart", [rolling(page, dice) for dice in range(5, 5 + REPEATS)], 1)
        for name in ("deck-builder", "going-first"):
            edit(page, name)
            page.wait_for_selector("#glance .finding")
            yield row(f"a problem marked in {name}", [marking(page) for _ in range(REPEATS)], 0.3)
        page.click("nav [href='#ask']")
        firsts, stops = zip(*(asking(page, seed) for seed in range(1, 1 + REPEATS)), strict=True)
        yield row("the first figures of Homejinks", list(firsts), 1)
        yield row("a stop", list(stops), 1)


def compiling() -> Iterator[Row]:
    """While the Hacan board is compiled for the first time."""
    with TemporaryDirectory() as folder, opened(Path(folder), NUMBA_CACHE_DIR=str(Path(folder, ".cache"))) as page:
        edit(page, "races")
        page.wait_for_selector("#glance .status:has-text('Getting this game ready')")
        yield row("a problem marked, during a compile", [marking(page) for _ in range(REPEATS)], 0.3)
        yield row(
            "a stop, during a compile",
            [until(page, "#glance [data-state=stopped]", lambda: page.click("#glance button"))],
            1,
        )


BENCHMARKS = (warm, compiling)
