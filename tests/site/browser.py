"""The built site on a server of our own, and a visitor to it in Chromium."""

import contextlib
import io
import shutil
import threading
from base64 import b64decode, b64encode
from functools import cached_property, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pygame
from playwright.sync_api import sync_playwright

from programs.screens.mouse import DOUBLE_CLICK_SECONDS
from tests.displays.desktop import eventually
from vga import WIDE, Key, Size, parse_keys

TOOLS = ("chromium", "npm", "node")
MONITOR = {"viewport": {"width": 1600, "height": 1080}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
_PLAYWRIGHT_NAMES = {"Esc": "Escape", **{name: f"Arrow{name}" for name in ("Up", "Down", "Left", "Right")}}
SNAPSHOT = "document.querySelector('script[src]').src.replace(/programs.*/, 'snapshot/')"
_SCREEN_TEXT = "(() => { try { return screenText() } catch { return '' } })()"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with contextlib.suppress(ConnectionError):
            super().do_GET()

    def copyfile(self, source, output):
        """Python's own download can be stalled half way, and then cut."""
        if self.path.endswith("pyodide.asm.bin"):
            output.write(source.read(1_000_000))
            self.server.lets_python_through.wait()
            if self.server.cuts_python:
                return
        super().copyfile(source, output)

    def end_headers(self):
        if self.server.forbids_caching:
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder, port=0):
    """The site is at a sub-path, and gets no special header."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=folder.parent)) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        server.asked, server.lets_python_through = [], threading.Event()
        server.lets_python_through.set()
        server.cuts_python = server.forbids_caching = False
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.lets_python_through.set()
            server.shutdown()


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright, contextlib.closing(launch(playwright.chromium)) as browser:
        yield browser


def launch(browser_type, *flags):
    return browser_type.launch(executable_path=shutil.which("chromium"), args=flags)


@contextlib.contextmanager
def new_profile(browser, probe, device=MONITOR):
    """The probe is a script that runs first in each page."""
    with contextlib.closing(browser.new_context(**device)) as context:
        context.add_init_script(probe)
        yield context


_STORE = """async (files) => {
  const opening = indexedDB.open("patience-1993", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("files", "readwrite");
  const store = transaction.objectStore("files");
  for (const [name, text] of files) store.put(Uint8Array.from(atob(text), (c) => c.charCodeAt(0)), name);
  store.put(Math.random(), "");
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""


def store_files(context, url, folder):
    """Put a folder's files into the site's storage, in the form that its first release gave them."""
    files = [(path.name, b64encode(path.read_bytes()).decode()) for path in folder.glob("[A-Z]*")]
    with contextlib.closing(context.new_page()) as page:
        page.goto(url + "manifest.json")
        page.evaluate(_STORE, files)


class Visitor:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.faults = []
        self.page.on("pageerror", self.faults.append)
        self.page.goto(url)

    @property
    def text(self):
        return self.page.evaluate(_SCREEN_TEXT)

    @property
    def size(self):
        """At the prompt, this is only good for a tap at the top left."""
        lines = self.text.splitlines()
        return Size(len(lines[0]), len(lines)) if lines else WIDE

    def sees(self, wanted):
        try:
            eventually(lambda: wanted(self.text) if callable(wanted) else wanted in self.text, 90)
        except AssertionError:
            notice = self.page.inner_text("#warning")
            raise AssertionError(f"never saw {wanted!r}: {notice} {self.faults}\n{self.text}") from None
        return self

    def sees_table_of(self, twin):
        rows = twin.app.mode.body.bottom
        return self.sees(lambda text: text.splitlines()[:rows] == twin.lines[:rows])

    def enter(self, line):
        self.page.keyboard.type(line + "\n")
        return self

    def type(self, keys):
        for key in parse_keys(keys):
            assert isinstance(key, Key)
            self.page.keyboard.press(_PLAYWRIGHT_NAMES.get(key.name, key.name))
        return self

    def follow(self, fragment):
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)
        return self

    def open_deal(self, game, deal):
        return self.follow(f"{game}/{deal}").sees(lambda text: "Moves 0" in text and "Won" not in text)

    def has_snapshot(self):
        eventually(lambda: self.page.evaluate(f"caches.match({SNAPSHOT} + 'memory').then(Boolean)"), 90)
        return self

    def in_worker(self, script):
        return next(worker for worker in self.page.workers if "machine" in worker.url).evaluate(script)

    def point_of(self, cell):
        box = self.page.locator("canvas").bounding_box()
        columns, rows = self.size
        return box["x"] + (cell[0] + 0.5) * box["width"] / columns, box["y"] + (cell[1] + 0.5) * box[
            "height"
        ] / rows

    def tap(self, where):
        if isinstance(where, str):
            lines = self.sees(where).text.splitlines()
            where = next((line.index(where), y) for y, line in enumerate(lines) if where in line)
        self.page.touchscreen.tap(*self.point_of(where))
        return self

    def pause(self):
        """A tap that follows at once on one that changed the screen is taken for half of a double tap."""
        self.page.wait_for_timeout(1000 * DOUBLE_CLICK_SECONDS + 100)
        return self

    def is_at(self, fragment):
        eventually(lambda: self.page.evaluate("location.hash") == fragment, 90)
        return self

    def drag(self, start, end):
        return self.touch("Start", start).touch("Move", end).touch("End")

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def touch(self, kind, *cells):
        points = [dict(zip("xy", self.point_of(cell), strict=True), id=n) for n, cell in enumerate(cells)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        return self

    def picture(self):
        data = self.page.evaluate("document.querySelector('canvas').toDataURL()").partition(",")[2]
        return pygame.image.load(io.BytesIO(b64decode(data)))
