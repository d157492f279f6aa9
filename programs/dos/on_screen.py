"""The prompt on a screen, and the program that it is running."""

from collections.abc import Callable

from programs.cli.arguments import start_of
from programs.dos.console import Console
from programs.dos.shell import Launch, Output, Shell
from programs.play.sitting import Sitting
from programs.screens.app import App
from programs.screens.loop import Loop
from programs.screens.runnable import Runnable
from programs.screens.start import begin
from vga import Buffer, Button, Close, Display, Drop, Event, Key, Mouse, MouseAction, Paste


class OnScreen(Runnable):
    def __init__(self, shell: Shell, new_app: Callable[[Sitting], App], resumes: bool = False) -> None:
        """If it `resumes`, a deal that is asked for is offered as it was left."""
        self._shell, self._new_app, self._resumes = shell, new_app, resumes
        self.console = Console(shell)
        self.loop: Loop | None = None
        self.wants_words: Launch | None = None
        """This program was asked for with --plain, and so is not for this class to start."""

    @property
    def running(self) -> bool:
        return not self.console.has_exited

    def carry_out(self, output: Output) -> None:
        self.console.run(output)
        self._start_what_is_asked_for()

    def handle(self, event: Event) -> None:
        if not self.running:
            return
        is_busy = bool(self.loop) or self.console.is_busy
        if self.loop:
            self.loop.handle(event)
            if not self.loop.running:
                self.close()
        else:
            self._handle_at_prompt(event)
            self._start_what_is_asked_for()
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

    def _start_what_is_asked_for(self) -> None:
        launch, self.console.launch = self.console.launch, None
        if launch and launch.arguments.where == "plain":
            self.wants_words = launch
        elif launch:
            app, arguments = self._new_app(self._shell.sitting_for(launch.program)), launch.arguments
            self.loop = begin(app, start_of(arguments, self._resumes), arguments.keys, arguments.sets_up)
