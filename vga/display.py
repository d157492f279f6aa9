"""What every display provides, and the one that shows nothing."""

from collections.abc import Iterable
from typing import Protocol, runtime_checkable

from vga.buffer import WIDE, Buffer, Size
from vga.events import Close, Event


class DisplayError(Exception):
    """There is nowhere to show the screen. The message says what to do."""


class Display(Protocol):
    @property
    def first_row(self) -> int:
        """The first row that the player can see: 1 in a terminal of 24 rows, otherwise 0."""

    @property
    def size(self) -> Size:
        """The size of buffer that suits it now. It may have changed whenever `wait` returns."""

    def show(self, buffer: Buffer) -> None: ...

    def wait(self, timeout: float | None = None) -> list[Event]:
        """Sleep until something happens, or for `timeout` seconds. The list may well be empty."""

    def close(self) -> None: ...


@runtime_checkable
class Clipboard(Protocol):
    """A display that can copy text. Ask with isinstance."""

    def copy(self, text: str) -> bool:
        """Return whether the text is surely on the clipboard. A terminal may take it, and not say so."""


@runtime_checkable
class Monitor(Protocol):
    """A display that may lack colours. It then shows only which of a cell's two is the lighter."""

    has_colour: bool


@runtime_checkable
class Titled(Protocol):
    """A display that has a title and an icon, as a window does."""

    def retitle(self, title: str, icon: str) -> None: ...


class Headless:
    """This display gives the scripted events one at a time, and then Close."""

    first_row = 0
    size = WIDE

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._events = iter(events)
        self.buffer = Buffer()
        """What was shown last."""

    def show(self, buffer: Buffer) -> None:
        from copy import deepcopy  # No other display needs this.

        self.buffer = deepcopy(buffer)

    def wait(self, timeout: float | None = None) -> list[Event]:
        return [next(self._events, Close())]

    def close(self) -> None:
        pass
