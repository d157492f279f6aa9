"""What the keyboard, the mouse and the desktop can tell a program."""

from dataclasses import dataclass
from enum import Enum, auto

KEY_NAMES = (
    *("Enter", "Esc", "Tab", "Backspace", "Delete", "Insert"),
    *("Up", "Down", "Left", "Right", "Home", "End", "PageUp", "PageDown"),
    *(f"F{number}" for number in range(1, 13)),
)


@dataclass(frozen=True)
class Key:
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


@dataclass(frozen=True)
class Mouse:
    action: MouseAction
    cell: tuple[int, int] | None
    """Column and row, or None when the pointer is off the screen."""
    button: Button | None = None
    """None for a MOVE."""


@dataclass(frozen=True)
class Drop:
    """A file was dropped on the window."""

    path: str


@dataclass(frozen=True)
class Close:
    """The program should end: its window was closed, its terminal went away, or it got Ctrl+C or SIGTERM."""


Event = Key | Mouse | Drop | Close
