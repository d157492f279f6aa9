"""How long a search may run, and how much it may remember."""

import time
from collections.abc import Callable

from programs.solver.search.memory import bytes_left

MOST_STATES = 1_200_000
"""A search gives up before remembering more compact states than this, to stay under 500 MB."""

_STATES_BETWEEN_MEMORY_CHECKS = 1000
_MEMORY_KEPT_FREE = 0.25
"""Under a memory cap, a search leaves this part of the free memory that it found. Were it to fill the cap,
the MemoryError could strike any thread, such as the one that draws the screen."""


class Exhausted(Exception):
    """The search ran out of time or memory, or was stopped."""


class Budget:
    def __init__(self, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._deadline = clock() + seconds
        self._stopped = False
        self._states_at_memory_check = 0
        self._bytes_to_leave: float | None = None

    @property
    def seconds_left(self) -> float:
        return 0.0 if self._stopped else max(0.0, self._deadline - self._clock())

    def stop(self) -> None:
        """End the search at its next check. Another thread may call this."""
        self._stopped = True

    def check(self, states: int = 0) -> None:
        """Raise Exhausted if a search that remembers so many states must end. Call it every few ms."""
        if states > MOST_STATES or not self.seconds_left:
            raise Exhausted
        if abs(states - self._states_at_memory_check) >= _STATES_BETWEEN_MEMORY_CHECKS:
            self._states_at_memory_check = states
            self._check_memory()

    def _check_memory(self) -> None:
        if (left := bytes_left()) is None:
            return
        if self._bytes_to_leave is None:
            self._bytes_to_leave = left * _MEMORY_KEPT_FREE
        if left < self._bytes_to_leave:
            raise Exhausted

    def share(self, fraction: float) -> "Budget":
        """Return a budget that has part of the time left, and is stopped with this one."""
        return _Share(self, self.seconds_left * fraction)


class _Share(Budget):
    def __init__(self, whole: Budget, seconds: float) -> None:
        super().__init__(seconds, whole._clock)
        self._whole = whole

    @property
    def seconds_left(self) -> float:
        return min(super().seconds_left, self._whole.seconds_left)

    def _check_memory(self) -> None:
        self._whole._check_memory()
