"""The prompt on a screen, and the program that it is running."""

import math
from collections.abc import Callable

from programs.dos.console import Console
from programs.dos.shell import Launch, Output, Shell
from programs.play.sitting import Sitting
from programs.screens.app import App
from programs.screens.loop import Loop
from programs.screens.mouse import DOUBLE_CLICK_SECONDS
from programs.screens.runnable import Runnable
from programs.screens.start import begin
from vga import Buffer, Button, Close, Display, Drop, Event, Key, Mouse, MouseAction, Paste, Size, Titled

PROMPT_TITLE, PROMPT_ICON = "PATIENCE prompt", ">"


class OnScreen(Runnable):
    def __init__(self, shell: Shell, new_app: Callable[[Sitting], App]) -> None:
        self._shell, self._new_app = shell, new_app
        self._ignores_mouse_until = -math.inf
        self.console = Console(shell)
        self.loop: Loop | None = None
        self.wants_words: Launch | None = None
        """A program that was asked for with --plain. The site starts it in words, so this class does not."""

    @property
    def running(self) -> bool:
        return not self.console.has_exited

    def now(self) -> float:
        return self._shell.now()

    def resize(self, size: Size) -> None:
        self.console.size = size
        if self.loop:
            self.loop.resize(size)

    def carry_out(self, output: Output) -> None:
        self.console.run(output)
        self._start_what_is_asked_for()

    def handle(self, event: Event) -> None:
        if not self.running or (isinstance(event, Mouse) and self.now() < self._ignores_mouse_until):
            return
        loop, is_busy = self.loop, bool(self.loop) or self.console.is_busy
        if self.loop:
            self.loop.handle(event)
            if not self.loop.running:
                self.close()
        else:
            self._handle_at_prompt(event)
            self._start_what_is_asked_for()
        if isinstance(event, Mouse) and self.loop is not loop:
            # The second half of a double-click must not land on what the first half has opened.
            self._ignores_mouse_until = self.now() + DOUBLE_CLICK_SECONDS
        if isinstance(event, Close) and not (event.is_ctrl_c and is_busy):
            self.console.has_exited = True

    def tick(self) -> float | None:
        wait = self.loop.tick() if self.loop else None
        if self.loop and not self.loop.running:
            self.close()
        return wait

    def frame(self) -> Buffer:
        return self.loop.frame() if self.loop else self.console.frame()

    def frame_for(self, display: Display) -> Buffer:
        self.resize(display.size)
        if isinstance(display, Titled) and not self.loop:
            display.retitle(PROMPT_TITLE, PROMPT_ICON)
        return self.loop.frame_for(display) if self.loop else self.console.frame(display.first_row)

    def close(self) -> None:
        """Go back to the prompt. An unfinished game stays saved."""
        if self.loop:
            self.loop.close()
        self.loop = None

    def _handle_at_prompt(self, event: Event) -> None:
        match event:
            case Key(name):
                self.console.press(name)
            case Close():
                self.console.press("Esc")
            case Paste(text):
                self.console.paste(text)
            case Mouse(MouseAction.RELEASE, (column, row), Button.LEFT):
                self.console.tap(column, row)
            case Drop(path):
                self.console.run(self._shell.take_dropped(path))
        if isinstance(event, Key | Drop) or (
            isinstance(event, Mouse) and event.action is MouseAction.RELEASE
        ):
            self.console.is_by_keys = isinstance(event, Key)

    def _start_what_is_asked_for(self) -> None:
        launch, self.console.launch = self.console.launch, None
        if launch and launch.in_words:
            self.wants_words = launch
        elif launch:
            app = self._new_app(launch.sitting)
            app.resize(self.console.size)
            self.loop = begin(app, launch.start, launch.keys, launch.sets_up)
