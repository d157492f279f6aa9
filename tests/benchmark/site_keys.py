"""From a key to its frame on the site, beside a page that only stores and paints."""

import time

from tests.benchmark.times import percentile_99, summary
from tests.player import WINS
from tests.site.browser import Visitor, new_profile
from vga import parse_keys

BARE_KEYS_A_GAME = 40
BARE_PAGE = """<canvas width="1440" height="1080"></canvas><script>
const context = document.querySelector("canvas").getContext("2d", { alpha: false });
const card = new ImageData(90, 172), worker = new Worker("worker.js");
addEventListener("keydown", () => worker.postMessage({}));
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
addEventListener("keydown", (event) => { pressedAt = event.timeStamp }, true);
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
    const watched = { ...message, get name() { read.add(pressedAt); return message.name } };
    onmessage({ data: pressedAt ? watched : message });
  };
  self.postMessage = (messages) => {
    postMessage.call(self, Object.assign(messages, { answers: [...read] }));
    read.clear();
  };
}"""


def type_steadily(visitor, names):
    for name in names:
        for stroke in (visitor.page.keyboard.down, visitor.page.keyboard.up):
            stroke(name)
            time.sleep(0.05)


def latencies(browser, url, bare_url):
    """Ours and the bare page's, which take turns so that they meet the same noise."""
    with new_profile(browser, PAGE_PROBE) as bare_profile, new_profile(browser, PAGE_PROBE) as our_profile:
        bare, ours = Visitor(bare_profile, bare_url), Visitor(our_profile, url)
        ours.enter("PATIENCE").sees("MAIN MENU")
        ours.in_worker(WORKER_PROBE)
        for game, case in WINS.items():
            ours.open_deal(game, case["deal"])
            type_steadily(ours, (key.name for key in parse_keys(case["keys"])))
            ours.sees("You Have Won!")
            type_steadily(bare, "N" * BARE_KEYS_A_GAME)
        return [visitor.page.evaluate("latencies") for visitor in (ours, bare)]


def measure(browser, server, site):
    """A row for the table."""
    folder = site.with_name("bare-keys")
    folder.mkdir()
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "worker.js").write_text(BARE_WORKER)
    ours, bare = latencies(browser, server.url, f"{server.url}../{folder.name}/")
    what = f"Site: key to frame, 99th percentile of {len(ours)} keys"
    return what, summary(ours), f"a bare page: {summary(bare)}", "under 16 ms", percentile_99(ours) < 16
