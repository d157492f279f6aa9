"""The machine in words, for a screen reader."""

from programs.dos.in_words import InWords
from programs.dos.shell import Launch, Output, Shell
from programs.plain.conversation import Wait
from programs.play.activities.activity import Activity
from programs.play.commands import BackTo, Command, Recap
from programs.play.sitting import Sitting
from programs.screens.app import Device
from vga import Size
from vga.browser.display import Message, Page

_POLL_SECONDS = 0.05


class WordsFront:
    wants_words = None
    only_sets_up = False

    def __init__(self, page: Page, shell: Shell) -> None:
        self._page, self._shell = page, shell
        self._dos = InWords(shell, pick_file=shell.drives.a.ask_for_files)
        self._has_moved = False

    @property
    def sitting(self) -> Sitting | None:
        return self._dos.sitting

    def addresses_of(self, activity: Activity) -> tuple[str, list[str]]:
        return "", []

    def go_back(self, height: int, dialogs: int) -> None:
        if self.sitting and height < len(self.sitting.activities):
            self.open_activity(BackTo(height), "")

    def open_activity(self, command: Command, address: str) -> None:
        if self.sitting:
            self.sitting.command(command)
            self._has_moved = True

    def open_dialog(self, address: str) -> None:
        """Words have no dialogs."""

    def arrive(self) -> None:
        if self.sitting and self._has_moved:
            self.carry_out(iter([Launch(self.sitting, Recap())]))
        self._has_moved = False

    def carry_out(self, output: Output) -> None:
        self._say(self._dos.carry_out(output))

    def stop(self) -> None:
        self._dos.close()

    def handle(self, message: Message) -> None:
        if message["kind"] == "line":
            self._say(self._dos.hear(message["text"]))

    def take_file(self, name: str) -> None:
        if self._dos.sitting:
            self._say([f"{name} is here. Say import {name}"])
        else:
            self._say([f"{name} is now on A:", *self._dos.carry_out(self._shell.take_dropped(f"A:{name}"))])

    def take_back_message(self) -> None:
        self._say(["That was not saved."])

    def present(self, size: Size, device: Device) -> float | None:
        if self._dos.waits is Wait.FOR_SOLVER:
            self._say(self._dos.go_on())
        self._page.keep_told("state", isRunning=False, typing="", liveKeys=[], hasAdditions=True)
        return _POLL_SECONDS if self._dos.waits is Wait.FOR_SOLVER else None

    def _say(self, lines: list[str]) -> None:
        if lines:
            self._page.send("said", lines=lines)
