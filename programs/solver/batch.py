"""Solves many deals at once, on all cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable
from multiprocessing.pool import AsyncResult

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.solver.budget import Budget
from programs.solver.verdict import Verdict, solve

_AHEAD = 256
"""Deals handed out before their turn. A pool's own `imap` would queue two thousand million."""


def solve_deal(game: Game, deal: Deal, seconds: float) -> Verdict:
    return solve(game, game.deal(deal.deck), Budget(seconds))


def solve_deals(
    game: Game, deals: Iterable[Deal], seconds: float
) -> Generator[tuple[Deal, Verdict], None, None]:
    """Verdicts in the order of the deals. Closing the generator ends the workers."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    waiting: deque[tuple[Deal, AsyncResult[Verdict]]] = deque()
    with multiprocessing.get_context("spawn").Pool(cores, _follow_parent) as pool:
        for deal in deals:
            waiting.append((deal, pool.apply_async(solve_deal, (game, deal, seconds))))
            if len(waiting) > _AHEAD:
                deal, result = waiting.popleft()
                yield deal, result.get()
        for deal, result in waiting:
            yield deal, result.get()


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and die with it even if it is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
