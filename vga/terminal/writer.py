"""Turns a buffer into ANSI sequences, sending only what changed."""

from functools import cache

from vga.buffer import NARROW, WIDE, Buffer, Size, changed_cells, with_pointer
from vga.colours import BLINK_BIT, Colour
from vga.cp437 import to_cp437
from vga.terminal.palette import Palette

_CLEAR = "\x1b[0m\x1b[2J"
_HIDE_CURSOR, _SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
_COLOURS = tuple(Colour)
_SHADES = to_cp437("░▒▓")


class Writer:
    """A writer serves one size of terminal and of buffer, and starts from an unknown screen."""

    def __init__(
        self,
        columns: int,
        rows: int,
        palette: Palette,
        glyphs: str,
        size: Size = WIDE,
        may_widen: bool = True,
    ) -> None:
        self._may_widen = may_widen
        self._room = columns, rows
        self.size = size
        self._palette = cache(palette)
        self._glyphs = glyphs
        self.first_row = int(size == WIDE and rows < size.rows)
        self.fits = columns >= size.columns and rows >= size.rows - self.first_row
        self._left, self._top = (columns - size.columns) // 2, (rows - size.rows) // 2
        self._sent: bytearray | None = None
        self._cursor: tuple[int, int] | None = None
        self._pen = ("", "", "")
        self._blink = False

    def cell_at(self, column: int, row: int) -> tuple[int, int] | None:
        """Return the screen's cell at one of the terminal's."""
        x, y = column - self._left, row - self._top
        return (x, y) if self.fits and 0 <= x < self.size.columns and 0 <= y < self.size.rows else None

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
        for x, y, code, colours in changed_cells(self.size, old, seen):
            if y >= self.first_row:
                if at != (x, y):
                    parts.append(f"\x1b[{x - at[0]}C" if at and at[1] == y else self._go_to(x, y))
                parts.append(self._take_pen(code, colours) + self._glyphs[code])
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
        ink, ground = self._palette(
            _COLOURS[colours & 0xF], _COLOURS[colours >> 4 & (7 if blinks else 15)], code in _SHADES
        )
        pen = self._pen[0] if code == ord(" ") else ink, ground, "5" if blinks else "25"
        changes = ";".join(new for new, old in zip(pen, self._pen, strict=True) if new != old)
        self._pen = pen
        return f"\x1b[{changes}m" if changes else ""

    def _complaint(self) -> str:
        wide, narrow = f"{WIDE.columns}x{WIDE.rows - 1}", "{}x{}".format(*NARROW)
        either = f"{wide} or {narrow}" if self._may_widen else narrow
        lines = (
            f"Needs {wide if self.size == WIDE else either}.",
            "This terminal is {}x{}.".format(*self._room),
            "Please enlarge it.",
        )
        return _HIDE_CURSOR + _CLEAR + "\x1b[H" + "\r\n".join(lines)
