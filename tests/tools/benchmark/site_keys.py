"""From a key or a tap to its frame on the site, beside a page that only stores and paints."""

import random
import statistics
import time

from tests.player import WINS, Player
from tests.site.browser import MONITOR, PHONE, Visitor, new_profile
from tests.tools.benchmark.times import summary
from vga import parse_keys

CHANCE = random.Random(1993)
BARE_KEYS_A_GAME = 40
GAMES_TIMED = ("accordion", "golf", "klondike", "pyramid", "beleaguered-castle", "monte-carlo", "sir-tommy")
BARE_PAGE = """<canvas width="1440" height="1080"></canvas><script>
const context = document.querySelector("canvas").getContext("2d", { alpha: false });
const card = new ImageData(90, 172), worker = new Worker("worker.js");
for (const type of ["keydown", "pointerup"]) addEventListener(type, () => worker.postMessage({}));
worker.addEventListener("message", () => context.putImageData(card, 0, 0));
</script>"""
BARE_WORKER = """
const opening = indexedDB.open("bare");
opening.onupgradeneeded = () => opening.result.createObjectStore("files");
onmessage = ({ data: { pressedAt } }) => {
  const transaction = opening.result.transaction("files", "readwrite", { durability: "relaxed" });
  transaction.objectStore("files").put(new Uint8Array(1000), "game");
  transaction.oncomplete = () => postMessage({ answers: [pressedAt] });
  transaction.commit();
};
"""
# A key carries the browser's own stamp on its event to the worker, and the answer brings it back.
PAGE_PROBE = """
window.latencies = [];
let pressedAt;
for (const type of ["keydown", "pointerup"]) {
  addEventListener(type, (event) => { pressedAt = event.timeStamp }, true);
}
window.Worker = class extends Worker {
  postMessage(message, ...rest) {
    super.postMessage(pressedAt ? { ...message, pressedAt } : message, ...rest);
    pressedAt = undefined;
  }
  addEventListener(type, listener) {
    super.addEventListener(type, (event) => {
      listener(event);
      for (const stamp of event.data.answers ?? []) latencies.push(performance.now() - stamp);
    });
  }
};
"""
# A floating card's frame may be on its way as a key comes. The key's own is the first after Python reads it.
WORKER_PROBE = """() => {
  const { onmessage, postMessage } = self, read = new Set();
  self.onmessage = ({ data: { pressedAt, ...message } }) => {
    const watched = { ...message, get kind() { read.add(pressedAt); return message.kind } };
    onmessage({ data: pressedAt ? watched : message });
  };
  self.postMessage = (messages) => {
    postMessage.call(self, Object.assign(messages, { answers: [...read] }));
    read.clear();
  };
}"""


def pause():
    """A fixed pause would keep step with the browser's frames, and always meet them at one point."""
    time.sleep(0.042 + CHANCE.random() / 60)


def type_steadily(visitor, names):
    for name in names:
        for stroke in (visitor.page.keyboard.down, visitor.page.keyboard.up):
            stroke(name)
            pause()


def tap_steadily(visitor, points):
    for x, y in points:
        for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            visitor.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            pause()


def points_of_win(visitor, game, case):
    twin = Player(game, case["deal"], size=visitor.size)
    for step in Player(game, case["deal"]).type(case["keys"]).round.trail:
        for key in filter(None, step.move):
            area = max((s.area for s in twin.frame.spots if s.key == key), key=lambda area: area.height)
            yield visitor.point_of((area.x + area.width // 2, area.y + area.height // 2))
            twin.type(key)


def latencies(browser, url, bare_url, device, by_touch):
    """Ours and the bare page's, which take turns so that they meet the same noise."""
    with (
        new_profile(browser, PAGE_PROBE, device) as bare_profile,
        new_profile(browser, PAGE_PROBE, device) as ours,
    ):
        bare, ours = Visitor(bare_profile, bare_url), Visitor(ours, url)
        ours.enter("PATIENCE").sees("MAIN MENU").has_snapshot()
        ours.in_worker(WORKER_PROBE)
        for game in GAMES_TIMED:
            ours.open_deal(game, WINS[game]["deal"])
            if by_touch:
                tap_steadily(ours, list(points_of_win(ours, game, WINS[game])))
                tap_steadily(bare, [(100, 100)] * BARE_KEYS_A_GAME)
            else:
                type_steadily(ours, (key.name for key in parse_keys(WINS[game]["keys"])))
                type_steadily(bare, "N" * BARE_KEYS_A_GAME)
            ours.sees("You Have Won!")
        return [visitor.page.evaluate("latencies") for visitor in (ours, bare)]


def measure(browser, server, site):
    """Rows for the table."""
    folder = site.with_name("bare-keys")
    folder.mkdir()
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "worker.js").write_text(BARE_WORKER)
    sideways = PHONE | {"viewport": {"width": 844, "height": 390}}
    for what, columns, device in (
        ("key", 80, MONITOR),
        ("key", 40, PHONE),
        ("tap", 80, sideways),
        ("tap", 40, PHONE),
    ):
        ours, bare = latencies(browser, server.url, f"{server.url}../{folder.name}/", device, what == "tap")
        what = f"Site, {columns} columns: {what} to frame, 99th percentile of {len(ours)}"
        is_met = statistics.median(ours) - statistics.median(bare) <= 4
        yield what, summary(ours), f"a bare page: {summary(bare)}", "the median within 4 ms", is_met
