"""How long the review of a Klondike game of 100 plays takes to settle."""

import statistics
import subprocess
import time
from contextlib import suppress
from itertools import count, islice

import psutil

from programs.cards.deal import numbered_deal
from programs.games.menus import GAMES
from tests.player import command
from tests.site.browser import Visitor, new_profile
from tests.tools.ordinary import ordinary_plays

_PLAYS, _GAMES = 100, 5
_WHAT = f"review of {_PLAYS} plays of Klondike settles"


def long_games():
    """Return the first ordinary games that last long enough, each as its deal and its keys."""
    games = ((deal, ordinary_plays(GAMES["klondike"](), numbered_deal(deal))) for deal in count(1001))
    long_ones = ((deal, "".join(map(str, plays[:_PLAYS]))) for deal, plays in games if len(plays) >= _PLAYS)
    return list(islice(long_ones, _GAMES))


def _row(what, seconds, goal):
    took = statistics.median(seconds)
    return what, f"{took:.1f} s (slowest {max(seconds):.1f})", "", f"under {goal} s", took < goal


def on_the_desktop():
    seconds, memory = [], 0
    for deal, keys in long_games():
        start, judging = (
            time.monotonic(),
            command("PATIENCE", "klondike", "--deal", deal, "--replay", keys, "--judge"),
        )
        process = psutil.Popen(judging, stdout=subprocess.DEVNULL)
        # The system's own peak would include this large process, from which the child was forked.
        while process.poll() is None:
            time.sleep(0.02)
            with suppress(psutil.Error):
                memory = max(memory, process.memory_info().rss / 1e6)
        seconds.append(time.monotonic() - start)
    yield _row(f"A {_WHAT}", seconds, 10)
    yield "The most memory that it takes", f"{memory:.0f} MB", "", "under 150 MB", memory < 150


def on_the_site(browser, url, probe):
    seconds = []
    for deal, keys in long_games():
        with new_profile(browser, probe) as context:
            visitor = Visitor(context, f"{url}#klondike/{deal}/{keys}").sees("REVIEW OF")
            start = time.monotonic()
            visitor.page.wait_for_function("/at the deal/.test(screenText())", polling=200, timeout=300_000)
            seconds.append(time.monotonic() - start)
    yield _row(f"Site: a {_WHAT}", seconds, 40)
