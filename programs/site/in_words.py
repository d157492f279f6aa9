"""The machine in words, for a screen reader."""

from programs.dos.in_words import InWords
from programs.dos.shell import Output, Shell
from programs.plain.conversation import Wait
from programs.play.links import fragment_of
from vga.browser.display import Message, Page

_POLL_SECONDS = 0.05


class WordsFront:
    wants_words = None

    def __init__(self, page: Page, shell: Shell) -> None:
        self._page, self._shell = page, shell
        self._dos = InWords(shell, resumes=True, pick_file=shell.drives.a.ask_for_files)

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

    def present(self, visible: bool) -> float | None:
        if self._dos.sitting:
            self._dos.sitting.set_visible(visible)
        if self._dos.waits is Wait.FOR_SOLVER:
            self._say(self._dos.go_on())
        self._page.keep_told("state", isRunning=False, typing="")
        return _POLL_SECONDS if self._dos.waits is Wait.FOR_SOLVER else None

    def fragment(self) -> str | None:
        if not self._dos.sitting:
            return ""
        session = self._dos.sitting.session
        return fragment_of(session.round.game, session.round.deal) if session else None

    def _say(self, lines: list[str]) -> None:
        if lines:
            self._page.send("said", lines=lines)
