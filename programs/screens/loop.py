"""The way from an event to a frame."""

from programs.play.commands import Import, Prefer
from programs.records.settings import Switch
from programs.screens.app import App
from programs.screens.canvas import Canvas, Spot
from programs.screens.layer import Cell, Layer
from programs.screens.mouse import ClickReader
from programs.screens.runnable import Runnable
from programs.screens.screen import HELP_KEY, MORE_KEY, as_command, meaning, soonest
from vga import (
    Button,
    Clipboard,
    Close,
    Display,
    Drop,
    Event,
    Key,
    Monitor,
    Mouse,
    Paste,
    Size,
    Titled,
    Visibility,
    WindowState,
)


class Loop(Runnable):
    def __init__(self, app: App) -> None:
        self.app = app
        self._mouse = ClickReader(app, self.frame, self._click)
        self._canvas = Canvas(app.theme, app.mode)
        self._window: WindowState | None = None
        """The window's state, if it has changed since the start."""
        self._covered: list[Layer] = []
        """The layers that lay under the top one at the last tick."""
        self._stale = True
        """The canvas, and so its hot spots, may be behind the screens."""

    @property
    def running(self) -> bool:
        return bool(self.app.screens)

    def now(self) -> float:
        return self.app.now()

    def frame_for(self, display: Display) -> Canvas:
        app = self.app
        app.clipboard = display if isinstance(display, Clipboard) else None
        app.title_bar_shows = display.first_row == 0
        if app.has_colour and isinstance(display, Monitor) and not display.has_colour:
            app.do_without_colour()
        if isinstance(display, Titled):
            display.retitle(app.program.title, app.look.emblem)
        self.resize(display.size)
        return self.frame()

    def resize(self, size: Size) -> None:
        """A card that is being dragged goes back to its pile."""
        if size != self.app.mode.size:
            self._mouse.cancel()
            self.app.resize(size)
            self._stale = True

    def handle(self, event: Event) -> None:
        if isinstance(event, Key):
            self._mouse.flush_before_key()
        if not self.running:
            return
        match event:
            case Key():
                self._press(meaning(event, self.app.screens[-1]))
            case Mouse():
                self._mouse.handle(event)
            case Paste(text):
                self.app.screens[-1].paste(text)
            case Drop(path):
                self.app.send(Import(path, is_dropped=True))
            case Visibility(visible):
                self.app.show(self.app.sitting.set_visible(visible))
            case WindowState():
                self._window = event
            case Close():
                self.end()
        self.tick()

    def tick(self) -> float | None:
        if not self.running:
            return None
        app, mouse_wait, self._stale = self.app, self._mouse.tick(), True
        if not self.running:  # A press that was waiting has chosen Quit.
            return None
        if app.screens[-1] in self._covered:
            app.screens[-1].uncovered()
        app.show(app.sitting.tick(app.view, paced=app.animates))
        self._covered = app.screens[:-1]
        return soonest(mouse_wait, app.sitting.top.wait, *(screen.tick() for screen in tuple(app.screens)))

    def end(self) -> None:
        """End the program at the player's wish."""
        for screen in self.app.screens[::-1]:
            screen.closing()
        self.close()

    def close(self) -> None:
        self.app.screens.clear()
        self.app.sitting.close()
        if window := self._window:
            (width, height), self._window = window.size, None
            changes = {"window_width": width, "window_height": height, "fullscreen": window.fullscreen}
            self.app.sitting.command(Prefer(changes, deliberate=False))

    def frame(self) -> Canvas:
        """Return the screen as it is now, or as it last was if the program has ended."""
        if self._stale and self.running:
            by_touch = self.app.by_touch
            pointer = self._mouse.pointed_at if by_touch or self.app.is_on(Switch.MOUSE) else None
            self._draw(self._canvas.hovered if pointer else "")
            spot = self._canvas.spot_at(pointer) if by_touch or self.app.look.lights_up else None
            if (hovered := spot.key if spot else "") != self._canvas.hovered:
                self._draw(hovered)
            self._canvas.pointer = None if by_touch else pointer
            self._stale = False
        return self._canvas

    def _draw(self, hovered: str) -> None:
        canvas = self._canvas = Canvas(self.app.theme, self.app.mode)
        screens = self.app.screens
        floor = max(index for index, screen in enumerate(screens) if not screen.is_box)
        for screen in screens[floor:]:
            # Under a box, only the way to help and what the box lets through stay alive.
            canvas.keep_spots((HELP_KEY, *screen.lets_through))
            canvas.cursor = canvas.dialog_area = None
            canvas.hovered = hovered if screen is screens[-1] or hovered == HELP_KEY else ""
            screen.draw(canvas)

    def _press(self, key: str) -> None:
        screen = self.app.screens[-1]
        if key == "F1" or (key == HELP_KEY and not screen.takes_text):
            open_help(self.app)
        else:
            self.app.message = ""
            screen = self._screen_for(key)
            screen.press(key if screen.takes_text else as_command(key))
            self._show_waiting_message()

    def _click(self, spot: Spot | None, button: Button, cell: Cell) -> None:
        if spot and spot.key == HELP_KEY and button is Button.LEFT:
            open_help(self.app)
        elif spot and spot.key == MORE_KEY:
            self.app.screens[-1].page_of_buttons += 1
        elif button is Button.LEFT and not spot and self._is_outside_box(cell):
            self._press("Esc")
        else:
            self.app.message = ""
            self._screen_for(spot.key if spot and button is Button.LEFT else "").click(spot, button, cell)
            self._show_waiting_message()

    def _is_outside_box(self, cell: Cell) -> bool:
        area = self.frame().dialog_area
        return self.app.screens[-1].closes_at_a_click_outside and area is not None and not area.holds(cell)

    def _show_waiting_message(self) -> None:
        if self.app.waiting_messages and not self.app.message:
            self.app.message = self.app.waiting_messages.pop(0)

    def _screen_for(self, key: str) -> Layer:
        return next(screen for screen in reversed(self.app.screens) if key not in screen.lets_through)


def open_help(app: App) -> None:
    from programs.screens.help_screen import HelpScreen

    if not any(isinstance(screen, HelpScreen) for screen in app.screens):
        topic = next(screen.help_topic for screen in reversed(app.screens) if screen.help_topic)
        app.open(HelpScreen(app, topic))
