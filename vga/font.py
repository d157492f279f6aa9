"""The shapes of the characters, nine pixels wide as the VGA card draws them."""

from functools import cache
from pathlib import Path

CELL_WIDTH, CELL_HEIGHT = 9, 16
_LINE_DRAWING = range(0xC0, 0xE0)
_CURSOR_ROWS = (13, 14)


@cache
def font() -> bytes:
    package = Path(__file__).parent
    # The first is where a wheel has it, and the second a checkout.
    folder = package if (package / "fonts").is_dir() else package.parent
    return (folder / "fonts" / "vga-8x16.bin").read_bytes()


@cache
def glyph(code: int, cursor: bool = False) -> bytes:
    """Return a byte a pixel, row by row: 1 for the foreground, and 0 for the background."""
    pixels = bytearray()
    for y, row in enumerate(font()[code * CELL_HEIGHT : (code + 1) * CELL_HEIGHT]):
        # The ninth column is blank, except that lines and blocks carry on into the next cell.
        bits = 0x1FF if cursor and y in _CURSOR_ROWS else row << 1 | (row & 1 if code in _LINE_DRAWING else 0)
        pixels += f"{bits:0{CELL_WIDTH}b}".encode()
    return bytes(pixels.translate(bytes.maketrans(b"01", b"\0\1")))
