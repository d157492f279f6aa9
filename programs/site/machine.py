"""The PC behind the page. It takes messages a step at a time, and never blocks."""

import time
from collections.abc import Callable, Iterable
from functools import partial

from programs.dos.shell import PROGRAMS, Launch, Shell
from programs.files.store.disk import FileError, printable
from programs.play.commands import Command, Go, Recap, ReviewAction
from programs.play.host import Host
from programs.play.links import as_link, opened_by
from programs.site.drive import BrowserDrive
from programs.site.folder import BrowserFolder
from programs.site.front import Front
from programs.site.locations import PROMPT, Location, locations_of
from programs.site.on_screen import ScreenFront
from programs.site.solver import RemoteSolver
from vga import WIDE, Size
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
        self._size = WIDE
        self._prompt = PROMPT
        self._visit = 0
        """The page numbers its links, so that it can tell which of them an answer is to."""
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
                self._change_front(True, launch)
            self._tell_where()  # Keys that were typed ahead pass through screens that Back must find.
        if sitting := self._front.sitting:
            sitting.set_visible(self._visible)
        wait = self._front.present(self._size)
        self._tell_where()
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
                self._visit = message.get("visit", 0)
                location = Location(
                    message["fragment"], "", message.get("reopens"), message.get("dialogs", 0)
                )
                self._go_to(location, message.get("isReturn", False))
            case "size":
                self._size = Size(*message["size"])
                self._front.present(self._size)
            case "storage":
                self._folder.not_lasting_because = message["trouble"]
                if message["hasLostStep"]:
                    self._front.take_back_message()
            case "front":
                self._change_front(message["inWords"])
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

    def _tell_where(self) -> None:
        sitting = self._front.sitting
        self._prompt = PROMPT if sitting else self._prompt
        way = [self._prompt, *locations_of(sitting)[1:]]
        way += [way[-1]._replace(dialogs=count + 1) for count in range(self._front.dialogs)]
        self._page.keep_told("way", locations=[location._asdict() for location in way], visit=self._visit)
        session = sitting and sitting.session
        has_ended = bool(session and session.round.started and session.is_over and not session.name_wanted)
        self._page.keep_told("result", isShown=has_ended)

    def _go_to(self, location: Location, is_return: bool) -> None:
        """A location that is on the way to this one is gone back to, and any other is opened."""
        sitting = self._front.sitting
        way = [other.fragment for other in locations_of(sitting)]
        if sitting and location.fragment in way[1:]:
            commands: list[Command] = []
            if sitting.review and location.fragment != way[-1]:
                commands.append(ReviewAction.CLOSE)
            if location.fragment == way[1] and (sitting.session or sitting.offered):
                commands.append(Go.TO_MENU)
            self._front.go_back(commands, location.dialogs)
            return
        self._front.stop()
        self._prompt = PROMPT
        if fragment := location.reopens or location.fragment:
            try:
                program, start = opened_by(fragment)
            except ValueError as error:
                self._prompt = Location(fragment)  # The address stays, to be mended.
                self._front.carry_out(iter([f"This link cannot be opened: {printable(str(error))}."]))
            else:
                start.resumes_unasked = is_return
                self._front.carry_out(iter([Launch(self._shell.sitting_for(PROGRAMS[program]), start)]))

    def _change_front(self, in_words: bool, launch: Launch | None = None) -> None:
        """A program that is running goes on where it is."""
        from programs.site.in_words import WordsFront  # The first frame does without this.

        if sitting := self._front.sitting:
            launch = Launch(sitting, Recap())
        self._front = (WordsFront if in_words else ScreenFront)(self._page, self._shell)
        self._page.send("front", inWords=in_words)
        if launch:
            self._front.carry_out(iter([launch]))
