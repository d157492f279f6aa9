"""The machine in words, for a screen reader."""

from pathlib import Path

from programs.cli.arguments import start_of
from programs.plain.conversation import Conversation, Wait
from programs.plain.dialogue import converse
from programs.play.links import fragment_of
from programs.play.sitting import Sitting
from programs.site.front import Front
from programs.site.shell import Launch
from vga.browser.display import Message

_POLL_SECONDS = 0.05
_AT_THE_PROMPT = "DOS prompt. Type PATIENCE for ten games, or ABROAD for nine."


class InWords(Front):
    _running: tuple[Conversation, Sitting] | None = None
    _is_greeting_due = False

    def start(self, launch: Launch) -> None:
        sitting = self.sitting_for(launch.program)
        conversation = converse(sitting, start_of(launch.arguments, resumes=True), self.exchange.pick)
        self._running, self._is_greeting_due = (conversation, sitting), False
        self.say(self._running[0].go_on())

    def stop(self) -> None:
        if self._running:
            self._running[0].close()
        self._running, self._is_greeting_due = None, True

    def say(self, lines: list[str]) -> None:
        if lines:
            self.page.send("said", lines=lines)

    def handle(self, message: Message) -> None:
        if message["kind"] != "line":
            return
        if not self._running:
            self.run_line(message["text"])
            return
        self.say(self._running[0].hear(message["text"]))
        if not self._running[0].waits:
            self.stop()

    def take_file(self, path: Path) -> None:
        where = "Say" if self._running else "Start PATIENCE or ABROAD, and then say"
        self.say([f"{path.name} is here. {where} import {path.name}"])

    def present(self, visible: bool) -> float | None:
        if self._running:
            conversation, sitting = self._running
            sitting.set_visible(visible)
            if conversation.waits is Wait.FOR_SOLVER:
                self.say(conversation.go_on())
            if not conversation.waits:
                self.stop()
        if self._is_greeting_due:
            self._is_greeting_due = False
            self.say([_AT_THE_PROMPT])
        self.page.keep_told("state", isRunning=False, typing="")
        return _POLL_SECONDS if self._running and self._running[0].waits is Wait.FOR_SOLVER else None

    def fragment(self) -> str | None:
        if not self._running:
            return ""
        session = self._running[1].session
        return fragment_of(session.round.game, session.round.deal) if session else None
