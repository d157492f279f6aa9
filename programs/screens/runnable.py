"""The loop that runs something on a display."""

import gc
import time
from abc import ABC, abstractmethod

from vga import Buffer, Display, Event


class Runnable(ABC):
    @property
    @abstractmethod
    def running(self) -> bool: ...

    @abstractmethod
    def handle(self, event: Event) -> None: ...

    @abstractmethod
    def tick(self) -> float | None:
        """Catch up with the clock. Return the seconds until that is next needed."""

    @abstractmethod
    def frame_for(self, display: Display) -> Buffer: ...

    @abstractmethod
    def close(self) -> None: ...

    def now(self) -> float:
        return time.monotonic()

    def run(self, display: Display) -> None:
        gc.freeze()  # What start-up made will last, and sweeping it again and again would hold up keys.
        while True:
            start, timeout = self.now(), self.tick()
            if not self.running:
                self.close()
                return
            display.show(self.frame_for(display))
            if timeout is not None:
                timeout = max(0.0, start + timeout - self.now())  # Drawing took some of the time.
            for event in display.wait(timeout):
                self.handle(event)
