"""A return visit, which starts from a snapshot and shows the last screen meanwhile."""

import contextlib
import re
import shutil
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.displays.desktop import eventually
from tests.player import DATA, Player
from tests.site.browser import PHONE, SNAPSHOT, Visitor, serving

HOLD_BACK = """
const { addEventListener } = Worker.prototype;
Worker.prototype.addEventListener = function (type, listener) {
  const released = new Promise((resolve) => (window.release = resolve));
  addEventListener.call(this, type, (event) => released.then(() => listener(event)));
};
"""
"""The page hears nothing of Python until the test lets it."""
REWRITE = f"""async ([part, how]) => {{
  const cache = await caches.open((await caches.keys())[0]), url = {SNAPSHOT} + part;
  const kept = await cache.match(url);
  const bytes = new Uint8Array(await kept.arrayBuffer());
  if (how === "lost") return cache.delete(url);
  if (how === "changed") bytes[bytes.length >> 1] ^= 1;
  const body = how === "cut" ? bytes.subarray(0, 4000) : bytes;
  await cache.put(url, new Response(body, {{ headers: kept.headers }}));
}}"""


def is_from_snapshot(visitor):
    return not visitor.in_worker(
        "performance.getEntriesByType('resource').some(({ name }) => /stdlib/.test(name))"
    )


def test_each_visit_and_tab_has_its_own_shuffles_and_ids_and_the_solver_answers(visit):
    first = visit("#patience").sees("MAIN MENU").has_snapshot()
    tabs = [visit("#patience").sees("MAIN MENU").type("G").sees("Deal") for _ in range(3)]
    assert [is_from_snapshot(tab) for tab in (first, *tabs)] == [False, True, True, True]
    assert len({re.search(r"Deal \d+", tab.text)[0] for tab in tabs}) == 3
    for tab in tabs:
        tab.type("H").sees("φ")
    first.type("G").sees("and 2 more").type("R/Y").sees("Advice:")


def test_what_is_loaded_late_is_there_too(visit):
    visit().has_snapshot()
    visitor = visit("#golf/2").sees("GOLF").type("?").sees("Objective").type("Q H QY").sees("Your name?")
    visitor.page.keyboard.insert_text("Łucja")
    visitor.sees("Lucja").type("<Enter><F3>").sees("REVIEW")
    with visitor.page.expect_download() as download:
        visitor.page.click("#backup")
    assert download.value.path().read_bytes().startswith(b"PK")
    assert (is_from_snapshot(visitor), visitor.page.inner_text("#warning")) == (True, "")


def test_the_time_zone_and_the_date_are_read_afresh(visit, server):
    visit().has_snapshot()
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        visitor = visit("manifest.json")
        visitor.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        visitor.page.goto(server.url + "#patience")
        dates = [datetime.now(ZoneInfo(zone))]
        visitor.sees("MAIN MENU").type("<F2>").sees("Next deal")
        dates.append(datetime.now(ZoneInfo(zone)))
        minutes = [24 * 60 - 60 * date.hour - date.minute for date in dates]
        count, unit = re.search(r"Next deal in (\d+) (h|m)", visitor.text).groups()
        assert min(abs(int(count) * (60 if unit == "h" else 1) - each) for each in minutes) <= 31
        assert is_from_snapshot(visitor)
        visitor.page.close()


def test_nothing_that_is_kept_holds_a_record(visit):
    visitor = visit("#golf/2").sees("GOLF").type("H QY Zebedee<Enter>").sees("Shuffle")
    visitor.page.evaluate(
        f"caches.keys().then(async ([name]) => (await caches.open(name))?.delete({SNAPSHOT} + 'memory'))"
    )
    visitor.page.reload()
    visitor.sees("Shuffle").type("QBG").sees("Zebedee").has_snapshot().page.reload()
    texts = f"Promise.all(['memory', 'files'].map(async (p) => (await caches.match({SNAPSHOT} + p)).text()))"
    found = visitor.page.evaluate(
        f"{texts}.then((all) => ['Zebedee', 'Beleaguered'].map((word) => all.join().includes(word)))"
    )
    assert found == [False, True]
    assert "lastScreen" not in visitor.page.evaluate("Object.keys(localStorage).join()")


@pytest.mark.parametrize(
    "damage",
    [("memory", "changed"), ("memory", "cut"), ("wasm", "cut"), ("files", "cut"), ("files", "lost")],
    ids=" ".join,
)
def test_a_damaged_snapshot_is_thrown_away_and_made_again(visit, damage):
    visitor = visit("#klondike/1").sees("KLONDIKE").type("5F").sees("Moves 1").has_snapshot()
    visitor.page.evaluate(REWRITE, damage)
    visitor.page.reload()
    visitor.sees("Resume").type("R").sees_table_of(Player("klondike", 1).type("5F"))
    assert (is_from_snapshot(visitor), visitor.page.inner_text("#warning")) == (False, "")
    visitor.has_snapshot().page.reload()
    assert is_from_snapshot(visitor.sees("Resume"))


def test_the_last_screen_shows_at_once_and_a_tap_on_it_plays_nothing(visit):
    visitor = visit("#golf/2", **PHONE).sees("GOLF")
    twin = Player("golf", 2, size=visitor.size)
    visitor.sees_table_of(twin).page.wait_for_timeout(500)
    before, hand = visitor.picture(), visitor.point_of(twin.find("Hand"))
    visitor.page.add_init_script(HOLD_BACK)
    visitor.page.reload()
    upper = (0, 0, before.get_width(), before.get_height() * 3 // 4)
    assert (
        visitor.picture().subsurface(upper).copy().get_buffer().raw
        == before.subsurface(upper).copy().get_buffer().raw
    )
    visitor.page.touchscreen.tap(*hand)
    visitor.page.evaluate("release()")
    visitor.sees("GOLF").type("?").sees("HELP").type("Q").sees_table_of(twin)


@pytest.mark.parametrize(
    ("where", "script"),
    [
        ("index.html", "<script>delete window.WebAssembly</script>"),
        (
            "python.js",
            "WebAssembly.instantiateStreaming = async () => { throw new WebAssembly.CompileError('') };",
        ),
    ],
)
def test_a_browser_that_is_too_old_is_told_so(browser, site, tmp_path, where, script):
    (path,) = shutil.copytree(site, tmp_path / "games").rglob(where)
    path.write_text(script + path.read_text(encoding="utf-8"), encoding="utf-8")
    with serving(tmp_path / "games") as server, contextlib.closing(browser.new_context()) as context:
        page = Visitor(context, server.url).page
        assert "too old" in eventually(lambda: page.inner_text("#warning"), 90)
        assert not page.is_visible("canvas")  # It would go on saying that Python is loading.


def test_under_the_first_releases_worker_a_download_that_is_cut_off_leaves_that_release_playing(
    browser, site, tmp_path
):
    folder = tmp_path / "games"
    (folder / "release-000000000001").mkdir(parents=True)
    (folder / "release-000000000001" / "main.js").write_text("document.title = 'The first release'")
    (folder / "index.html").write_text('<script type="module" src="release-000000000001/main.js"></script>')
    (folder / "manifest.json").write_text("{}")
    worker = (DATA / "first-offline.js").read_text(encoding="utf-8")
    (folder / "offline.js").write_text(
        worker.replace("$RELEASE", "release-000000000001").replace("$FILES", "main.js")
    )
    with serving(folder) as server, contextlib.closing(browser.new_context()) as context:
        server.forbids_caching = server.cuts_python = True
        page = Visitor(context, server.url).page
        page.evaluate(
            "navigator.serviceWorker.register('offline.js'), navigator.serviceWorker.ready.then(() => 0)"
        )
        shutil.rmtree(folder)
        shutil.copytree(site, folder)
        page.reload()
        page.wait_for_function("document.title === 'The first release'", timeout=90_000)
        server.cuts_python = False
        Visitor(context, server.url + "#golf/1").sees("GOLF")


def test_a_connection_that_the_browser_drops_is_made_again(visit):
    visitor = visit("#klondike/1").sees("KLONDIKE")
    visitor.in_worker("""() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException("", "UnknownError");
      };
    }""")
    visitor.type("5F").sees("Moves 1")
    assert visitor.page.inner_text("#warning") == ""
    visit("#klondike/1").sees("Resume").type("R").sees("Moves 1")


def test_a_frame_is_shown_even_if_the_history_refuses_it(visit):
    visitor = visit("#patience").sees("MAIN MENU")
    visitor.page.evaluate(
        "() => { history.pushState = () => { throw new DOMException('', 'SecurityError') } }"
    )
    assert "Objective" in visitor.type("K").sees("KLONDIKE").type("?").sees("HELP").text


def test_the_speaker_rests_and_sounds_again(visit):
    visitor = visit("#klondike/1").sees("KLONDIKE")
    page = visitor.page
    page.evaluate(
        "() => { AudioContext = class extends AudioContext { constructor() { super(); self.audio = this } } }"
    )
    for _ in range(2):
        eventually(lambda: visitor.type("N").page.evaluate("audio.state") == "running")
        page.wait_for_function("audio.state === 'suspended'", polling=200)


def test_an_app_on_the_home_screen_of_ios_says_once_that_its_records_are_apart(browser, server):
    with contextlib.closing(browser.new_context()) as context:
        context.add_init_script("navigator.standalone = true")
        notices = [
            Visitor(context, server.url + "#golf/1").sees("GOLF").page.inner_text("#notice") for _ in range(2)
        ]
    assert ("apart from Safari's" in notices[0], notices[1]) == (True, "")
