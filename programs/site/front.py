"""A way to use the machine: by its screen, or in words. Either is at the prompt, or in a program."""

from typing import Protocol

from programs.dos.shell import Launch, Output
from vga.browser.display import Message


class Front(Protocol):
    @property
    def wants_words(self) -> Launch | None:
        """This program was asked for with --plain."""

    def carry_out(self, output: Output) -> None:
        """Show the output at the prompt. While a program runs, it may have only lines of text."""

    def stop(self) -> None:
        """Go back to the prompt. An unfinished game stays saved."""

    def handle(self, message: Message) -> None: ...

    def take_file(self, name: str) -> None:
        """Offer to import a file that has arrived on A:."""

    def present(self, visible: bool) -> float | None:
        """Catch up with the clock, and tell the page. Return the seconds until that is next needed."""

    def fragment(self) -> str | None:
        """Return what the page's address should end in, or None to leave it."""
