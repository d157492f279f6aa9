"""A text-mode PC: a VGA screen, keyboard, mouse and speaker, in a window, in a terminal or headless.

The names in `__all__` are public, and stay. The modules behind them are internal.
"""

from vga.buffer import COLUMNS, NARROW, ROWS, WIDE, Buffer, Size
from vga.colours import Colour, attribute
from vga.cp437 import from_cp437, to_cp437
from vga.display import Clipboard, Display, DisplayError, Headless, Monitor, Titled
from vga.events import Button, Close, Drop, Event, Key, Mouse, MouseAction, Paste, Visibility, WindowState
from vga.script import parse_keys
from vga.speaker import Speaker
from vga.start import open_display, to_png

__all__ = [
    "COLUMNS",
    "NARROW",
    "ROWS",
    "WIDE",
    "Buffer",
    "Button",
    "Clipboard",
    "Close",
    "Colour",
    "Display",
    "DisplayError",
    "Drop",
    "Event",
    "Headless",
    "Key",
    "Monitor",
    "Mouse",
    "MouseAction",
    "Paste",
    "Size",
    "Speaker",
    "Titled",
    "Visibility",
    "WindowState",
    "attribute",
    "from_cp437",
    "open_display",
    "parse_keys",
    "to_cp437",
    "to_png",
]
