"""The machine in words, for a screen reader."""

from pathlib import Path

from programs.cli.talking import begin
from programs.plain.conversation import Conversation, Wait
from programs.play.dealer import Dealer
from programs.play.links import fragment_of
from programs.site.front import Front
from programs.site.shell import Launch
from vga.browser.display import Message

_POLL_SECONDS = 0.05
_AT_THE_PROMPT = "DOS prompt. Type PATIENCE for ten games, or ABROAD for nine."


class InWords(Front):
    _running: tuple[Conversation, Dealer] | None = None
    _is_greeting_due = False

    def start(self, launch: Launch) -> None:
        profile = self.profile_for(launch.program)
        dealer = Dealer(profile)
        self._running, self._is_greeting_due = (begin(profile, dealer, launch.arguments), dealer), False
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
        name = path.name
        self.say([f'{name} is here. At the DOS prompt, type PATIENCE or ABROAD, and then --import "{name}".'])

    def present(self, visible: bool) -> float | None:
        if self._running:
            conversation, dealer = self._running
            if dealer.session and not visible:  # the next line starts it again
                dealer.session.set_clock(False)
                dealer.session.save_clock()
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
