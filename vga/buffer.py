"""The text screen's memory."""

from collections.abc import Iterator
from typing import NamedTuple

from vga.cp437 import GLYPHS, from_cp437, to_cp437

COLUMNS, ROWS = 80, 25
_POINTER_MASK = 0x77  # The DOS mouse driver's default inverts both colours, and leaves their brightness.


class Size(NamedTuple):
    columns: int
    rows: int


WIDE = Size(COLUMNS, ROWS)
NARROW = Size(40, 36)
"""The least size of forty columns. A display that has room for more rows offers them."""
MOST_ROWS = 60


def narrow_size(rows_of_room: int) -> Size:
    return NARROW._replace(rows=max(NARROW.rows, min(rows_of_room, MOST_ROWS)))


class Buffer:
    """Columns and rows count from 0, and whatever falls off the screen is clipped."""

    def __init__(self, memory: bytes | None = None, size: Size = WIDE) -> None:
        cells = size.columns * size.rows
        if memory is not None and len(memory) != 2 * cells:
            raise ValueError(f"video memory is {2 * cells} bytes, not {len(memory)}")
        self.size = size
        self.memory = bytearray(memory or b" \x07" * cells)
        """The cells lie as at B800:0000: row by row, each a character and then its attribute."""
        self.cursor: tuple[int, int] | None = None
        """The cell where the text cursor blinks."""
        self.pointer: tuple[int, int] | None = None
        """The cell under the mouse cursor, which is laid over `memory` and never written into it."""
        self.blink = False
        """Whether an attribute's top bit makes it blink, instead of brightening its background."""

    def write(self, x: int, y: int, text: str, attribute: int) -> None:
        """Put `text` on one row. A character that CP437 lacks becomes ?."""
        columns, rows = self.size
        if x < 0:
            x, text = 0, text[-x:]
        if 0 <= y < rows and x < columns:
            codes = to_cp437(text[: columns - x])
            cells = bytearray((0, attribute)) * len(codes)
            cells[::2] = codes
            start = 2 * (y * columns + x)
            self.memory[start : start + len(cells)] = cells

    def fill(self, x: int, y: int, width: int, height: int, character: str, attribute: int) -> None:
        cell = to_cp437(character[0]) + bytes((attribute,))
        for start, count in _spans(self.size, x, y, width, height):
            self.memory[start : start + 2 * count] = cell * count

    def recolour(self, x: int, y: int, width: int, height: int, attribute: int) -> None:
        """Change the attributes in a rectangle, and keep its characters."""
        for start, count in _spans(self.size, x, y, width, height):
            self.memory[start + 1 : start + 2 * count : 2] = bytes((attribute,)) * count

    def cell(self, x: int, y: int) -> tuple[str, int]:
        """Return a cell's character and attribute. Raises IndexError off the screen."""
        for start, _ in _spans(self.size, x, y, 1, 1):
            return GLYPHS[self.memory[start]], self.memory[start + 1]
        raise IndexError(f"cell {x},{y} is off the screen")

    def lines(self) -> list[str]:
        """Return the rows as text, each of the full width."""
        text, columns = from_cp437(self.memory[::2]), self.size.columns
        return [text[start : start + columns] for start in range(0, len(text), columns)]


def _spans(size: Size, x: int, y: int, width: int, height: int) -> Iterator[tuple[int, int]]:
    """Give each row of a rectangle, clipped, as where it starts in memory and how many cells it has."""
    left, right = max(x, 0), min(x + width, size.columns)
    if left < right:
        for row in range(max(y, 0), min(y + height, size.rows)):
            yield 2 * (row * size.columns + left), right - left


def with_pointer(buffer: Buffer) -> bytearray:
    """Return a copy of the memory as the player sees it."""
    seen = bytearray(buffer.memory)
    if buffer.pointer:
        for start, _ in _spans(buffer.size, *buffer.pointer, 1, 1):
            seen[start + 1] ^= _POINTER_MASK
    return seen


def changed_cells(
    size: Size, old: bytes | bytearray | None, new: bytes | bytearray
) -> Iterator[tuple[int, int, int, int]]:
    """Give the column, row, character and attribute of each cell that differs from `old`, if given."""
    for y in range(size.rows):
        row = slice(2 * y * size.columns, 2 * (y + 1) * size.columns)
        if old is None or old[row] != new[row]:
            for start in range(row.start, row.stop, 2):
                if old is None or old[start] != new[start] or old[start + 1] != new[start + 1]:
                    yield (start - row.start) // 2, y, new[start], new[start + 1]
