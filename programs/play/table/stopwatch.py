"""The time that a game has taken."""

from collections.abc import Callable


class Stopwatch:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._banked = 0.0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._since is None else self._now() - self._since)

    def set(self, seconds: float) -> None:
        self._banked, self._since = seconds, None

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop(self) -> None:
        self._banked, self._since = self.seconds, None
