"""Input written down as text."""

import re
from collections.abc import Iterator

from vga.buffer import WIDE, Size
from vga.events import KEY_NAMES, Button, Event, Key, Mouse, MouseAction

_KEYS = {name.lower(): name for name in KEY_NAMES} | {"space": " ", "less": "<", "escape": "Esc"}
_BUTTONS = {"click": Button.LEFT, "rightclick": Button.RIGHT, "middleclick": Button.MIDDLE, "hover": None}


def parse_keys(script: str, size: Size = WIDE) -> list[Event]:
    """Read a script such as `H1 <Enter> <Click 12,5>`. Raises ValueError for a wrong name or cell.

    White space is ignored. The mouse has <Click>, <RightClick>, <MiddleClick> and <Hover>. <Less> is <.
    """
    events: list[Event] = []
    for token in re.findall(r"<[^<>]*>|\S", script):
        if token == "<":
            raise ValueError("a < has no > to close it")
        events.extend(_named(token[1:-1], size) if len(token) > 1 else [Key(token)])
    return events


def _named(text: str, size: Size) -> Iterator[Event]:
    name, *numbers = re.split(r"[\s,]+", text.strip().lower())
    if name in _KEYS and not numbers:
        yield Key(_KEYS[name])
        return
    if name not in _BUTTONS:
        raise ValueError(f"no key is named {text[:20]!r}")
    if len(numbers) != 2 or not all(number.isdecimal() and len(number) < 9 for number in numbers):
        raise ValueError(f"{text[:20]!r} needs a column and a row, as in <Click 12,5>")
    cell = int(numbers[0]), int(numbers[1])
    if cell[0] >= size.columns or cell[1] >= size.rows:
        last = f"{size.columns - 1},{size.rows - 1}"
        raise ValueError(f"{text[:20]!r} is off the screen, whose last cell is {last}")
    yield Mouse(MouseAction.MOVE, cell)
    if button := _BUTTONS[name]:
        yield Mouse(MouseAction.PRESS, cell, button)
        yield Mouse(MouseAction.RELEASE, cell, button)
