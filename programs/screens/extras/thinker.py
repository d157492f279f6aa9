"""Runs a search beside the screen. It is a thread, so it cannot outlive the program."""

import sys
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from programs.solver.budget import Budget

Answer = TypeVar("Answer")

_SWITCH_SECONDS = 0.0005
"""Python's usual 5 ms would be paid for every system call that a key press makes."""


class Thinker(Generic[Answer]):
    def __init__(
        self, think: Callable[[Budget], Answer], seconds: float, then: Callable[[Answer], None]
    ) -> None:
        self._budget = Budget(seconds)
        self._then = then
        self._answers: list[Answer] = []
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._thread = threading.Thread(target=lambda: self._answers.append(think(self._budget)), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def stop(self) -> None:
        self._budget.stop()

    def deliver(self) -> None:
        """Wait for the answer, and hand it over on the caller's thread."""
        self._thread.join()
        self._then(self._answers.pop())
