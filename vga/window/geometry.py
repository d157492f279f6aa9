"""Where the cells fall in a window of any size."""

from bisect import bisect_right

from vga.buffer import COLUMNS, NARROW, WIDE, Size, narrow_size
from vga.font import CELL_HEIGHT, CELL_WIDTH

SMALLEST = (320, 240)


class Grid:
    """The screen stretched over a rectangle. Cells are whole pixels, so their sizes may differ by one."""

    def __init__(self, left: int, top: int, width: int, height: int, size: Size = WIDE) -> None:
        self.size = size
        self.xs = [left + width * column // size.columns for column in range(size.columns + 1)]
        self.ys = [top + height * row // size.rows for row in range(size.rows + 1)]

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        column, row = bisect_right(self.xs, x) - 1, bisect_right(self.ys, y) - 1
        return (column, row) if 0 <= column < self.size.columns and 0 <= row < self.size.rows else None


def native_size(size: Size) -> tuple[int, int]:
    return size.columns * CELL_WIDTH, size.rows * CELL_HEIGHT


def letterboxed(width: int, height: int, size: Size = WIDE) -> Grid:
    """Return the largest picture that fits, centred. A wide one is 4:3, as on a CRT."""
    across, down = (4, 3) if size == WIDE else native_size(size)
    inner_width, inner_height = min(width, height * across // down), min(height, width * down // across)
    return Grid((width - inner_width) // 2, (height - inner_height) // 2, inner_width, inner_height, size)


def narrow_size_in(width: int, height: int) -> Size:
    return narrow_size(height * NARROW.columns * CELL_WIDTH // (max(width, 1) * CELL_HEIGHT))


def opening_size(desktop_width: int, desktop_height: int, narrow: bool = False) -> tuple[int, int]:
    """Return most of the desktop, in a width that gives every column the same number of pixels."""
    if narrow:
        across, down = native_size(NARROW)
        width = max(8, int(0.9 * desktop_height * across / down) // NARROW.columns) * NARROW.columns
        return width, width * down // across
    widest = 0.9 * min(desktop_width, desktop_height * 4 / 3)
    width = max(4, int(widest // COLUMNS)) * COLUMNS
    return width, width * 3 // 4


def size_on(desktop: tuple[int, int], wanted: tuple[int, int], narrow: bool = False) -> tuple[int, int]:
    """Return the wanted size, unless it is too small, or too large for this desktop."""
    fits = all(least <= size <= most for least, size, most in zip(SMALLEST, wanted, desktop, strict=True))
    return wanted if fits and not narrow else opening_size(*desktop, narrow)


def centred_in(area: tuple[int, int, int, int], size: tuple[int, int]) -> tuple[int, int]:
    left, top, width, height = area
    return left + (width - size[0]) // 2, top + (height - size[1]) // 2
