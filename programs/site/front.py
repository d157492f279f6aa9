"""A way to use the machine: by its screen, or in words. Either is at the prompt, or in a program."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from programs.play.program import Program
from programs.play.sitting import Sitting
from programs.site.exchange import Exchange
from programs.site.shell import Launch
from vga.browser.display import Message, Page


class Front(ABC):
    def __init__(
        self,
        page: Page,
        exchange: Exchange,
        sitting_for: Callable[[Program], Sitting],
        run_line: Callable[[str], None],
    ) -> None:
        self.page = page
        self.exchange = exchange
        self.sitting_for = sitting_for
        self.run_line = run_line

    @abstractmethod
    def start(self, launch: Launch) -> None: ...

    @abstractmethod
    def stop(self) -> None:
        """Go back to the prompt. An unfinished game stays saved."""

    @abstractmethod
    def say(self, lines: list[str]) -> None: ...

    @abstractmethod
    def handle(self, message: Message) -> None: ...

    @abstractmethod
    def take_file(self, path: Path) -> None: ...

    @abstractmethod
    def present(self, visible: bool) -> float | None:
        """Catch up with the clock, and tell the page. Return the seconds until that is next needed."""

    @abstractmethod
    def fragment(self) -> str | None:
        """Return what the page's address should end in, or None to leave it."""
