"""Starts a program on the screen."""

from collections.abc import Sequence

from programs.play.commands import Command
from programs.play.sitting import Sitting
from programs.screens.app import App
from programs.screens.loop import Loop
from programs.screens.setup.opening import open_setup
from programs.screens.showing import show_events
from vga import Event, Speaker


def new_app(sitting: Sitting, speaker: Speaker | None = None, animates: bool = False) -> App:
    return App(sitting, show_events, speaker, animates)


def begin(app: App, start: Command, keys: Sequence[Event] = (), sets_up: bool = False) -> Loop:
    """If it only `sets_up`, the program opens at its System SetUp, and ends with it."""
    app.send(start)
    if sets_up:
        app.screens.clear()
        open_setup(app)
    loop = Loop(app)
    if keys:
        loop.tick()
        with app.sitting.typing_ahead() as after_saving:
            for event in keys:
                loop.handle(event)
        app.show(after_saving)
    return loop
