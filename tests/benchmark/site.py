"""The site in Chromium, beside a page that only boots Pyodide."""

import contextlib
import gzip
import statistics
import time

from programs.site.building import pyodide
from programs.site.building.site import build_site
from tests.player import WINS
from tests.site.browser import Visitor, chromium, serving
from vga import parse_keys

BOOTS = 7
WINDOW = {"viewport": {"width": 1600, "height": 1080}}
BARE_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
window.upAt = performance.now();
</script>"""
# Each frame ends in putImageData. A key's time is the browser's own stamp on its event.
PROBE = """
Object.assign(window, { paints: [], latencies: [] });
let pressedAt;
addEventListener("keydown", (event) => { pressedAt = event.timeStamp }, true);
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...values) {
  putImageData.apply(this, values);
  paints.push(values.slice(3));
};
window.Worker = class extends Worker {
  addEventListener(type, listener) {
    super.addEventListener(type, (event) => {
      listener(event);
      if (!event.data.some((message) => message.kind === "frame")) return;
      if (pressedAt) latencies.push(performance.now() - pressedAt);
      pressedAt = undefined;
      try {
        window.upAt ??= screenText().includes("MAIN MENU") ? performance.now() : undefined;
      } catch {} // still at the prompt
    });
  }
};
window.forgetKey = () => { pressedAt = undefined };
"""


@contextlib.contextmanager
def new_profile(browser):
    with contextlib.closing(browser.new_context(**WINDOW)) as context:
        context.add_init_script(PROBE)
        yield context


def boot(browser, url, line):
    """Milliseconds from the start of a first visit."""
    with new_profile(browser) as context:
        page = Visitor(context, url).enter(line).page
        return page.wait_for_function("window.upAt", polling=200).json_value()


def bytes_for_prompt(browser, server, site):
    """Uncompressed, with the workers kept from starting."""
    with new_profile(browser) as context:
        context.add_init_script("window.Worker = class { postMessage() {} addEventListener() {} }")
        server.asked.clear()
        Visitor(context, server.url).page.wait_for_function("paints.length")
    files = {path.partition(f"/{site.name}/")[2] or "index.html" for path in server.asked}
    return sum((site / name).stat().st_size for name in files)


def key_latencies(visitor):
    """At ten keys a second. A key that changes nothing has no frame, and is left out."""
    for game, case in WINS.items():
        visitor.follow(f"{game}/{case['deal']}").sees(lambda text: "Moves 0" in text and "Won" not in text)
        for key in parse_keys(case["keys"]):
            visitor.page.keyboard.press(key.name)
            time.sleep(0.1)
            visitor.page.evaluate("forgetKey()")
    return visitor.page.evaluate("latencies")


def rows_painted_while_idle(visitor):
    visitor.follow("klondike/1").sees("KLONDIKE").type("5F").sees("Moves 1")
    time.sleep(3)
    visitor.page.evaluate("paints.length = 0")
    time.sleep(10)
    paints, height = visitor.page.evaluate("[paints, document.querySelector('canvas').height]")
    return len(paints), {
        round(25 * y / height) for _, top, _, tall in paints for y in (top, top + tall - height / 25)
    }


def measure(scratch):
    """Rows for the table."""
    site, bare = scratch / "host" / "site", scratch / "host" / "bare"
    build_site(site)
    bare.mkdir()
    pyodide.fetch(bare)
    (bare / "index.html").write_text(BARE_PAGE)
    with serving(site) as server, chromium() as browser:
        size = bytes_for_prompt(browser, server, site)
        yield "Site: loaded for the prompt", f"{size / 1000:.0f} KB", "", "under 50 KB", size < 50_000
        pages = ((server.url, "PATIENCE"), (server.url + "../bare/", ""))
        boots = [[boot(browser, *page) for page in pages] for _ in range(BOOTS)]
        ours, theirs = map(statistics.median, zip(*boots, strict=True))
        baseline = f"bare Pyodide: {theirs:.0f} ms"
        yield (
            "Site: first visit to the main menu",
            f"{ours:.0f} ms",
            baseline,
            "at most 1.2 ×",
            ours <= 1.2 * theirs,
        )
        size = sum(len(gzip.compress(path.read_bytes())) for path in site.rglob("*") if path.is_file())
        yield "Site: all of it, gzipped", f"{size / 1e6:.2f} MB", "", "at most 7.5 MB", size <= 7.5e6
        with new_profile(browser) as context:
            visitor = Visitor(context, server.url).enter("PATIENCE").sees("MAIN MENU")
            visitor.page.evaluate("latencies.length = 0")
            latencies = key_latencies(visitor)
            worst, typical = statistics.quantiles(latencies, n=100)[98], statistics.median(latencies)
            what = f"Site: key to frame, 99th percentile of {len(latencies)} keys"
            yield what, f"{worst:.1f} ms (median {typical:.1f})", "", "under 16 ms", worst < 16
            count, rows = rows_painted_while_idle(visitor)
            painted = f"{count} paints in 10 s, in row {', '.join(map(str, sorted(rows)))}"
            yield "Site: idle in a game", painted, "", "only the cursor's and the clock's row", rows == {23}
