"""Turns a buffer into ANSI sequences, sending only what changed."""

from collections.abc import Mapping

from vga.buffer import COLUMNS, ROWS, Buffer, changed_cells, with_pointer
from vga.colours import BLINK_BIT, Colour
from vga.cp437 import GLYPHS

_CLEAR = "\x1b[0m\x1b[2J"
_HIDE_CURSOR, _SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
_CUBE_LEVELS = {0x00: 0, 0x55: 1, 0xAA: 3, 0xFF: 5}


def colour_codes(environment: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """The SGR parameters for each foreground and each background, as true as this terminal can show them."""
    term = environment.get("TERM", "")
    if environment.get("COLORTERM", "").lower() in ("truecolor", "24bit") or "direct" in term:
        codes = ["2;{};{};{}".format(*colour.rgb) for colour in Colour]
    elif "256" in term:
        codes = [f"5;{_nearest_of_256(colour)}" for colour in Colour]
    else:
        # ANSI has red and blue the other way round, and its bright colours 60 further on.
        offsets = [(c & 1) << 2 | c & 2 | (c & 4) >> 2 for c in range(8)]
        offsets += [60 + offset for offset in offsets]
        return [str(30 + offset) for offset in offsets], [str(40 + offset) for offset in offsets]
    return ["38;" + code for code in codes], ["48;" + code for code in codes]


def _nearest_of_256(colour: Colour) -> int:
    """Leaves out the first 16, which each terminal's theme redefines."""
    greys = {Colour.DARK_GREY: 240, Colour.LIGHT_GREY: 248}
    red, green, blue = (_CUBE_LEVELS[level] for level in colour.rgb)
    return greys.get(colour, 16 + 36 * red + 6 * green + blue)


class Writer:
    """For one size of terminal, starting from an unknown screen."""

    def __init__(self, columns: int, rows: int, codes: tuple[list[str], list[str]]) -> None:
        self._size = columns, rows
        self._foregrounds, self._backgrounds = codes
        self.fits = columns >= COLUMNS and rows >= ROWS - 1
        self.first_row = int(rows < ROWS)
        self._left, self._top = (columns - COLUMNS) // 2, (rows - ROWS) // 2
        self._sent: bytearray | None = None
        self._cursor: tuple[int, int] | None = None
        self._pen = ("", "", "")
        self._blink = False

    def cell_at(self, column: int, row: int) -> tuple[int, int] | None:
        """The screen's cell at one of the terminal's."""
        x, y = column - self._left, row - self._top
        return (x, y) if self.fits and 0 <= x < COLUMNS and 0 <= y < ROWS else None

    def update(self, buffer: Buffer) -> str:
        seen = with_pointer(buffer)
        old = self._sent if buffer.blink == self._blink else None
        self._sent, self._blink = seen, buffer.blink
        if not self.fits:
            return "" if old else self._complaint()
        parts = []
        if old is None:
            parts.append(_CLEAR)
            self._pen = ("", "", "25")
        at = None
        for x, y, code, colours in changed_cells(old, seen):
            if y >= self.first_row:
                if at != (x, y):
                    parts.append(f"\x1b[{x - at[0]}C" if at and at[1] == y else self._go_to(x, y))
                parts.append(self._take_pen(code, colours) + GLYPHS[code])
                at = x + 1, y
        cursor = buffer.cursor if buffer.cursor and buffer.cursor[1] >= self.first_row else None
        if not parts and cursor == self._cursor:
            return ""
        self._cursor = cursor
        return _HIDE_CURSOR + "".join(parts) + (self._go_to(*cursor) + _SHOW_CURSOR if cursor else "")

    def _go_to(self, x: int, y: int) -> str:
        return f"\x1b[{self._top + y + 1};{self._left + x + 1}H"

    def _take_pen(self, code: int, colours: int) -> str:
        blinks = self._blink and colours & BLINK_BIT
        foreground = self._pen[0] if code == ord(" ") else self._foregrounds[colours & 0xF]
        pen = foreground, self._backgrounds[colours >> 4 & (7 if blinks else 15)], "5" if blinks else "25"
        changes = ";".join(new for new, old in zip(pen, self._pen, strict=True) if new != old)
        self._pen = pen
        return f"\x1b[{changes}m" if changes else ""

    def _complaint(self) -> str:
        lines = (
            f"Needs {COLUMNS}x{ROWS - 1}.",
            "This terminal is {}x{}.".format(*self._size),
            "Please enlarge it.",
        )
        return _HIDE_CURSOR + _CLEAR + "\x1b[H" + "\r\n".join(lines)
