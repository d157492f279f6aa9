"""A way to use the machine: by its screen, or in words. Either is at the prompt, or in a program."""

from typing import Protocol

from programs.dos.shell import Launch, Output
from programs.play.activities.activity import Activity
from programs.play.commands import Command
from programs.play.sitting import Sitting
from programs.screens.app import Device
from vga import Size
from vga.browser.display import Message


class Front(Protocol):
    @property
    def sitting(self) -> Sitting | None:
        """The program that is running."""

    @property
    def wants_words(self) -> Launch | None:
        """This program was asked for with --plain."""

    @property
    def only_sets_up(self) -> bool:
        """Whether the program that is running is PATSETUP."""

    def addresses_of(self, activity: Activity) -> tuple[str, list[str]]:
        """Return the address of the activity's own screen, and those of the dialogs that lie over it."""

    def carry_out(self, output: Output) -> None:
        """Show the output at the prompt. While a program runs, it may have only lines of text."""

    def go_back(self, height: int, dialogs: int) -> None:
        """Leave so many activities open, and so many dialogs over the top one."""

    def open_activity(self, command: Command, address: str) -> None:
        """Open an activity again, with its screen as the address has it."""

    def open_dialog(self, address: str) -> None: ...

    def arrive(self) -> None:
        """All the steps to a location have been taken."""

    def stop(self) -> None:
        """Go back to the prompt. An unfinished game stays saved."""

    def handle(self, message: Message) -> None: ...

    def take_file(self, name: str) -> None:
        """Offer to import a file that has arrived on A:."""

    def take_back_message(self) -> None:
        """The last step could not be stored, so what it said may not be true."""

    def present(self, size: Size, device: Device) -> float | None:
        """Catch up with the clock, and tell the page. Return the seconds until that is next needed."""
