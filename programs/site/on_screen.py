"""The machine by its screen."""

from programs.dos.on_screen import OnScreen
from programs.dos.shell import Launch, Output, Shell
from programs.play.sitting import Sitting
from programs.screens.app import App
from programs.screens.boxes import notify
from programs.screens.main_menu import MainMenu
from programs.screens.start import new_app
from vga import Drop, Mouse
from vga.browser.display import Message, Page, event_of


class ScreenFront:
    def __init__(self, page: Page, shell: Shell) -> None:
        self._page, self._shell = page, shell
        self._dos = OnScreen(shell, self._new_app, resumes=True)

    def _new_app(self, sitting: Sitting) -> App:
        app = new_app(sitting, self._page, animates=True)
        app.clipboard, app.pick_file = self._page, self._shell.drives.a.ask_for_files
        return app

    @property
    def wants_words(self) -> Launch | None:
        return self._dos.wants_words

    def carry_out(self, output: Output) -> None:
        if self._dos.loop:
            notify(self._dos.loop.app, "Files", *map(str, output))
        else:
            self._dos.carry_out(output)

    def stop(self) -> None:
        self._dos.close()
        self._dos.console.break_off()

    def handle(self, message: Message) -> None:
        if event := event_of(message):
            if self._dos.loop and isinstance(event, Mouse) and event.cell and message["isFinger"]:
                event.cell = self._dos.loop.frame().under_finger(event.cell)
            self._dos.handle(event)

    def take_file(self, name: str) -> None:
        if not self._dos.loop:
            self._dos.carry_out(iter([f"{name} is now on A:"]))
        self._dos.handle(Drop(f"A:{name}"))

    def present(self, visible: bool) -> float | None:
        if loop := self._dos.loop:
            loop.app.show(loop.app.sitting.set_visible(visible))
        wait = self._dos.tick()
        top = self._dos.loop.app.screens[-1] if self._dos.loop else None
        typing = ("numeric" if top.takes_digits else "text") if top and top.takes_text else ""
        self._page.keep_told("state", isRunning=bool(top), typing=typing)
        self._page.show(self._dos.frame())
        return wait

    def fragment(self) -> str | None:
        if not (loop := self._dos.loop) or isinstance(loop.app.screens[-1], MainMenu):
            return ""
        return next(filter(None, (screen.fragment for screen in reversed(loop.app.screens))), None)
