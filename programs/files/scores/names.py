"""A player's name, in the characters that the screen and a .BST have."""

import unicodedata

from anyascii import anyascii

from vga import from_cp437, to_cp437

_SPELT_OUT = ("L", "N", "P", "Zs", "Sk")
"""Unicode's categories for letters, numbers, punctuation, spaces and loose accents. An emoji is left out."""


def _in_cp437(character: str) -> bool:
    return character.isprintable() and from_cp437(to_cp437(character)) == character


def nearest_spelling(text: str) -> str:
    """Zoë stays, and Søren becomes Soren. An accent that was typed after its letter joins it."""
    return "".join(map(_nearest, unicodedata.normalize("NFC", text)))


def _nearest(character: str) -> str:
    if _in_cp437(character):
        return character
    return anyascii(character) if unicodedata.category(character).startswith(_SPELT_OUT) else ""
