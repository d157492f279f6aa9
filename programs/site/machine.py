"""The PC behind the page. It takes messages a step at a time, and never blocks."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from programs.files.store.disk import FileError, printable
from programs.play.host import Host
from programs.play.links import as_link, command_for
from programs.play.sitting import Sitting
from programs.site.exchange import Exchange
from programs.site.folder import BrowserFolder
from programs.site.front import Front
from programs.site.on_screen import OnScreen
from programs.site.shell import Launch, Shell
from programs.site.solver import RemoteSolver
from vga.browser.display import Message, Page


class Machine:
    def __init__(self, address: str, scratch: str, now: Callable[[], float] = time.monotonic) -> None:
        self._page = Page()
        self._folder = BrowserFolder()
        self._solver = RemoteSolver(self._page)
        self._exchange = Exchange(self._page, Path(scratch))
        self._host = Host(self._solver, now, self._exchange, partial(as_link, address))
        self._shell = Shell(self._folder, self._host)
        self._visible = True
        self._fragment = ""
        self._front = self._new_front(in_words=False)

    def load(self, files: Iterable[tuple[str, bytes]]) -> None:
        """Take the files as another tab, or an earlier visit, has left them."""
        self._folder.load({name: bytes(data) for name, data in files})

    def step(self, messages: Iterable[Message], other_tabs_flags: Iterable[str] = ()) -> Message:
        """Return the messages for the page, the files to store, and the seconds until a step is next due."""
        self._folder.other_tabs_flags = set(other_tabs_flags)
        for message in messages:
            self._handle(message)
        wait = self._front.present(self._visible)
        if (fragment := self._front.fragment()) is not None:
            self._fragment = fragment
        self._page.keep_told("fragment", text=self._fragment)
        return {
            "messages": self._page.take_outbox(),
            "changes": self._folder.take_changes(),
            "flags": list(self._folder.own_flags),
            "wait": wait,
        }

    def _handle(self, message: Message) -> None:
        match message["kind"]:
            case "answer":
                self._solver.receive(message["job"], bytes(message["data"]))
            case "visibility":
                self._visible = message["visible"]
            case "link":
                self._open_link(message["fragment"])
            case "front":
                self._change_front(message["inWords"])
                self._open_link(self._fragment)
            case "file":
                try:
                    path = self._exchange.receive(message["name"], message["size"], bytes(message["data"]))
                except FileError as error:
                    self._front.say([str(error)])
                else:
                    self._front.take_file(path)
            case _:
                self._front.handle(message)

    def _open_link(self, fragment: str) -> None:
        self._fragment = fragment
        self._page.forget("fragment")
        if not fragment:
            return
        self._front.stop()
        try:
            outcome = self._shell.run(command_for(fragment))
        except ValueError as error:
            outcome = [printable(str(error))]
        self._carry_out(outcome if isinstance(outcome, Launch) else ["This link cannot be opened:", *outcome])

    def _carry_out(self, outcome: Launch | list[str]) -> None:
        if not isinstance(outcome, Launch):
            self._front.say(outcome)
            return
        if outcome.arguments.where == "plain":
            self._change_front(in_words=True)
        self._front.start(outcome)

    def _change_front(self, in_words: bool) -> None:
        self._front.stop()
        self._front = self._new_front(in_words)
        self._page.send("front", inWords=in_words)

    def _new_front(self, in_words: bool) -> Front:
        kind: type[Front] = OnScreen
        if in_words:
            from programs.site.in_words import InWords  # The first frame does without this.

            kind = InWords
        front = kind(
            self._page,
            self._exchange,
            lambda program: Sitting(program, self._folder, self._host),
            lambda line: self._carry_out(self._shell.run_line(line)),
        )
        front.stop()
        return front
