"""Where and when the solver answers a request. A front end picks a runner, and hands it to `play`."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from programs.solver.search.budget import Budget

if TYPE_CHECKING:
    from programs.solver.running.requests import Answer, Request

_SWITCH_SECONDS = 0.0005
"""Python's usual 5 ms would be paid for every system call that a key press makes."""


class Job(Protocol):
    def answer(self) -> Answer | None:
        """Return None until the search is over. Raises what the search raised."""

    def stop(self) -> None: ...


Runner = Callable[["Request"], Job]


class AtOnce:
    def __init__(self, request: Request, budget: Budget | None = None) -> None:
        self._request = request
        self._budget = budget or Budget(request.seconds)

    def answer(self) -> Answer | None:
        from programs.solver.running.answering import answer

        return answer(self._request, self._budget)

    def stop(self) -> None:
        self._budget.stop()


class OnThread(AtOnce):
    """The search runs beside the screen. Being a thread, it cannot outlive the program."""

    def __init__(self, request: Request) -> None:
        from threading import Thread

        from programs.solver.running.requests import Answer

        super().__init__(request)
        self._nothing = Answer()
        self._outcome: Answer | Exception | None = None
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            Thread(target=self._run, daemon=True).start()
        except (RuntimeError, MemoryError):  # There is no memory for a thread, let alone a search.
            self._outcome = self._nothing

    def answer(self) -> Answer | None:
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def _run(self) -> None:
        try:
            self._outcome = super().answer()
        except MemoryError:
            self._outcome = self._nothing
        except Exception as error:
            self._outcome = error
