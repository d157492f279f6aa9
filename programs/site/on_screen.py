"""The machine by its screen."""

from programs.dos.on_screen import OnScreen
from programs.dos.shell import Launch, Output, Shell
from programs.play.activities.activity import Activity, Opened
from programs.play.commands import BackTo, Command
from programs.play.sitting import Sitting
from programs.screens.app import App, Device
from programs.screens.boxes import Notice, notify, prose
from programs.screens.layer import Layer
from programs.screens.start import new_app
from vga import Drop, Size
from vga.browser.display import Message, Page, event_of


class ScreenFront:
    def __init__(self, page: Page, shell: Shell) -> None:
        self._page, self._shell, self._device = page, shell, Device()
        self._dos = OnScreen(shell, self._new_app)
        self._gone_back_from: list[Layer] = []
        """The dialogs that Back has closed since the last input. Forward puts them back as they were."""

    def _new_app(self, sitting: Sitting) -> App:
        app = new_app(sitting, self._page, animates=True)
        app.clipboard, app.pick_file = self._page, self._shell.drives.a.ask_for_files
        app.device = self._device
        return app

    @property
    def wants_words(self) -> Launch | None:
        return self._dos.wants_words

    @property
    def sitting(self) -> Sitting | None:
        return self._dos.loop.app.sitting if self._dos.loop else None

    @property
    def _app(self) -> App:
        assert self._dos.loop, "a program is running"
        return self._dos.loop.app

    @property
    def only_sets_up(self) -> bool:
        return self._app.screens[0].is_dialog

    def addresses_of(self, activity: Activity) -> tuple[str, list[str]]:
        layers = [layer for layer in self._app.screens if layer.activity is activity]
        own = next((layer.address for layer in layers if not layer.is_dialog), "")
        return own, [layer.address for layer in layers if layer.is_dialog]

    def go_back(self, height: int, dialogs: int) -> None:
        app = self._app
        app.message = ""
        if height < len(app.sitting.activities):
            app.send(BackTo(height))
        over_top = [layer for layer in app.screens if layer.activity is app.sitting.top and layer.is_dialog]
        closed = over_top[dialogs + self.only_sets_up :]
        self._gone_back_from[:0] = closed
        app.screens[:] = [layer for layer in app.screens if layer not in closed]
        if app.screens[-1].activity is not app.sitting.top:  # An offer's box makes way for its question.
            app.show([Opened(app.sitting.top)])

    def open_activity(self, command: Command, address: str) -> None:
        self._gone_back_from = []
        self._app.send(command)
        if not (top := self._app.screens[-1]).is_dialog:
            top.restore(address.split()[1:])

    def open_dialog(self, address: str) -> None:
        from programs.screens.reopening import reopen

        app, closed = self._app, self._gone_back_from
        if closed and closed[0].activity is app.sitting.top and closed[0].address == address:
            app.open(closed.pop(0))
        else:
            reopen(app, address)

    def arrive(self) -> None:
        """The screen shows where the visitor is."""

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
            if message["kind"] != "mouse" or message.get("button"):
                self._gone_back_from = []
            self._dos.handle(event)

    def take_file(self, name: str) -> None:
        if not self._dos.loop:
            self._dos.carry_out(iter([f"{name} is now on A:"]))
        self._dos.handle(Drop(f"A:{name}"))

    def take_back_message(self) -> None:
        if self._dos.loop:
            self._app.message = ""
            if isinstance(report := self._app.screens[-1], Notice):
                report.lines[3:] = prose("That is not saved, and lasts only for this visit.")

    def present(self, size: Size, device: Device) -> float | None:
        self._device = device
        if self._dos.loop:
            self._app.device = device
        self._dos.resize(size)
        wait = self._dos.tick()
        top = self._dos.loop.app.screens[-1] if self._dos.loop else None
        typing = ("numeric" if top.takes_digits else "text") if top and top.takes_text else ""
        sitting = self.sitting
        self._page.keep_told(
            "state",
            isRunning=bool(top),
            typing=typing,
            isAtTable=bool(sitting and sitting.top is sitting.game),
            mayCopy=bool(top and top.may_copy),
            liveKeys=list(top.keys_for_page) if top else [],
            mayBeKept=bool(top and not top.is_box and not top.is_dialog),
            hasAdditions=not sitting or self._app.shows_additions,
        )
        self._page.show(self._dos.frame())
        return wait
