"""What the keyboard, the mouse and the desktop can tell a program."""

from enum import Enum, auto
from typing import NamedTuple

KEY_NAMES = (
    *("Enter", "Esc", "Tab", "Backspace", "Delete", "Insert"),
    *("Up", "Down", "Left", "Right", "Home", "End", "PageUp", "PageDown"),
    *(f"F{number}" for number in range(1, 13)),
)


class Key(NamedTuple):
    name: str
    """One typed character, or a name such as Enter, Esc, Tab, Backspace, Up, PageDown or F1."""


class Button(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class MouseAction(Enum):
    MOVE = auto()
    PRESS = auto()
    RELEASE = auto()


class Mouse(NamedTuple):
    action: MouseAction
    cell: tuple[int, int] | None
    """Column and row, or None when the pointer is off the screen."""
    button: Button | None = None
    """None for a MOVE."""


class Drop(NamedTuple):
    """A file was dropped on the window."""

    path: str


class Close(NamedTuple):
    """The program should end: its window was closed, its terminal went away, or it got Ctrl+C or SIGTERM."""


Event = Key | Mouse | Drop | Close
