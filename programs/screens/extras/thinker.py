"""Runs a search beside the screen. It is a thread, so it cannot outlive the program."""

import sys
from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from programs.solver.budget import Budget

Answer = TypeVar("Answer")

_SWITCH_SECONDS = 0.0005
"""Python's usual 5 ms would be paid for every system call that a key press makes."""


class Thinker(Generic[Answer]):
    def __init__(
        self, think: Callable[[Budget], Answer], budget: Budget, then: Callable[[Answer], None]
    ) -> None:
        from concurrent.futures import Future  # it brings logging along, which would slow the start-up

        self._budget = budget
        self._then = then
        self._answer: Future[Answer] = Future()
        sys.setswitchinterval(_SWITCH_SECONDS)
        Thread(target=self._run, args=(think,), daemon=True).start()

    @property
    def done(self) -> bool:
        return self._answer.done()

    def stop(self) -> None:
        self._budget.stop()

    def deliver(self) -> None:
        """Wait for the answer, and hand it over on the caller's thread."""
        self._then(self._answer.result())

    def _run(self, think: Callable[[Budget], Answer]) -> None:
        try:
            self._answer.set_result(think(self._budget))
        except Exception as error:
            self._answer.set_exception(error)
