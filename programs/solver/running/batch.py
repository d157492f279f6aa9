"""Solves or plays many deals at once, with one worker process for each core.

Each worker has a pipe of its own, which closes when it dies. A `multiprocessing.Pool` would wait for ever for
the answer of a worker that was killed.
"""

import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import TypeVar, cast

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.solver.advice.adviser import FairGame, play_fairly
from programs.solver.coach.tidy import tidied
from programs.solver.search.budget import Budget
from programs.solver.solvability import FalseWin, Solvability, solve

Result = TypeVar("Result")

_MOST_WORKERS = 61
"""Windows cannot wait on more pipes at once."""


class WorkerDied(Exception):
    """A worker process ended before it had answered."""

    def __init__(self, deal: Deal) -> None:
        super().__init__(f"the process that was solving deal {deal.number} was killed, or crashed")


def solve_deal(game: Game, deal: Deal, seconds: float) -> Solvability:
    budget, position = Budget(seconds), game.deal(deal.deck)
    try:
        verdict = solve(game, position, budget)
    except FalseWin as error:
        which = f"deal {deal.number}" if deal.number else "this deck"
        raise FalseWin(f"on {which}, {error}") from error
    return verdict._replace(line=tidied(game, position, verdict.line, budget))


def play_deal(game: Game, deal: Deal) -> FairGame:
    return play_fairly(game, game.deal(deal.deck), Budget(math.inf))


def on_all_cores(
    task: Callable[[Deal], Result], deals: Iterable[Deal]
) -> Generator[tuple[Deal, Result], None, None]:
    """Yield the results in the order of the deals. Closing the generator ends the workers.

    Raises WorkerDied or FalseWin at the first deal that has no result, after those of all earlier deals.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    unsent = enumerate(deals)
    busy: dict[Connection, tuple[int, Deal]] = {}
    answered: dict[int, tuple[Deal, Result | Exception]] = {}
    reported = 0

    def hand_out(worker: Connection) -> None:
        if job := next(unsent, None):
            _, deal = busy[worker] = job
            with suppress(OSError):  # A dead worker is noticed when its answer is read.
                worker.send(deal)

    with ExitStack() as workers:
        for _ in range(min(cores, _MOST_WORKERS)):
            hand_out(workers.enter_context(_worker(task)))
        while busy:
            for worker in cast(list[Connection], wait(list(busy))):
                index, deal = busy.pop(worker)
                try:
                    answered[index] = deal, worker.recv()
                except (EOFError, OSError):
                    answered[index] = deal, WorkerDied(deal)
                else:
                    hand_out(worker)
            while reported in answered:
                deal, answer = answered.pop(reported)
                if isinstance(answer, Exception):
                    raise answer
                yield deal, answer
                reported += 1


@contextmanager
def _worker(task: Callable[[Deal], object]) -> Iterator[Connection]:
    """Start a worker, give the pipe to it, and end it afterwards."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs, task), daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _serve(parent: Connection, task: Callable[[Deal], object]) -> None:
    """Answer each deal with its result, or with a FalseWin, for as long as the worker lives."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                parent.send(task(parent.recv()))
            except FalseWin as error:
                parent.send(error)


def _die_with_parent() -> None:
    """End this process, even in the middle of a search, if its parent is killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
