"""The PC behind the page. It takes messages a step at a time, and never blocks."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import takewhile

from programs.dos.shell import PROGRAMS, Launch, Shell
from programs.files.store.disk import FileError, printable
from programs.play.commands import Recap
from programs.play.host import Host
from programs.play.links import as_link
from programs.screens.app import Device
from programs.site.drive import BrowserDrive
from programs.site.folder import BrowserFolder
from programs.site.front import Front
from programs.site.links import opened_by
from programs.site.locations import (
    DIALOG,
    SETUP_LINK,
    Stage,
    command_for,
    locations_of,
    parse_stages,
    stages_of,
)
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
        self._size, self._device = WIDE, Device()
        self._bad_link = ""
        """A link that could not be opened stays in the address, so that it can be mended."""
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
        wait = self._front.present(self._size, self._device)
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
                self._go_to(message)
            case "size":
                self._size = Size(*message["size"])
                self._device = Device(message.get("hasTouch", False), message.get("reducesMotion", False))
                self._front.present(self._size, self._device)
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
        self._bad_link = "" if sitting else self._bad_link
        prompt = {"fragment": self._bad_link, "title": "", "role": "prompt", "stages": ""}
        way = [prompt, *locations_of(stages_of(self._front))]
        self._page.keep_told("way", locations=way, visit=self._visit)
        game = sitting and sitting.game
        has_ended = bool(game and game.round.started and game.ended)
        self._page.keep_told("result", isShown=has_ended)

    def _go_to(self, message: Message) -> None:
        if message.get("stages"):
            # An entry that another release has written may not fit. Its link still does.
            with suppress(LookupError, TypeError, ValueError, StopIteration):
                is_same_trail, is_return = message.get("isSameTrail", False), message.get("isReturn", False)
                self._return_to(parse_stages(message["stages"]), is_same_trail, is_return)
                return
        self._follow(message["fragment"])

    def _follow(self, link: str) -> None:
        self._front.stop()
        self._bad_link = ""
        try:
            if link.lower() == SETUP_LINK:
                self._front.carry_out(self._shell.run([SETUP_LINK]))
            elif link:
                program, start = opened_by(link)
                self._front.carry_out(iter([Launch(self._shell.sitting_for(PROGRAMS[program]), start)]))
        except ValueError as error:
            self._bad_link = link
            self._front.carry_out(iter([f"This link cannot be opened: {printable(str(error))}."]))

    def _return_to(self, wanted: list[Stage], is_same_trail: bool, is_return: bool) -> None:
        """Keep the stages that are still open, close any others, and open the rest.

        Within one trail of the history, a game stays open even if it has gone on to another deal.
        """

        def is_open(pair: tuple[Stage, Stage]) -> bool:
            stage, now = pair
            ignores_link = is_same_trail and stage is not wanted[0]
            return stage.role == now.role and (ignores_link or stage.link == now.link)

        front = self._front
        kept = [stage for stage, _ in takewhile(is_open, zip(wanted, stages_of(front), strict=False))]
        if not kept:
            self._follow((kept := wanted[:1])[0].link)
        if not front.sitting:
            return
        dialogs = len(list(takewhile(lambda stage: stage.kind == DIALOG, reversed(kept))))
        front.go_back(sum(stage.kind != DIALOG for stage in kept), dialogs)
        for below, stage in zip(wanted[len(kept) - 1 :], wanted[len(kept) :], strict=False):
            if stage.kind == DIALOG:
                front.open_dialog(stage.address)
            else:
                asks_first = not is_return and stage is wanted[-1]
                front.open_activity(command_for(stage, below, asks_first), stage.address)
        front.arrive()

    def _change_front(self, in_words: bool, launch: Launch | None = None) -> None:
        """A program that is running goes on where it is."""
        from programs.site.in_words import WordsFront

        if sitting := self._front.sitting:
            launch = Launch(sitting, Recap())
        self._front = (WordsFront if in_words else ScreenFront)(self._page, self._shell)
        self._page.send("front", inWords=in_words)
        if launch:
            self._front.carry_out(iter([launch]))
