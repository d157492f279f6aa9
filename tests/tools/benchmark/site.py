"""The site in Chromium, beside a page that only boots Pyodide."""

import contextlib
import gzip
import math
import statistics
import threading
import time

import psutil

from programs.site.building import pyodide
from programs.site.building.site import build_site
from tests.site.browser import PHONE, Visitor, chromium, new_profile, serving
from tests.tools.benchmark import review, site_keys, site_old_storage

BOOTS = 7
BARE_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
window.upAt = performance.now();
</script>"""
# Each run of changed cells ends in putImageData, whose third value is the top of its row.
PROBE = """
window.paints = [];
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...values) {
  putImageData.apply(this, values);
  paints.push(values[2]);
  window.paintedAt ??= performance.now();
};
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    const madeAt = performance.now();
    const noteTime = () => (window.solverTook = performance.now() - madeAt);
    if (/solver/.test(url)) super.addEventListener("message", noteTime);
  }
  addEventListener(type, listener) {
    super.addEventListener(type, (event) => {
      listener(event);
      try {
        window.upAt ??= /MAIN MENU|KLONDIKE/.test(screenText()) ? performance.now() : undefined;
      } catch {} // still at the prompt
    });
  }
};
"""


def boot(browser, url, line):
    """Milliseconds from the start of a first visit."""
    with new_profile(browser, PROBE) as context:
        page = Visitor(context, url).enter(line).page
        return page.wait_for_function("window.upAt", polling=200).json_value()


@contextlib.contextmanager
def slowed_four_times():
    """Chromium's own throttle spares the workers, so its processes are held for 3/4 of the time."""
    processes = [
        process for process in psutil.Process().children(recursive=True) if "chrom" in process.name()
    ]
    is_over = threading.Event()

    def throttle():
        while not is_over.is_set():
            for act, seconds in ((psutil.Process.suspend, 0.03), (psutil.Process.resume, 0.01)):
                for process in processes:
                    with contextlib.suppress(psutil.NoSuchProcess):
                        act(process)
                time.sleep(seconds)

    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def return_visit(context, url, throttle):
    """Milliseconds until the first key is answered, and until the first paint. The tab is a new one."""
    with contextlib.closing(context.new_page()) as page:
        time.sleep(1.5)
        with throttle():
            page.goto(url, wait_until="commit")
            up_at = page.wait_for_function("window.upAt", polling=500, timeout=90_000).json_value()
        painted_at = page.evaluate("window.paintedAt")
        page.goto("about:blank")
    return up_at, painted_at


def return_visits(browser, url, bare_url):
    """Rows for a phone's screen, with every file in the cache."""
    with new_profile(browser, PROBE, PHONE) as context:
        with contextlib.closing(Visitor(context, url).sees("KLONDIKE").has_snapshot().page) as page:
            page.goto("about:blank")
        return_visit(context, bare_url, contextlib.nullcontext)
        quickest = math.inf
        for speed, throttle in (
            ("", contextlib.nullcontext),
            (", on a quarter of the CPU", slowed_four_times),
        ):
            visits = [
                [return_visit(context, each, throttle) for each in (url, bare_url)] for _ in range(BOOTS)
            ]
            ours, theirs = (
                statistics.median(up_at for up_at, _ in each) for each in zip(*visits, strict=True)
            )
            quickest = min(quickest, ours)
            what, baseline = f"Site: return visit to a game{speed}", f"bare Pyodide: {theirs:.0f} ms"
            yield what, f"{ours:.0f} ms ({ours / theirs:.2f} ×)", baseline, "a third", ours <= theirs / 3
            shown = statistics.median(visit[0][1] for visit in visits)
            yield f"Site: the last screen shows{speed}", f"{shown:.0f} ms", "", "under 300 ms", shown < 300
        visitor = Visitor(context, url).sees("KLONDIKE")
        waits = []
        for _ in range(BOOTS):
            visitor.page.reload()
            waits.append(visitor.page.wait_for_function("window.solverTook", polling=500).json_value())
        what, took = "Site: the solver's worker starts", statistics.median(waits)
        yield what, f"{took:.0f} ms", f"a return visit: {quickest:.0f} ms", "no slower", took <= quickest


def bytes_for_prompt(browser, server, site):
    """Uncompressed, with the workers kept from starting."""
    with new_profile(browser, PROBE) as context:
        context.add_init_script("window.Worker = class { postMessage() {} addEventListener() {} }")
        server.asked.clear()
        Visitor(context, server.url).page.wait_for_function("paints.length")
    files = {path.partition(f"/{site.name}/")[2] or "index.html" for path in server.asked}
    return sum((site / name).stat().st_size for name in files)


def rows_painted_while_idle(visitor):
    visitor.follow("klondike/1").sees("KLONDIKE").type("5F").sees("Moves 1")
    time.sleep(3)
    visitor.page.evaluate("paints.length = 0")
    time.sleep(10)
    paints, height = visitor.page.evaluate("[paints, document.querySelector('canvas').height]")
    return len(paints), {round(25 * top / height) for top in paints}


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
            "quicker",
            ours < theirs,
        )
        yield from return_visits(browser, server.url + "#klondike/1", pages[1][0])
        size = sum(len(gzip.compress(path.read_bytes())) for path in site.rglob("*") if path.is_file())
        yield "Site: all of it, gzipped", f"{size / 1e6:.2f} MB", "", "under 7.6 MB", size < 7.6e6
        yield from site_keys.measure(browser, server, site)
        yield from review.on_the_site(browser, server.url, PROBE)
        yield from site_old_storage.measure(browser, server.url, (scratch / "keen", scratch / "new"), PROBE)
        with new_profile(browser, PROBE) as context:
            visitor = Visitor(context, server.url).enter("PATIENCE").sees("MAIN MENU")
            count, rows = rows_painted_while_idle(visitor)
            painted = f"{count} paints in 10 s, in row {', '.join(map(str, sorted(rows)))}"
            yield "Site: idle in a game", painted, "", "only the cursor's and the clock's row", rows == {23}
