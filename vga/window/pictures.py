"""Screens and icons as files. pygame's own PNG would need six more libraries in a bundle."""

import io
import struct
from typing import Literal

import png
import pygame

from vga.buffer import Buffer
from vga.window.painter import icon_of, picture

_LARGEST_IN_AN_ICO = 256


def screen_png(buffer: Buffer) -> bytes:
    return _as_png(picture(buffer), "RGB")


def icon_png(character: str, size: int) -> bytes:
    return _as_png(pygame.transform.scale(icon_of(character), (size, size)), "RGBA")


def icon_ico(character: str) -> bytes:
    """Return an icon for Windows, which is a directory of one PNG."""
    image = icon_png(character, _LARGEST_IN_AN_ICO)
    return struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(image), 22) + image


def _as_png(surface: pygame.Surface, channels: Literal["RGB", "RGBA"]) -> bytes:
    file, writer = io.BytesIO(), png.Writer(*surface.get_size(), greyscale=False, alpha=channels == "RGBA")
    writer.write_array(file, pygame.image.tobytes(surface, channels))
    return file.getvalue()
