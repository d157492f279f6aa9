"""The machine by its screen."""

from pathlib import Path

from programs.cli.arguments import start_of
from programs.screens.loop import Loop
from programs.screens.main_menu import MainMenu
from programs.screens.start import begin, new_app
from programs.site.front import Front
from programs.site.prompt import Prompt
from programs.site.shell import Launch
from vga import Button, Drop, Key, Mouse, MouseAction, Paste
from vga.browser.display import Message, event_of


class OnScreen(Front):
    _loop: Loop | None = None
    _prompt: Prompt

    def start(self, launch: Launch) -> None:
        app = new_app(self.sitting_for(launch.program), self.page, animates=True)
        app.clipboard, app.pick_file = self.page, self.exchange.pick
        self._loop = begin(app, start_of(launch.arguments, resumes=True), launch.arguments.keys)

    def stop(self) -> None:
        if self._loop:
            self._loop.close()
        self._loop, self._prompt = None, Prompt()

    def say(self, lines: list[str]) -> None:
        if self._loop:
            self._loop.app.message = " ".join(lines)
        else:
            self._prompt.print(lines)

    def handle(self, message: Message) -> None:
        event = event_of(message)
        if self._loop and event:
            if isinstance(event, Mouse) and event.cell and message["isFinger"]:
                event.cell = self._loop.frame().under_finger(event.cell)
            self._loop.handle(event)
            if not self._loop.running:
                self.stop()
            return
        line = None
        match event:
            case Key(name):
                line = self._prompt.press(name)
            case Paste(text):
                for character in filter(str.isprintable, text.strip().partition("\n")[0]):
                    self._prompt.press(character)
            case Mouse(MouseAction.RELEASE, (_, row), Button.LEFT):
                line = self._prompt.tap(row)
        if line is not None:
            self.run_line(line)

    def take_file(self, path: Path) -> None:
        if not self._loop:
            from programs.files.scores.bst import layout_file
            from programs.files.scores.classic import catalogue

            size = layout_file.own_layout("ABROAD").size
            is_abroads = "ABROAD" in path.name.upper() or catalogue.has_size(path.read_bytes(), size)
            self.run_line("ABROAD" if is_abroads else "PATIENCE")
        if self._loop:
            self._loop.handle(Drop(str(path)))

    def present(self, visible: bool) -> float | None:
        wait = None
        if loop := self._loop:
            loop.app.show(loop.app.sitting.set_visible(visible))
            wait = loop.tick()
            if not loop.running:
                self.stop()
        top = self._loop.app.screens[-1] if self._loop else None
        typing = ("numeric" if top.takes_digits else "text") if top and top.takes_text else ""
        self.page.keep_told("state", isRunning=bool(top), typing=typing)
        self.page.show(self._loop.frame() if self._loop else self._prompt.frame())
        return wait

    def fragment(self) -> str | None:
        if not self._loop or isinstance(self._loop.app.screens[-1], MainMenu):
            return ""
        shown = (screen.fragment for screen in reversed(self._loop.app.screens))
        return next(filter(None, shown), None)
