"""Turns a buffer into pixels."""

from functools import cache, lru_cache

import pygame

from vga.buffer import Buffer, changed_cells, with_pointer
from vga.colours import BLINK_BIT, Colour, attribute
from vga.cp437 import to_cp437
from vga.font import CELL_HEIGHT, CELL_WIDTH, glyph
from vga.window.geometry import Grid, native_size

_SHADES = 16
_SHADE_OF = bytes(round(grey * (_SHADES - 1) / 255) for grey in range(256))


@lru_cache(maxsize=1024)
def _coverage(code: int, cursor: bool, width: int, height: int) -> bytes:
    """Return a glyph at its final size, as shades.

    Up by whole pixels and then smoothly down keeps it sharp.
    """
    indexed = pygame.image.frombytes(glyph(code, cursor), (CELL_WIDTH, CELL_HEIGHT), "P")
    indexed.set_palette([Colour.BLACK.rgb, Colour.WHITE.rgb])
    whole = (-(-width // CELL_WIDTH) * CELL_WIDTH, -(-height // CELL_HEIGHT) * CELL_HEIGHT)
    scaled = pygame.transform.smoothscale(
        pygame.transform.scale(_true_colour(indexed), whole), (width, height)
    )
    return pygame.image.tobytes(scaled, "RGB")[::3].translate(_SHADE_OF)


@cache
def _shades(colours: int) -> list[pygame.Color]:
    """Return the shades from background to foreground.

    Scaling the colours themselves would leave them a little dark.
    """
    background, foreground = pygame.Color(Colour(colours >> 4).rgb), Colour(colours & 0xF).rgb
    return [background.lerp(foreground, shade / (_SHADES - 1)) for shade in range(_SHADES)]


@lru_cache(maxsize=2048)
def _cell(code: int, colours: int, cursor: bool, width: int, height: int) -> pygame.Surface:
    indexed = pygame.image.frombytes(_coverage(code, cursor, width, height), (width, height), "P")
    indexed.set_palette(_shades(colours))
    return _true_colour(indexed)


def _true_colour(indexed: pygame.Surface) -> pygame.Surface:
    surface = pygame.Surface(indexed.get_size(), depth=32)
    surface.blit(indexed)
    return surface


class Painter:
    """The painter keeps a surface up to date, repainting only the cells that change."""

    def __init__(self, surface: pygame.Surface, grid: Grid) -> None:
        self.grid = grid
        self._surface = surface
        self._painted: bytearray | None = None
        self._cursor: tuple[int, int] | None = None
        (left, *_, right), (top, *_, bottom), (width, height) = grid.xs, grid.ys, surface.get_size()
        for margin in (
            (0, 0, left, height),
            (right, 0, width, height),
            (0, 0, width, top),
            (0, bottom, width, height),
        ):
            surface.fill(Colour.BLACK.rgb, margin)

    def paint(self, buffer: Buffer, cursor_lit: bool = True, blink_lit: bool = True) -> pygame.Rect | None:
        """Return the rectangle around what changed."""
        seen = with_pointer(buffer)
        if buffer.blink:
            seen[1::2] = bytes(_blinked(colours, blink_lit) for colours in seen[1::2])
        cursor = buffer.cursor if cursor_lit else None
        cells = list(changed_cells(buffer.size, self._painted, seen))
        for x, y in filter(None, {cursor, self._cursor} if cursor != self._cursor else ()):
            if 0 <= x < buffer.size.columns and 0 <= y < buffer.size.rows:
                start = 2 * (y * buffer.size.columns + x)
                cells.append((x, y, seen[start], seen[start + 1]))
        self._painted, self._cursor = seen, cursor
        if not cells:
            return None
        xs, ys = self.grid.xs, self.grid.ys
        self._surface.fblits(
            [
                (_cell(code, colours, (x, y) == cursor, xs[x + 1] - xs[x], ys[y + 1] - ys[y]), (xs[x], ys[y]))
                for x, y, code, colours in cells
            ]
        )
        columns, rows, _, _ = zip(*cells, strict=True)
        left, top = xs[min(columns)], ys[min(rows)]
        return pygame.Rect(left, top, xs[max(columns) + 1] - left, ys[max(rows) + 1] - top)


def _blinked(colours: int, lit: bool) -> int:
    if not colours & BLINK_BIT:
        return colours
    background = (colours ^ BLINK_BIT) >> 4
    return attribute(colours & 0xF if lit else background, background)


def picture(buffer: Buffer, blink_lit: bool = True) -> pygame.Surface:
    surface = pygame.Surface(native_size(buffer.size), depth=32)
    Painter(surface, Grid(0, 0, *surface.get_size(), buffer.size)).paint(buffer, blink_lit=blink_lit)
    return surface


def icon_of(character: str) -> pygame.Surface:
    """Return the character on a white card. A prompt's sign is on a black one."""
    ground = Colour.BLACK if character == ">" else Colour.WHITE
    ink = Colour.RED if character in "♥♦" else Colour.WHITE if ground is Colour.BLACK else Colour.BLACK
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    card = pygame.Rect(8, 0, 48, 64)
    pygame.draw.rect(icon, ground.rgb, card, border_radius=6)
    icon.blit(_cell(to_cp437(character)[0], attribute(ink, ground), False, 36, 60), (15, 2))
    pygame.draw.rect(icon, Colour.DARK_GREY.rgb, card, width=2, border_radius=6)
    return icon
