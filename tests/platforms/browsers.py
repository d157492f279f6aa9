"""The site in real windows of Chromium, Firefox and WebKit: `pytest tests/platforms/browsers.py`.

Beside the tools of `.ci/run`, it needs Debian's firefox-esr, webkit2gtk-driver and xclip. No driver stands in
between: the keys, Back, the file picker, the clipboard and the restart are the browser's own. A script that
is added to the page reports what the screen shows.
"""

import contextlib
import json
import re
import shutil
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from programs.site.building.site import build_site
from tests.displays.desktop import desktop, eventually, running
from tests.player import DATA
from tests.site.browser import serving
from tests.site.test_starting_and_keeping import NEW, publish

PROBE = """<script>
setInterval(async () => {
  let text = "";
  try { text = screenText() } catch {}
  const worker = (await navigator.serviceWorker.getRegistration())?.active;
  const release = document.querySelector("script[src]").src;
  const body = JSON.stringify({ text, release, worker: worker?.state, at: performance.timeOrigin });
  fetch("http://127.0.0.1:PORT/", { method: "POST", mode: "no-cors", body });
}, 100);
</script></body>"""
FIREFOX_PREFERENCES = {
    "browser.shell.checkDefaultBrowser": False,
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "termsofuse.bypassNotification": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.download.alwaysOpenPanel": False,
    "browser.download.panel.shown": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "dom.storageManager.prompt.testing": True,
    "dom.storageManager.prompt.testing.allow": True,
}
KEYS = {"<Enter>": "Return", "<Esc>": "Escape", "<F3>": "F3"}


def command_for(name, home):
    if name == "chromium":
        quiet = ("no-first-run", "disable-background-networking", "disable-component-update", "disable-sync")
        flags = (
            *quiet,
            "no-sandbox",
            "disable-gpu",
            "password-store=basic",
            f"user-data-dir={home / 'profile'}",
        )
        return ["chromium", *(f"--{flag}" for flag in flags)]
    if name == "firefox":
        (home / "profile").mkdir(exist_ok=True)
        lines = (
            f"user_pref({json.dumps(key)}, {json.dumps(value)});"
            for key, value in FIREFOX_PREFERENCES.items()
        )
        (home / "profile" / "user.js").write_text("\n".join(lines))
        return ["firefox-esr", "--no-remote", "--profile", home / "profile"]
    return [next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))]


class _Reports(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.last = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


class Browser:
    def __init__(self, name, home, screen, reports):
        self.name, self.home, self.screen, self._reports = name, home, screen, reports

    @contextlib.contextmanager
    def opened(self, url):
        self._reports.last = {}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with running(
            [*command_for(self.name, self.home), url], env=self.screen.environment, **quiet
        ) as process:
            self.until(lambda report: report)
            self.screen.do("mousemove", 500, 700)
            yield self
            self.screen.do("key", "alt+F4")
            process.wait(30)

    @property
    def report(self):
        return self._reports.last

    def until(self, condition):
        try:
            eventually(lambda: self.report and condition(self.report), 40)
        except AssertionError:
            raise AssertionError(
                f"{self.name} stays at\n{self.report.get('text')}\n{self.report | {'text': ''}}"
            ) from None
        return self

    def sees(self, text):
        return self.until(lambda report: text in report["text"])

    def type(self, keys):
        self.screen.do("key", "--delay", 30, *(KEYS.get(key, key) for key in re.findall(r"<\w+>|\S", keys)))
        return self

    def press(self, chord):
        self.screen.do("key", chord)
        return self

    def go(self, arrow):
        """Back is Left, and Forward is Right. WebKit's window has only buttons for them."""
        if self.name != "webkit":
            return self.press(f"alt+{arrow}")
        window = self.screen.do("getactivewindow")
        self.screen.do("mousemove", "--window", window, {"Left": 20, "Right": 55}[arrow], 20, "click", 1)
        self.screen.do("mousemove", "--window", window, 10, 300, "click", 1)
        return self

    def reload(self):
        before = self.report["at"]
        return self.press("ctrl+r").until(lambda report: report["at"] != before)

    def answer_file_dialog(self, page_window, path):
        eventually(lambda: self.screen.do("getactivewindow") not in (page_window, ""))
        time.sleep(2)
        self.screen.do("key", "ctrl+l", "ctrl+a", "type", str(path))
        time.sleep(1)
        self.screen.do("key", "alt+o")
        eventually(lambda: self.screen.do("getactivewindow") == page_window)


@pytest.fixture(scope="module")
def reports():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Reports) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def site(tmp_path_factory, reports):
    build_site(folder := tmp_path_factory.mktemp("host") / "games")
    page = folder / "index.html"
    page.write_text(page.read_text().replace("</body>", PROBE.replace("PORT", str(reports.server_port))))
    return folder


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def browser(request, home, reports):
    with desktop("1280x900") as screen:
        yield Browser(request.param, home, screen, reports)


def test_play_back_and_a_restart_with_no_server(browser, site):
    with serving(site) as server, browser.opened(server.url + "#patience"):
        browser.sees("MAIN MENU").type("g h").sees("GOLF").go("Left").sees("MAIN MENU")
        browser.go("Right").sees("GOLF").sees(" 16 ").type("h").sees(" 15 ")
        browser.until(lambda report: report.get("worker") == "activated")
    with browser.opened(server.url + "#golf"):
        browser.sees("Resume").type("r").sees(" 15 ").type("h").sees(" 14 ")
        browser.press("slash").type("y").sees("Advice:")


def test_import_export_and_send(browser, site, home):
    scores = DATA / "format-1" / "PATIENCE.BST"
    with serving(site) as server, browser.opened(server.url + "#patience"):
        window = browser.sees("MAIN MENU").screen.do("getactivewindow")
        browser.type("b i").answer_file_dialog(window, scores)
        browser.sees("Add the scores").type("y").sees("Added").type("<Enter> x b").sees("Wrote")
        eventually(
            lambda: [path.read_bytes() for path in home.rglob("PATIENCE.BST")] == [scores.read_bytes()]
        )
        browser.type("<Enter> q g h q y <Esc> <F3>").sees("REVIEW").type("s").sees("link")
        link = eventually(lambda: browser.screen.ask("xclip", "-o", "-selection", "clipboard").decode(), 10)
        assert re.fullmatch(re.escape(server.url) + r"#golf/\d+/H", link)


@pytest.mark.parametrize("mishap", ["cut", "stalled"])
def test_a_broken_download_of_a_release_leaves_the_last_one_working(browser, site, tmp_path, mishap):
    copy = shutil.copytree(site, tmp_path / "games")
    with serving(copy) as server, browser.opened(server.url + "#abroad"):
        server.forbids_caching = True
        browser.sees("MAIN MENU").until(lambda report: report.get("worker") == "activated")
        publish(site, copy)
        server.cuts_python = mishap == "cut"
        if mishap == "stalled":
            server.lets_python_through.clear()
        browser.reload().sees("MAIN MENU")
        eventually(lambda: f"/games/{NEW}/python/pyodide.asm.bin" in server.asked)
        assert NEW not in browser.reload().sees("MAIN MENU").report["release"]
        server.cuts_python = False
        server.lets_python_through.set()
        eventually(lambda: NEW in browser.reload().sees("MAIN MENU").report["release"], 120)
    with browser.opened(server.url + "#abroad"):
        assert NEW in browser.sees("MAIN MENU").report["release"]
