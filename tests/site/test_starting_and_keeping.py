"""Releases, bad connections and failing storage, in Chromium."""

import contextlib
import json
import os
import shutil

import pytest

from tests.displays.desktop import eventually
from tests.player import Player
from tests.site.browser import Visitor, serving

NEW = "release-000000000000"
STATE = """navigator.serviceWorker.ready.then(
  (it) => (it.installing ? "installing" : it.waiting ? "waiting" : it.active.state))"""


def update(visitor):
    """Look for a new release, and wait until it has taken over or failed."""

    def is_over():
        if (state := visitor.page.evaluate(STATE)) == "waiting":
            # If a request comes at that moment, Chromium gives the old worker five minutes to stop.
            visitor.devtools.send("ServiceWorker.enable")
            visitor.devtools.send("ServiceWorker.stopAllWorkers")
        return state == "activated"

    visitor.page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
    eventually(is_over, 120)


def publish(site, copy, parts=("index.html", "offline.js", "folder")):
    """Copy these parts of a release that differs only in its name over the site."""
    (old,) = site.glob("release-*")
    for name in parts:
        if name == "folder":
            shutil.copytree(old, copy / NEW)
            shutil.rmtree(copy / old.name)
        else:
            (copy / name).write_bytes((site / name).read_bytes().replace(old.name.encode(), NEW.encode()))
            os.utime(copy / name, (2**31 - 1,) * 2)


def release_after_reload(visitor, twin):
    visitor.page.reload()
    visitor.sees("Resume").type("R").sees_table_of(twin)
    return visitor.page.evaluate("document.querySelector('script[src]').src").split("/")[4]


@pytest.mark.parametrize("mishap", ["cut", "stalled", "page first", "no folder", "half a file"])
def test_a_new_release_takes_over_only_once_it_is_whole(browser, site, tmp_path, mishap):
    copy, twin = shutil.copytree(site, tmp_path / "games"), Player("klondike", 1).type("5F")
    (old,) = site.glob("release-*")
    with contextlib.closing(browser.new_context()) as context:
        with serving(copy) as server:
            server.forbids_caching = True
            visitor = Visitor(context, server.url + "#klondike/1").sees("KLONDIKE").type("5F")
            update(visitor.sees_table_of(twin).has_snapshot())
            early = {"page first": ["index.html"], "no folder": ["index.html", "offline.js"]}
            publish(site, copy, *[early[mishap]] if mishap in early else ())
            server.cuts_python = mishap == "cut"
            if mishap == "half a file":
                (copy / NEW / "python" / "stdlib.bin").write_bytes(b"half")
            if mishap == "stalled":
                server.lets_python_through.clear()
                visitor.page.evaluate("navigator.serviceWorker.ready.then((it) => void it.update())")
                eventually(lambda: f"/games/{NEW}/python/pyodide.asm.bin" in server.asked, 90)
            else:
                update(visitor)
            assert release_after_reload(visitor, twin) == old.name

            shutil.rmtree(copy)
            publish(site, shutil.copytree(site, copy))
            server.cuts_python = False
            server.lets_python_through.set()
            for _ in range(2):  # The first may only join a try that was under way.
                update(visitor)
        assert release_after_reload(visitor, twin) == NEW  # The server has gone.
        visitor.type("/Y").sees("Advice:")
        eventually(lambda: [name[-20:] for name in visitor.page.evaluate("caches.keys()")] == [NEW])


def test_a_start_that_fails_while_a_new_release_takes_over_goes_on_with_that_one(browser, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "games")
    with serving(copy) as server, contextlib.closing(browser.new_context()) as context:
        visitor = Visitor(context, server.url + "#abroad").sees("MAIN MENU").has_snapshot()
        publish(site, copy)
        update(visitor)
        visitor.page.evaluate("machine.terminate(), delete window.screenText, void failToStart()")
        assert NEW in visitor.sees("MAIN MENU").page.evaluate("document.querySelector('script[src]').src")


def test_a_missing_file_gets_a_message(browser, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "games", ignore=shutil.ignore_patterns("pyodide.asm.bin"))
    with serving(copy) as server, contextlib.closing(browser.new_context()) as context:
        page = Visitor(context, server.url).page
        assert "404" in eventually(lambda: page.inner_text("#warning"), 90)


def test_every_file_has_an_ending_that_any_server_knows(site):
    endings = {path.suffix for path in site.rglob("*") if path.is_file()}
    assert endings == {".html", ".js", ".json", ".png", ".txt", ".bin"}


def test_each_copy_of_the_site_is_an_app_of_its_own(visit, server):
    manifest = visit().devtools.send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    assert manifest["manifest"]["id"] == server.url


@pytest.mark.parametrize(
    ("method", "error", "says"),
    [
        ("IDBObjectStore.prototype.put", "QuotaExceededError", "full"),
        ("IDBDatabase.prototype.transaction", "SecurityError", "denies"),
    ],
)
def test_storage_that_fails_gets_a_lasting_warning_and_play_is_saved_later(visit, method, error, says):
    visitor, twin = visit("#patience").sees("MAIN MENU"), Player("klondike", 1).type("5F")
    visitor.page.clock.install()
    visitor.in_worker(
        f"() => {{ self.kept = {method}; {method} = () => {{ throw new DOMException('', '{error}') }} }}",
    )
    visitor.type("U OSQ").sees("Select a Change").type("S").sees("SETUP")
    eventually(lambda: says in visitor.page.inner_text("#warning"))
    assert "Saved" not in visitor.text
    visitor.type("S").sees("only for this visit").follow("klondike/1").sees("KLONDIKE").type("5F")
    visitor.sees_table_of(twin).page.clock.fast_forward(60_000)
    visitor.page.click("#warning")
    assert says in visitor.page.inner_text("#warning")
    visitor.in_worker(f"() => {{ {method} = kept }}")
    visitor.type("N").sees_table_of(twin.type("N"))
    assert visitor.page.inner_text("#warning") == ""
    visit("#klondike/1").sees("Resume").type("R").sees_table_of(twin)


def test_saving_goes_on_after_the_sites_data_is_cleared(visit, server):
    visitor, twin = visit("#klondike/1").sees("KLONDIKE").type("5F"), Player("klondike", 1).type("5F")
    visitor.sees_table_of(twin)
    origin = server.url.rsplit("/", 2)[0]
    visitor.devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    visitor.type("N").sees_table_of(twin.type("N"))
    assert visitor.page.inner_text("#warning") == ""
    visit("#klondike/1").sees("Resume").type("R").sees_table_of(twin)


@pytest.mark.parametrize("is_granted", [True, False])
def test_lasting_storage_is_asked_for_and_without_it_a_backup_is_offered_once(visit, is_granted):
    visitor = visit("#golf/1").sees("GOLF")
    page = visitor.page
    page.evaluate(
        """(isGranted) => {
            window.isAsked = false;
            navigator.storage.persist = async () => (isAsked = true) && isGranted;
            navigator.storage.persisted = async () => isAsked && isGranted;
        }""",
        is_granted,
    )
    offers = []
    for deal in range(2, 7):
        visitor.type("H QY").sees("Your name?").type("<Esc>").sees("Shuffle").pause()
        offers.append(page.get_by_role("button", name="Make a backup").count())
        if offers[-1]:
            with page.expect_download():
                page.get_by_role("button", name="Make a backup").click()
            visitor.sees("Wrote a backup").type("<Enter>")
        visitor.type(f"<F7>{deal}<Enter>").sees(f"Deal {deal}")
    assert (page.evaluate("isAsked"), offers) == (True, [0, 0, not is_granted, 0, 0])
