"""Code page 437 as the screen shows it, with pictures where the codec has control characters."""

import codecs

GLYPHS = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" + bytes(range(32, 256)).decode("cp437").replace("\x7f", "⌂")

_CODES = {ord(glyph): code for code, glyph in enumerate(GLYPHS)}


def to_cp437(text: str) -> bytes:
    """Encode one byte a character, with ? for any that the screen lacks."""
    return codecs.charmap_encode(text, "replace", _CODES)[0]


def from_cp437(codes: bytes | bytearray) -> str:
    """Return what the screen shows for these bytes. It never holds a control character."""
    return codecs.charmap_decode(codes, "strict", GLYPHS)[0]
