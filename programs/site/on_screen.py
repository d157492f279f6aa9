"""The machine by its screen."""

from itertools import takewhile

from programs.dos.on_screen import OnScreen
from programs.dos.shell import Launch, Output, Shell
from programs.play.commands import Command, Go
from programs.play.sitting import Sitting
from programs.screens.app import App
from programs.screens.boxes import notify
from programs.screens.start import new_app
from vga import Drop, Key, Size
from vga.browser.display import Message, Page, event_of


class ScreenFront:
    def __init__(self, page: Page, shell: Shell) -> None:
        self._page, self._shell = page, shell
        self._dos = OnScreen(shell, self._new_app)

    def _new_app(self, sitting: Sitting) -> App:
        app = new_app(sitting, self._page, animates=True)
        app.clipboard, app.pick_file = self._page, self._shell.drives.a.ask_for_files
        return app

    @property
    def wants_words(self) -> Launch | None:
        return self._dos.wants_words

    @property
    def sitting(self) -> Sitting | None:
        return self._dos.loop.app.sitting if self._dos.loop else None

    @property
    def dialogs(self) -> int:
        screens = self._dos.loop.app.screens if self._dos.loop else []
        return len(list(takewhile(lambda screen: screen.is_dialog, reversed(screens))))

    def go_back(self, commands: list[Command], dialogs: int) -> None:
        assert self._dos.loop
        app = self._dos.loop.app
        for command in commands:
            app.send(command)
        if not app.screens:  # A link led straight into the review.
            app.send(Go.TO_MENU)
        for _ in range(self.dialogs - dialogs):
            self._dos.handle(Key("Esc"))
        # A setup answers Esc with a question, which would leave Back with nowhere to go.
        del app.screens[len(app.screens) - max(0, self.dialogs - dialogs) :]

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
            self._dos.handle(event)

    def take_file(self, name: str) -> None:
        if not self._dos.loop:
            self._dos.carry_out(iter([f"{name} is now on A:"]))
        self._dos.handle(Drop(f"A:{name}"))

    def take_back_message(self) -> None:
        if self._dos.loop:
            self._dos.loop.app.message = ""

    def present(self, size: Size) -> float | None:
        self._dos.resize(size)
        wait = self._dos.tick()
        top = self._dos.loop.app.screens[-1] if self._dos.loop else None
        typing = ("numeric" if top.takes_digits else "text") if top and top.takes_text else ""
        sitting = self.sitting
        self._page.keep_told(
            "state",
            isRunning=bool(top),
            typing=typing,
            isAtTable=bool(sitting and sitting.session and not sitting.review),
            mayCopy=bool(top and top.may_copy),
        )
        self._page.show(self._dos.frame())
        return wait
