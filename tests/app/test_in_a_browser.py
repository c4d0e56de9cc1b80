"""The app's four parts in Chromium, each from an empty folder."""

import json
import re
import shlex

from playwright.sync_api import expect

from analyzer.scenario.sources import shipped_folder

PIG = (shipped_folder() / "pig-dice.yaml").read_text("utf-8").replace("[perfect, perfect]", "greedy\ngames: 20k")
HOSTILE = "<img src=x onerror=oops()>"


def opened(page, served, text=PIG, name="mine.yaml"):
    (served.folder / name).write_bytes(text.encode())
    page.reload()
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#problems")).to_contain_text("No mistakes found.")
    return served.folder / name


def text_in(page):
    return page.evaluate("import('./file.js').then(({file}) => file.text)")


def type_at_the_end(page, text):
    page.locator(".cm-content").focus()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def tab_to(page, selector):
    """As someone without a mouse would."""
    for _ in range(120):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        if page.evaluate("document.activeElement.matches('.cm-content')"):
            page.keyboard.press("Escape")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def press(page, selector):
    page.wait_for_selector(selector)
    tab_to(page, selector)
    page.keyboard.press("Enter")


def test_start_rolls_dice_and_makes_a_starter_of_a_dropped_sheet(page, served):
    page.fill("#formula", "2d6")
    expect(page.locator("#odds h3")).to_have_text("2d6: 7 on average")
    assert page.locator("#odds rect title").all_text_contents()[5] == "7: 16.67%"
    page.fill("#formula", "2d6 +")
    expect(page.locator("#odds .error")).to_contain_text("Fix:")

    page.evaluate("localStorage.setItem('live', false)")
    page.reload()
    page.wait_for_selector("#folder:has-text('no scenario yet')")
    sheet = f"Name,Qty,Cost,VP\n{HOSTILE},4,1,1\nKnight,4,3,2\nDragon,2,6,5\n"
    drop = """sheet => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([sheet], "my cards.csv"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(drop, sheet)
    expect(page.locator("#problems")).to_contain_text("Read 3 kinds of card, 10 cards in all.")
    assert (served.folder / "my cards.csv").read_text() == sheet

    page.click("[data-view=grid]")
    assert page.locator("#cards tbody th").all_inner_texts() == [HOSTILE, "Knight", "Dragon"]
    page.get_by_label("Knight: Cost").fill("4")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("7")
    expect(page.locator("#trial-changes")).to_have_text("cards.knight.cost = 4; cards.dragon.cost = 7")
    page.click("#keep")
    expect(page.locator("#trial")).to_be_hidden()
    page.click("#save")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert "\ncards.knight.cost: 4\n" in (served.folder / "my cards.yaml").read_text()
    assert (served.folder / "my cards.csv").read_text() == sheet


def test_edit_marks_a_problem_completes_a_name_and_keeps_a_trial(page, served):
    file = opened(page, served, "# Mine.\r\ngame: homejinks\r\ngames: 20k\r\nrules:\r\n  trios: 3  # as sold\r\n")
    expect(page.locator("#glance .status")).to_contain_text("20,000 games")
    type_at_the_end(page, "  attack: sise")
    expect(page.locator(".cm-lintRange-error")).to_have_text("attack: sise")
    expect(page.locator("#problems")).to_contain_text(re.compile("Line 6: .*did you mean size", re.DOTALL))
    for _ in "attack: sise":
        page.keyboard.press("Backspace")
    for typed, offered in (("atta", "attack"), ("size_a", "size_and_pips")):
        page.keyboard.type(typed)
        expect(page.locator(".cm-tooltip-autocomplete [aria-selected]")).to_have_text(offered)
        page.locator(".cm-tooltip-autocomplete [aria-selected]").click()
    expect(page.locator("#problems")).to_contain_text("No mistakes found.")

    press(page, "[data-view=sliders]")
    tab_to(page, "[data-key=trios] [type=range]")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#glance .finding").first).to_contain_text("“trios=4”")
    assert "trios: 3" in text_in(page)
    press(page, "#keep")
    expect(page.locator("#trial")).to_be_hidden()
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert file.read_bytes().endswith(b"rules:\r\n  trios: 4  # as sold\r\n  attack: size_and_pips")
    assert file.read_bytes().startswith(b"# Mine.\r\n")


def test_no_text_is_lost_to_a_reload_or_to_another_program(page, served):
    file = opened(page, served)
    file.write_text(theirs := f"{PIG}# by another program\n")
    expect(page.locator(".cm-content")).to_contain_text("by another program")

    type_at_the_end(page, "# mine")
    page.reload()
    expect(page.locator("#saved")).to_have_text("Not saved")
    assert text_in(page) == f"{theirs}# mine"

    file.write_text(later := f"{PIG}# later\n")
    expect(page.locator("#conflict pre")).to_contain_text("# later")
    page.click("#save")
    page.reload()
    expect(page.locator("#conflict")).to_be_visible()
    assert (file.read_text(), text_in(page)) == (later, f"{theirs}# mine")
    page.click("#keep-mine")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert file.read_text() == f"{theirs}# mine"

    file.unlink()
    expect(page.locator("#conflict")).to_contain_text("deleted")
    page.click("#keep-mine")
    expect(page.locator("#conflict")).to_be_hidden()
    assert file.read_text() == f"{theirs}# mine"


def test_ask_sharpens_stops_lists_and_saves_a_report(page, served, desk, monkeypatch):
    opened(page, served, PIG.replace("Pig to 30, played perfectly", HOSTILE))
    press(page, "nav [href='#ask']")
    tab_to(page, "[name=games]")
    page.keyboard.type("1e11\n")
    first = page.locator("#answer .so-far").inner_text()
    expect(page.locator("#answer .so-far")).not_to_have_text(first)
    page.reload()  # the run goes on, and is found again
    press(page, "#answer .status[data-state=running] button")
    report = page.frame_locator("iframe")
    expect(report.locator(".finding").first).to_contain_text("Stopped early.")
    expect(report.locator("h1")).to_have_text(HOSTILE)

    page.select_option("#study", "sweep")
    for field, typed in {"key1": "hold_at", "values1": "10,20", "games": "3000"}.items():
        page.fill(f"[name={field}]", typed)
    page.keyboard.press("Enter")
    expect(page.locator("#runs li")).to_have_text([re.compile("^sweep: mine.yaml"), re.compile("^run: .*stopped")])
    press(page, "#save-report")
    expect(page.locator("#run-tools")).to_contain_text("Saved as reports/mine-sweep/index.html")
    saved = json.loads((served.folder / "reports/mine-sweep/results.json").read_bytes())
    monkeypatch.chdir(served.folder)
    repeated = desk.command(*shlex.split(page.inner_text("#run-tools .command"))[1:], "--json", "--no-report")
    assert json.loads(repeated.stdout)["results"] == saved["results"]
    assert [cell["games"] for cell in saved["results"]] == [3000] * 3

    page.locator("#runs button").nth(1).click()
    report.locator("#replays a").first.click()
    expect(report.locator("#stage")).to_contain_text("Set-up")


def test_play_by_keyboard_with_advice_and_undo_and_no_sight_of_the_rivals_card(page, served):
    page.evaluate("localStorage.setItem('live', false)")
    page.reload()
    press(page, "[data-name=kuhn-poker] button")
    expect(page.locator("#problems")).to_contain_text("No mistakes found.")
    press(page, "nav [href='#play']")
    page.select_option("#bot", "honest")
    page.fill("#deal", "2")
    page.keyboard.press("Enter")
    expect(page.locator("#options button")).to_have_count(2)
    mine, theirs = page.locator("#table .area.side0").inner_text(), page.locator("#table .area.side1").inner_text()
    assert re.search("(?i)jack|queen|king", mine) and not re.search("(?i)jack|queen|king", theirs)
    assert "Seat 2 draws a card." in page.text_content("#story")

    options = page.locator("#options button").all_inner_texts()
    press(page, "#advise")
    expect(page.locator("#options .advised")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#undo")).to_be_enabled()
    story = page.text_content("#story")
    page.reload()
    expect(page.locator("#story")).to_have_text(story)
    press(page, "#undo")
    expect(page.locator("#undo")).to_be_disabled()
    assert page.locator("#options button").all_inner_texts() == options
    page.click("#options button:has-text('bet')")
    expect(page.locator("#prompt")).to_contain_text("The game is over")
