"""The ways in to the window and the terminal. Each is imported only when it is wanted."""

import os
import sys
from typing import Literal

from vga.buffer import Buffer
from vga.display import Display, DisplayError
from vga.events import WindowState

# Both the window and the speaker may be the first to import pygame, which would greet standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def open_display(
    title: str,
    where: Literal["window", "fullscreen", "terminal"] | None = None,
    *,
    icon: str = "☺",
    window: WindowState | None = None,
    ascii_only: bool = False,
    colour: bool = True,
    narrow: bool = False,
) -> Display:
    """Open a display, by default a window where there is a desktop and otherwise the terminal.

    `icon` is one CP437 character. `ascii_only` and `colour` limit what a terminal is sent.
    If it is `narrow`, its `size` has forty columns, whatever room there is.
    A later release may add kinds of event, so pass over any that you don't know.
    Call this from the main thread, and close the display when done. Raises DisplayError.
    """
    if where not in ("window", "fullscreen", "terminal", None):
        raise ValueError(f"{where!r} is not window, fullscreen or terminal")
    if where in ("window", "fullscreen") or (where is None and _has_desktop()):
        from vga.window.display import Window

        try:
            state = window or WindowState()
            return Window(title, icon, state, where == "fullscreen" if where else state.fullscreen, narrow)
        except DisplayError:
            if where:
                raise
    if os.name != "posix":
        raise DisplayError("the terminal display needs a POSIX system; play in a window instead")
    if not (os.isatty(0) and os.isatty(1)):
        lack = "this is not a terminal" if where else "there is no desktop and no terminal"
        raise DisplayError(f"{lack}; start it on a desktop or in a terminal (over SSH, use ssh -t)")
    if os.environ.get("TERM") == "dumb":
        raise DisplayError("TERM is dumb; start it in a terminal that can move its cursor, or on a desktop")
    from vga.terminal.display import Terminal

    return Terminal(ascii_only, colour, narrow)


def _has_desktop() -> bool:
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))


def to_png(buffer: Buffer) -> bytes:
    """Return the screen as a VGA card draws it, 9x16 pixels a cell, as a PNG file. It needs no display."""
    from vga.window.pictures import screen_png

    return screen_png(buffer)
