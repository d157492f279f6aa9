"""Both ends of the line to the solver's worker. Only our own two workers ever write these pickles."""

from __future__ import annotations

import itertools
import pickle
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from programs.solver.running.requests import Answer
from programs.solver.search.budget import Budget
from vga.browser.display import Page

if TYPE_CHECKING:
    from programs.solver.running.requests import Request

_SECONDS_BETWEEN_LOOKS = 0.05


class RemoteSolver:
    """This runner sends each request to the solver's worker."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._numbers = itertools.count(1)
        self._answers: dict[int, bytes | None] = {}
        """The answer to each open job. It is None while it is awaited, and empty after a failure."""

    def __call__(self, request: Request) -> _Job:
        number = next(self._numbers)
        self._answers[number] = None
        self._page.send("request", job=number, data=pickle.dumps(request))
        return _Job(self, number)

    def receive(self, number: int, data: bytes) -> None:
        if number in self._answers:
            self._answers[number] = data

    def answer(self, number: int) -> Answer | None:
        if (data := self._answers.get(number)) is None:
            return None
        del self._answers[number]
        answer: Answer = pickle.loads(data) if data else Answer()
        return answer

    def stop(self, number: int) -> None:
        self._answers.pop(number, None)
        self._page.send("stop", job=number)


class _Job:
    def __init__(self, solver: RemoteSolver, number: int) -> None:
        self._solver, self._number = solver, number

    def answer(self) -> Answer | None:
        return self._solver.answer(self._number)

    def stop(self) -> None:
        self._solver.stop(self._number)


class _WatchfulBudget(Budget):
    """A busy worker hears no message, so it must ask whether its answer is still wanted."""

    def __init__(self, seconds: float, is_wanted: Callable[[], bool]) -> None:
        super().__init__(seconds)
        self._is_wanted = is_wanted
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS

    @property
    def seconds_left(self) -> float:
        if not self._stopped and time.monotonic() >= self._next_look:
            self._stopped = not self._is_wanted()
            self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        return super().seconds_left


def answer_pickled(data: bytes, is_wanted: Callable[[], bool]) -> bytes:
    from programs.solver.running.answering import answer

    request: Request = pickle.loads(data)
    return pickle.dumps(answer(request, _WatchfulBudget(request.seconds, is_wanted)))
