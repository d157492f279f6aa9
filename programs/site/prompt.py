"""The DOS prompt as a screen."""

import textwrap
from collections.abc import Iterable

from vga import COLUMNS, ROWS, Buffer, Colour, attribute

PROMPT = "C:\\>"
WELCOME = "Nineteen solitaire games of 1993. Type a command and press Enter, or tap one."
COMMANDS = {
    "PATIENCE": "Ten games: Klondike, Canfield, Golf, Pyramid and more",
    "ABROAD": "Nine games: Beleaguered Castle, Monte Carlo and more",
    "DIR": "List your files",
}
_BANNER = (
    WELCOME,
    "",
    *(line for name, what in COMMANDS.items() for line in (f"    {name:<12}{what}", "", "")),
)
_LONGEST_LINE = 1000
_GREY, _BRIGHT = attribute(Colour.LIGHT_GREY, Colour.BLACK), attribute(Colour.YELLOW, Colour.BLACK)


class Prompt:
    def __init__(self) -> None:
        self._printed = list(_BANNER[:-1])
        self._typed = ""

    def press(self, key: str) -> str | None:
        """Return the line, once it is entered."""
        if key == "Enter":
            line, self._printed, self._typed = self._typed, self._rows(), ""
            return line
        if key in ("Backspace", "Esc"):
            self._typed = self._typed[:-1] if key == "Backspace" else ""
        elif len(key) == 1:
            self._typed = (self._typed + key)[:_LONGEST_LINE]
        return None

    def tap(self, row: int) -> str | None:
        """Enter the command in or beside that row. If the commands have scrolled away, they come back."""
        rows = self._rows()
        for line in rows[max(0, row - 1) : row + 2]:
            if command := _command_in(line):
                self._typed = command
                return self.press("Enter")
        if WELCOME not in rows:
            self._printed = list(_BANNER[:-1])
        return None

    def print(self, lines: Iterable[str]) -> None:
        rows = [row for line in lines for row in textwrap.wrap(line, COLUMNS) or [""]]
        self._printed += [*rows, ""] if rows else []

    def frame(self) -> Buffer:
        buffer, rows = Buffer(), self._rows()
        for y, row in enumerate(rows):
            buffer.write(0, y, row, _GREY)
            if command := _command_in(row):
                buffer.write(row.index(command), y, command, _BRIGHT)
        buffer.cursor = len(rows[-1]), len(rows) - 1
        return buffer

    def _rows(self) -> list[str]:
        line = PROMPT + self._typed
        return [*self._printed, *(line[at : at + COLUMNS] for at in range(0, len(line) + 1, COLUMNS))][-ROWS:]


def _command_in(row: str) -> str | None:
    return row.split()[0] if row in _BANNER[1:] and row else None
