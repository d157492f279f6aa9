"""What the same steps cost on the site, for a new player and for a keen one."""

import statistics
import time

from tests.site.browser import Visitor, new_profile, store_files
from tests.tools.benchmark.site_keys import PAGE_PROBE, WORKER_PROBE

_ROUNDS = 15


def _latency(visitor, key):
    count = visitor.page.evaluate("latencies.length")
    visitor.type(key).page.wait_for_function(f"latencies.length > {count}")
    time.sleep(0.1)
    return visitor.page.evaluate("latencies.at(-1)")


def _round(context, url, deal, samples):
    """Each round is a new visit, so that it pays for whatever is loaded on first use."""
    visitor = Visitor(context, f"{url}#klondike/{deal}")
    samples["launch"].append(visitor.page.wait_for_function("window.upAt", polling=200).json_value())
    visitor.in_worker(WORKER_PROBE)
    time.sleep(3)  # The solver's worker starts meanwhile.
    samples["key"] += [_latency(visitor, "N") for _ in range(9)]
    samples["end"].append(_latency(visitor.type("QQ").sees("Are You Sure"), "Y"))
    visitor.type("<Esc>").sees("Shuffle")
    samples["deal"].append(_latency(visitor, "S"))
    samples["statistics"].append(_latency(visitor, "<F8>"))
    visitor.sees("Win rate").page.close()


def measure(browser, url, folders, probe):
    """Yield rows for the table. The keen player's folder comes first."""
    times = [{"launch": [], "key": [], "deal": [], "end": [], "statistics": []} for _ in folders]
    with (
        new_profile(browser, probe + PAGE_PROBE) as first,
        new_profile(browser, probe + PAGE_PROBE) as second,
    ):
        for context, folder in zip((first, second), folders, strict=True):
            store_files(context, url, folder)
        for deal in range(101, 101 + _ROUNDS):
            for context, samples in zip((first, second), times, strict=True):
                _round(context, url, deal, samples)
    keen, new = ({step: statistics.median(values) for step, values in samples.items()} for samples in times)
    for step, what in (("launch", "a link to a deal opens"), ("key", "a key"), ("deal", "a new deal")):
        figures = f"{keen[step]:.1f} ms", f"new player: {new[step]:.1f} ms"
        yield f"Site, keen player: {what}", *figures, "within a tenth", keen[step] <= 1.1 * new[step]
    for step, what in (("end", "a game's end is recorded"), ("statistics", "the statistics open")):
        figures = f"{keen[step]:.0f} ms", f"new player: {new[step]:.0f} ms"
        yield f"Site, keen player: {what}", *figures, "under 300 ms", keen[step] < 300
