"""The built site, in a real browser."""

import contextlib
import io
import json
import shutil
from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pygame
import pytest

from programs.games.menus import GAMES
from programs.play.daily_deals import daily_deal
from programs.records.calendar import day_of
from tests.displays.desktop import eventually
from tests.files.old_files import old_file
from tests.player import DATA, WINS, Player, run
from tests.site.browser import Visitor, launch, store_files
from vga import parse_keys, to_png

GOLF = WINS["golf"]
ENDLESS_VEGAS = """
started.then(({ python }) => python.runPython(`
from programs.solver.games.vegas import search as vegas
def search(game, position, budget):
    while True:
        budget.check()
vegas.SEARCH = search
`));
"""
"""For the solver's worker. A hard deal would not do, since a faster machine or solver may decide it."""


def downloaded(visitor, keys):
    with visitor.page.expect_download() as download:
        visitor.type(keys).sees("Wrote ")
    return download.value.path().read_bytes()


def test_the_prompt_comes_before_python_and_what_is_typed_early_is_kept(visit, server):
    server.lets_python_through.clear()
    visitor = visit()
    before = pygame.image.tobytes(visitor.picture(), "RGB")
    assert any(before)
    with pytest.raises(Exception, match="No program"):
        visitor.page.evaluate("screenText()")
    visitor.enter("cls").enter("Patience klondike --deal 1").type("5F")
    server.lets_python_through.set()
    visitor.sees_table_of(Player("klondike", 1).type("5F"))


def middles(pixels, cells, native):
    """Along one axis, the pixel at the middle of each of the VGA card's."""
    edges = [pixels * cell // cells for cell in range(cells + 1)]
    return [
        int(start + (n + 0.5) * (end - start) / native)
        for start, end in pairwise(edges)
        for n in range(native)
    ]


@pytest.mark.parametrize("ratio", [1.25, 2])
def test_the_pixels_are_the_windows_and_the_text_is_the_dumps(browser, server, ratio):
    # A real pixel ratio. An emulated one lays the page out in other pixels than it paints.
    flags = f"--force-device-scale-factor={ratio}", "--window-size=1503,1101"
    with contextlib.closing(launch(browser.browser_type, *flags)) as monitor:
        visitor = Visitor(monitor.new_context(no_viewport=True), server.url)
        visitor.enter("ABROAD").sees("MAIN MENU").type("U").sees("Presets")
        assert visitor.text == run("ABROAD", "--keys", "U", "--dump", "text").stdout
        seen, box = visitor.picture(), visitor.page.locator("canvas").bounding_box()
        shot = pygame.image.load(io.BytesIO(visitor.page.screenshot()))
    wanted, (width, height) = (
        pygame.image.load(io.BytesIO(to_png(Player("ABROAD").type("U").frame))),
        seen.get_size(),
    )
    assert width / height == pytest.approx(4 / 3, abs=0.002)
    sampled = bytes(
        level
        for y in middles(height, 25, 16)
        for x in middles(width, 80, 9)
        for level in seen.get_at((x, y))[:3]
    )
    assert sampled == pygame.image.tobytes(wanted, "RGB")
    on_monitor = shot.subsurface(round(ratio * box["x"]), round(ratio * box["y"]), width, height)
    assert pygame.image.tobytes(on_monitor, "RGB") == pygame.image.tobytes(seen, "RGB")


def test_the_picture_comes_back_after_a_reset_of_the_graphics_card(visit):
    visitor = visit().enter("ABROAD").sees("MAIN MENU")
    before = pygame.image.tobytes(visitor.picture(), "RGB")
    canvas = visitor.page.locator("canvas")
    canvas.evaluate("canvas => canvas.getContext('2d').reset()")
    assert pygame.image.tobytes(visitor.picture(), "RGB") != before
    canvas.dispatch_event("contextrestored")
    assert pygame.image.tobytes(visitor.picture(), "RGB") == before


def test_each_game_can_be_won(visit, server):
    visitor, requests = visit(), []
    visitor.page.context.on("request", lambda request: requests.append(request.url))
    for game, case in WINS.items():
        visitor.open_deal(game, case["deal"])
        visitor.type(case["keys"]).sees("You Have Won!")
    assert len(WINS) == 20
    assert all(url.removeprefix("blob:").startswith("http://127.0.0.1:") for url in requests)


def test_function_keys_and_tab_reach_the_game_and_the_browser_keeps_ctrl_and_alt(visit):
    visitor = visit("#klondike/1").sees("KLONDIKE")
    visitor.page.evaluate(
        "left = []; addEventListener('keydown', e => e.defaultPrevented || left.push(e.key))"
    )
    for key in ("Control+n", "Alt+q", "F1", "Escape", "F5", "F10", "F12", "Tab"):
        visitor.page.keyboard.press(key)
    assert visitor.page.evaluate("left") == ["Control", "n", "Alt", "q", "F12"]
    visitor.sees("EXTRAS").type("K").sees("MAIN MENU").page.keyboard.press("F5")
    assert visitor.page.evaluate("left.at(-1)") == "F5"


def test_the_buttons_copy_the_link_and_fill_the_screen_and_leave_enter_to_the_game(visit, server):
    visitor = visit(permissions=["clipboard-read", "clipboard-write"]).open_deal("klondike", 617)
    page = visitor.page
    page.click("#copy-link")
    eventually(lambda: page.inner_text("#notice") == "The link is copied.")
    assert page.evaluate("navigator.clipboard.readText()") == f"{server.url}#klondike/617"
    page.click("#full-screen")
    page.wait_for_function("document.fullscreenElement")
    visitor.type("<F7>5<Enter>").sees("Deal 5 ")
    page.click("#full-screen")
    page.wait_for_function("!document.fullscreenElement")


def test_a_move_sounds_the_speaker(visit):
    visitor = visit().open_deal("klondike", 1)
    visitor.page.evaluate("() => { OscillatorNode.prototype.stop = function () { window.wave = this.type } }")
    # The first key only wakes the speaker, which takes a moment.
    assert eventually(lambda: visitor.type("N").page.evaluate("window.wave")) == "square"


def test_a_game_and_the_setup_survive_a_reload_and_a_closed_tab(visit):
    visitor, twin = visit(), Player("PATIENCE", 1).type("UPM S Q K 5F N")
    visitor.enter("PATIENCE --deal 1").type("UPM S Q K 5F N").sees_table_of(twin).is_at("#klondike/1")
    visitor.page.reload()
    visitor.sees("Resume").type("R").sees_table_of(twin).page.close()
    visit().enter("PATIENCE").type("KR").sees_table_of(twin).type("4").sees("╔═══╗")


def test_two_tabs_lose_nothing_and_count_nothing_twice(visit):
    link, keys = f"#golf/{GOLF['deal']}", [key.name for key in parse_keys(GOLF["keys"])]
    first = visit(link).sees("GOLF").type("".join(keys[:-1]))
    first.sees_table_of(Player("golf", GOLF["deal"]).type("".join(keys[:-1])))
    second = visit(link).sees("Resume").type("R").sees(lambda text: "Resume" not in text)
    first.type(keys[-1]).sees("Your name?").type("Ann<Enter>").sees("Shuffle")
    error = (
        "1" if keys[-1] != "1" else "2"
    )  # Without it, this ending would be the quicker, and so the better.
    second.type(error + keys[-1]).sees("Won").sees("Shuffle")
    for visitor, name in ((first, "Bob"), (second, "Cy")):
        visitor.type("P").type("".join(keys)).sees("Your name?").type(name)
    for visitor in (first, second):
        visitor.type("<Enter>")
    for visitor in (first, second):
        visitor.sees("Shuffle")
    entries = json.loads(downloaded(first, "Q BXJ"))["entries"]
    assert sorted(entry["name"] for entry in entries) == ["Ann", "Bob", "Cy"]


def test_the_storage_of_the_first_release_is_taken_into_the_journal_once(browser, server, tmp_path):
    folder = shutil.copytree(DATA / "before-the-journal", tmp_path / "files")
    twin = Player("PATIENCE", folder=folder).type("<F8>")
    with contextlib.closing(browser.new_context()) as context:
        store_files(context, server.url, DATA / "before-the-journal")
        tabs = [Visitor(context, server.url).enter("PATIENCE") for _ in range(2)]
        for tab in tabs:
            tab.sees("MAIN MENU").type("<F8>")
        for tab in tabs:
            tab.sees_table_of(twin)
        tabs[0].page.reload()
        tabs[0].sees_table_of(twin).type("G").sees("6 of 6")


def test_the_storage_of_release_2_0_opens_whole(browser, server):
    with contextlib.closing(browser.new_context()) as context:
        store_files(context, server.url, DATA / "site-2.0")
        visitor = (
            Visitor(context, f"{server.url}#klondike/1").sees("unfinished game").type("R").sees("Score 1")
        )
        visitor.type("<F8>").sees("played 1, and won 1")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_day_is_the_date_in_the_browsers_time_zone(browser, server, zone):
    """At any moment, one of the two has another date than Greenwich."""
    today = datetime.now(ZoneInfo(zone)).date()
    with contextlib.closing(browser.new_context(timezone_id=zone)) as context:
        visitor = Visitor(context, server.url).enter("PATIENCE golf --today")
        visitor.sees(f"Deal {daily_deal(GAMES['golf'](), day_of(today)).number}, daily")


def test_scores_come_in_by_picker_and_by_drop_and_go_out_as_on_the_desktop(visit, tmp_path):
    ours, classic = DATA / "format-1" / "PATIENCE.BST", tmp_path / "OLD.BST"
    classic.write_bytes(old_file(1, "PATIENCE", 100)[1])
    visitor = visit().enter("PATIENCE").sees("MAIN MENU")
    with visitor.page.expect_file_chooser() as picker:
        visitor.type("BI")
    picker.value.set_files(ours)
    visitor.sees("Add the scores").type("Y").sees("Added").type("<Enter>")
    visitor.page.evaluate(
        """bytes => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "OLD.BST"));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        list(classic.read_bytes()),
    )
    visitor.sees("Add the scores in OLD.BST").type("Y Y").sees("Added").type("<Enter>")
    for arguments in (("--import", ours), ("--import", classic), ("--export", tmp_path / "all.bst")):
        assert run("PATIENCE", "--dir", tmp_path / "desktop", *arguments).returncode == 0
    assert downloaded(visitor, "XB") == (tmp_path / "all.bst").read_bytes()


def test_keys_stay_live_while_the_solver_thinks_and_esc_stops_it(visit, site):
    visitor = visit(service_workers="block")
    script = next(site.rglob("workers/solver.js")).read_text() + ENDLESS_VEGAS
    visitor.page.route(
        "**/solver.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    visitor.follow("klondike/1").sees("KLONDIKE").type("/Y").sees("Advice:")
    solver = next(worker for worker in visitor.page.workers if "solver" in worker.url)
    solver.evaluate(
        """() => {
            const { send } = XMLHttpRequest.prototype;
            self.looks = [];
            XMLHttpRequest.prototype.send = function () {
                looks.push("stop");
                send.call(this);
                looks[looks.length - 1] = "go";
            };
        }"""
    )
    visitor.follow("vegas/1").sees("VEGAS").type("<F3>Y").sees("Thinking").type("3").sees("From:3")
    visitor.page.wait_for_timeout(1000)
    visitor.type("<Esc>").sees("Stopped")
    looks = solver.evaluate("looks")  # it answers only once the search is over
    assert "go" in looks[: looks.index("stop", 1)]


def test_the_first_control_gives_a_screen_reader_the_game_in_words(visit):
    visitor = visit()
    page = visitor.type("<Tab>").page
    assert "screen reader" in page.evaluate("document.activeElement.ariaLabel")
    visitor.type("<Enter>").enter(f"patience golf --deal {GOLF['deal']}")
    for line in (*"".join(GOLF["keys"].split()), "<b>Ann"):
        visitor.enter(line)
    log = page.get_by_role("log")
    eventually(lambda: "<b>Ann" in log.inner_text().partition("> <b>Ann")[2])
    assert log.locator("b").count() == 0


def test_two_tabs_lead_from_a_game_to_the_words_and_they_stay_on(visit):
    visitor = visit("#golf/2").sees("GOLF").type("H<Tab>").sees("EXTRAS").type("<Tab>")
    log = visitor.sees(lambda text: "EXTRAS" not in text).type("<Enter>").page.get_by_role("log")
    eventually(lambda: "Golf, deal 2" in log.inner_text())
    assert visitor.page.get_attribute("#line", "autocorrect") == "off"
    visitor.page.reload()
    eventually(lambda: "Unfinished game of Golf" in log.inner_text(), 90)
    visitor.enter("resume").follow("nestor/7")
    eventually(lambda: "Nestor, deal 7" in log.inner_text())
    visitor.page.click("#front")
    visitor.sees("NESTOR").page.reload()
    visitor.sees("NESTOR")


def test_the_help_speaks_of_the_site_and_the_licences_are_linked(visit):
    visitor = visit("#patience").sees("MAIN MENU").type("?").sees("the page's own buttons")
    assert "Alt+Enter" not in visitor.text
    link = visitor.page.get_by_role("link", name="Licences").evaluate("link => link.href")
    text = visitor.page.request.get(link).text()
    for words in ("MIT License", "Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "ISC"):
        assert words in text


def test_a_backup_moves_everything_to_another_browser(visit, browser, server, tmp_path):
    visitor = visit("#golf/1").sees("GOLF").type("H QY Ann<Enter> P H").sees("16")
    with visitor.page.expect_download() as download:
        visitor.page.click("#backup")
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)
    with contextlib.closing(browser.new_context()) as context:
        other = Visitor(context, server.url).enter("ABROAD").sees("MAIN MENU")
        with other.page.expect_file_chooser() as picker:
            other.page.click("#import")
        picker.value.set_files([backup, DATA / "format-1" / "ABROAD.BST"])
        other.sees("ABROAD.BST").type("Y<Enter>").sees("PATIENCE.ZIP").type("Y").sees("1 unfinished game")
        other.type("<Enter> Q").sees(lambda text: not text).is_at("")
        other.type("pat<Tab><Space>golf<Enter>").sees("Resume")


def test_a_review_is_judged_as_on_the_desktop(visit):
    keys = "H" * 17
    visit(f"#golf/1/{keys}").sees("at the deal").type("MY").sees_table_of(
        Player("golf", 1, "--replay", keys).type("MY")
    )
