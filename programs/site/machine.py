"""The PC behind the page. It takes messages a step at a time, and never blocks."""

import time
from collections.abc import Callable, Iterable
from functools import partial

from programs.dos.shell import Launch, Shell
from programs.files.store.disk import FileError, printable
from programs.play.host import Host
from programs.play.links import as_link, command_for
from programs.site.drive import BrowserDrive
from programs.site.folder import BrowserFolder
from programs.site.front import Front
from programs.site.on_screen import ScreenFront
from programs.site.solver import RemoteSolver
from vga.browser.display import Message, Page


class Machine:
    def __init__(self, address: str, now: Callable[[], float] = time.monotonic) -> None:
        self._page = Page()
        self._folder = BrowserFolder()
        self._solver = RemoteSolver(self._page)
        self._drive = BrowserDrive(self._page)
        host = Host(self._solver, now, share=partial(as_link, address))
        self._shell = Shell(self._folder, self._drive, host, is_on_desktop=False)
        self._visible = True
        self._fragment = ""
        self._front: Front = ScreenFront(self._page, self._shell)

    def load(self, files: Iterable[tuple[str, bytes]]) -> None:
        """Take the files as another tab, or an earlier visit, has left them."""
        self._folder.load({name: bytes(data) for name, data in files})

    def step(self, messages: Iterable[Message], other_tabs_flags: Iterable[str] = ()) -> Message:
        """Return the messages for the page, the files to store, and the seconds until a step is next due."""
        self._folder.other_tabs_flags = set(other_tabs_flags)
        for message in messages:
            self._handle(message)
            if launch := self._front.wants_words:
                self._change_front(in_words=True)
                self._front.carry_out(iter([launch]))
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
                    name = self._drive.receive(message["name"], message["size"], bytes(message["data"]))
                except FileError as error:
                    self._front.carry_out(iter([str(error)]))
                else:
                    self._front.take_file(name)
            case "backup":
                self._front.carry_out(self._shell.run(["BACKUP"]))
            case _:
                self._front.handle(message)

    def _open_link(self, fragment: str) -> None:
        self._fragment = fragment
        self._page.forget("fragment")
        if not fragment:
            return
        self._front.stop()
        try:
            output = list(self._shell.run(command_for(fragment)))
        except ValueError as error:
            output = [printable(str(error))]
        is_opened = isinstance(output[0], Launch)
        self._front.carry_out(iter(output if is_opened else ["This link cannot be opened:", *output]))

    def _change_front(self, in_words: bool) -> None:
        from programs.site.in_words import WordsFront  # The first frame does without this.

        self._front.stop()
        self._front = (WordsFront if in_words else ScreenFront)(self._page, self._shell)
        self._page.send("front", inWords=in_words)
