"""The report in a real browser."""

from pathlib import Path

import pytest

import analyzer
from analyzer.report.map_steps import map_steps
from tests.engine import campaign


def test_the_report_opens_offline_and_fits_a_phone(browser, tmp_path):
    variants = {"W" * 200: {"attack": "size_and_pips"}, "赤 <script>oops()</script>": {"die": {"red": 2}}}
    results = analyzer.run("going-first", games=500, name="N" * 200, variants=variants)
    address = results.report(tmp_path).as_uri()
    page = browser.new_page(viewport={"width": 375, "height": 700}, offline=True)
    errors, requests = [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", errors.append)
    page.on("request", lambda request: request.url.startswith("data:") or requests.append(request.url))
    page.goto(address)
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")

    assert (errors, requests) == ([], [address])
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    drawn = page.evaluate("[...document.images].map(image => image.naturalWidth > 0)")
    assert drawn == [True] * len(list(tmp_path.glob("*.png")))
    assert len(drawn) >= 8
    assert page.locator(".finding").first.bounding_box()["y"] < 700


def test_a_replay_steps_through_pictures_of_the_table(browser, tmp_path):
    results = analyzer.replay("homejinks", 3, name="<script>oops()</script>")
    frames = results.replays[0].frames
    page, errors = browser.new_page(viewport={"width": 375, "height": 700}, offline=True), []
    page.on("pageerror", errors.append)
    page.goto(results.report(tmp_path).as_uri())
    for frame in frames[1:4]:
        page.click("#next")
        assert frame.said[0] in page.inner_text("#stage")
        assert page.locator("#stage svg").count() == 9
    page.keyboard.press("ArrowLeft")
    assert frames[2].heading in page.inner_text("#stage")
    assert errors == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_map_keeps_its_words_within_its_hexes(browser, tmp_path):
    page, errors = browser.new_page(viewport={"width": 375, "height": 700}, offline=True), []
    page.on("pageerror", errors.append)
    page.goto(analyzer.replay(Path(campaign.__file__), 1).report(tmp_path).as_uri())
    page.click("#next")
    assert page.locator("#stage svg").count() == 1
    assert page.locator("#stage .title").count() == 29
    assert "<b>1 war sun</b>" in page.text_content("#stage svg")
    assert page.locator("#stage .passage i").all_inner_texts() == ["Seat 1", "Seat 2"]
    assert page.locator("#stage .area .line").count() == 2
    strays = """[...document.querySelectorAll("#stage text")].filter(text => {
        const hex = text.parentNode.parentNode.firstChild, box = text.getBBox();
        const scale = text.parentNode.transform.baseVal[0].matrix.a;
        return !hex.isPointInFill(new DOMPoint(scale * box.x, scale * (box.y + box.height / 2)));
    }).map(text => text.textContent)"""
    assert (page.evaluate(strays), errors) == ([], [])
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


@pytest.mark.xdist_group("hacan")
def test_a_whole_hacan_replay_is_followed_on_a_phone_and_back_returns_to_its_step(browser, tmp_path, blank_charts):
    results = analyzer.run("hacan", games=5)
    steps, errors = map_steps(results.replays[0]).steps, []
    page = browser.new_page(viewport={"width": 375, "height": 667}, offline=True)
    page.on("pageerror", errors.append)
    page.goto(results.report(tmp_path).as_uri())
    page.click(f"a[href='game-{results.replays[0].game}.html']")
    page.wait_for_selector("#said b")
    seen = """() => ({
        said: [...document.querySelectorAll("#said b, #said .passage span")].map(part => part.textContent),
        marks: ["#stage .changed", "#arrows line", "#hexes > g"].map(mark => document.querySelectorAll(mark).length),
        inView: ["#next", ".map", "#said b"].every(part => {
            const box = document.querySelector(part).getBoundingClientRect();
            return box.top >= 0 && box.bottom <= innerHeight && box.left >= 0 && box.right <= innerWidth;
        }),
    })"""
    for step in steps[1:]:
        page.keyboard.press("ArrowRight")
        marks = [len(step.changes), len(step.arrows), 29]
        assert page.evaluate(seen) == {"said": [f"{step.heading}.", *step.said], "marks": marks, "inView": True}
    assert len(steps) > 100 and " win: " in page.inner_text("#said")

    for button in ("#earlier", "#earlier", "#later", "#next", "#next", "#back"):
        page.click(button)
    there = page.evaluate(seen)
    assert there["said"][0] == [f"{step.heading}." for step in steps if step.turn == steps[-2].turn][1]
    page.click("text=The report")
    page.wait_for_url("**/index.html")
    page.go_back()
    page.wait_for_selector("#said b")
    assert page.evaluate(seen) == there
    page.click("#hexes > g:has-text('Hacan home')")
    assert "Arretze" in page.inner_text("#chosen")
    assert (page.evaluate("document.documentElement.scrollWidth") <= 375, errors) == (True, [])


def test_a_phone_keeps_the_verdicts_in_view_and_the_contents_lead_to_each_part(browser, tmp_path):
    targets = {"seat1_score": "49%..51%", "length": "below 30", "unfinished": "below 1%"}
    results = analyzer.run(
        "homejinks", games=200, sweep={"trios": [3, 4], "sacrifices_per_turn": [1, 2]}, targets=targets
    )
    page = browser.new_page(viewport={"width": 375, "height": 700}, offline=True)
    page.goto(results.report(tmp_path).as_uri())
    ends = page.evaluate("[...document.querySelectorAll('.verdict')].map(cell => cell.getBoundingClientRect().right)")
    assert len(ends) > 8 and max(ends) <= 375
    for link in page.locator("#contents a").all():
        assert page.inner_text(f"{link.get_attribute('href')} h2") == link.inner_text()
    assert page.locator("#replays").bounding_box()["y"] < page.locator("#part-1").bounding_box()["y"]
