"""Where the cells fall in a window of any size."""

from bisect import bisect_right

from vga.buffer import COLUMNS, ROWS

SMALLEST = (320, 240)


class Grid:
    """The screen stretched over a rectangle. Cells are whole pixels, so their sizes may differ by one."""

    def __init__(self, left: int, top: int, width: int, height: int) -> None:
        self.xs = [left + width * column // COLUMNS for column in range(COLUMNS + 1)]
        self.ys = [top + height * row // ROWS for row in range(ROWS + 1)]

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        column, row = bisect_right(self.xs, x) - 1, bisect_right(self.ys, y) - 1
        return (column, row) if 0 <= column < COLUMNS and 0 <= row < ROWS else None


def letterboxed(width: int, height: int) -> Grid:
    """Return the largest 4:3 picture that fits, as on a CRT, centred."""
    inner_width, inner_height = min(width, height * 4 // 3), min(height, width * 3 // 4)
    return Grid((width - inner_width) // 2, (height - inner_height) // 2, inner_width, inner_height)


def opening_size(desktop_width: int, desktop_height: int) -> tuple[int, int]:
    """Return most of the desktop, in a width that gives every column the same number of pixels."""
    widest = 0.9 * min(desktop_width, desktop_height * 4 / 3)
    width = max(4, int(widest // COLUMNS)) * COLUMNS
    return width, width * 3 // 4


def size_on(desktop: tuple[int, int], wanted: tuple[int, int]) -> tuple[int, int]:
    """Return the wanted size, unless it is too small, or too large for this desktop."""
    fits = all(least <= size <= most for least, size, most in zip(SMALLEST, wanted, desktop, strict=True))
    return wanted if fits else opening_size(*desktop)


def centred_in(area: tuple[int, int, int, int], size: tuple[int, int]) -> tuple[int, int]:
    left, top, width, height = area
    return left + (width - size[0]) // 2, top + (height - size[1]) // 2
