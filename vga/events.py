"""What the keyboard, the mouse and the desktop can tell a program."""

from enum import Enum, auto
from types import SimpleNamespace

KEY_NAMES = (
    *("Enter", "Esc", "Tab", "Backspace", "Delete", "Insert"),
    *("Up", "Down", "Left", "Right", "Home", "End", "PageUp", "PageDown"),
    *(f"F{number}" for number in range(1, 13)),
)


class Button(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class MouseAction(Enum):
    MOVE = auto()
    PRESS = auto()
    RELEASE = auto()


# Not tuples, so that they can gain fields; not dataclasses, whose import would add a tenth to the start-up.
class Key(SimpleNamespace):
    __match_args__ = ("name",)
    __slots__ = ("place",)
    name: str
    """One typed character, or a name such as Enter, Esc, Tab, Backspace, Up, PageDown or F1."""

    place: str
    """What the key would type on a US keyboard with NumLock, if the display knows. Equality ignores it."""

    def __init__(self, name: str, place: str = "") -> None:
        super().__init__(name=name)
        self.place = place


class Mouse(SimpleNamespace):
    __match_args__ = ("action", "cell", "button")
    __slots__ = ("is_finger",)
    action: MouseAction
    cell: tuple[int, int] | None
    """Column and row, or None when the pointer is off the screen."""
    button: Button | None
    """The button is None for a MOVE."""
    is_finger: bool
    """Only a browser tells this. Equality ignores it."""

    def __init__(
        self,
        action: MouseAction,
        cell: tuple[int, int] | None,
        button: Button | None = None,
        is_finger: bool = False,
    ) -> None:
        super().__init__(action=action, cell=cell, button=button)
        self.is_finger = is_finger


class Drop(SimpleNamespace):
    """A file was dropped on the window."""

    __match_args__ = ("path",)
    path: str

    def __init__(self, path: str) -> None:
        super().__init__(path=path)


class Paste(SimpleNamespace):
    """Text was pasted into a terminal."""

    __match_args__ = ("text",)
    text: str

    def __init__(self, text: str) -> None:
        super().__init__(text=text)


class Visibility(SimpleNamespace):
    """The screen is out of sight, as when minimised or suspended, or is back."""

    __match_args__ = ("visible",)
    visible: bool

    def __init__(self, visible: bool) -> None:
        super().__init__(visible=visible)


class WindowState(SimpleNamespace):
    """The window has changed so. Give it to `open_display` to have it so again."""

    __match_args__ = ("size", "fullscreen")
    size: tuple[int, int]
    """The window's size when it is not on the full screen. (0, 0) is the usual size."""
    fullscreen: bool

    def __init__(self, size: tuple[int, int] = (0, 0), fullscreen: bool = False) -> None:
        super().__init__(size=size, fullscreen=fullscreen)


class Close(SimpleNamespace):
    """The program should end: its window was closed, its terminal went away, or it got Ctrl+C or SIGTERM."""

    __slots__ = ("is_ctrl_c",)
    is_ctrl_c: bool
    """Only a terminal tells this. A program may take it to mean less than its end. Equality ignores it."""

    def __init__(self, is_ctrl_c: bool = False) -> None:
        super().__init__()
        self.is_ctrl_c = is_ctrl_c


Event = Key | Mouse | Drop | Paste | Visibility | WindowState | Close
