"""Which characters a terminal is sent: CP437's own, or their nearest in ASCII."""

import codecs
import sys
import unicodedata
from collections.abc import Mapping

from vga.cp437 import GLYPHS

_STAND_INS = {
    "♥": "h", "♦": "d", "♣": "c", "♠": "s",
    "─∟¬⌐▬": "-", "│⌠⌡": "|", "═≡≈": "=", "┌┐└┘├┤┬┴┼╒╓╕╖╘╙╛╜╞╡╤╥╧╨╪╫±": "+", "║╔╗╚╝╟╢╠╣╦╩╬█▓▄▀▌▐■◘◙": "#",
    "░·∙": ".", "▒÷": ":", "•☼☻♪♫": "*", "☺○°": "o", "φΦΘ": "@",
    "►→»≥": ">", "◄←«≤": "<", "▲↑⌂": "^", "▼↓√": "v", "↕↨‼¡": "!", "↔": "~",
    "æα": "a", "Æ": "A", "ß": "s", "ε": "e", "µ": "u", "¢": "c", "£": "L", "¥": "Y", "ƒ": "f", "§": "S",
}  # fmt: skip


def ascii_glyphs() -> str:
    """Return one character for each of the 256 codes."""
    stand_ins = {glyph: stand_in for glyphs, stand_in in _STAND_INS.items() for glyph in glyphs}
    bare = (stand_ins.get(glyph) or unicodedata.normalize("NFKD", glyph)[0] for glyph in GLYPHS)
    return "".join(bare).encode("ascii", "replace").decode()


def encoding_named_by(environment: Mapping[str, str]) -> str:
    """Return what the locale's name says, whether or not that locale is installed. By default, UTF-8."""
    names = [environment.get(variable, "") for variable in ("LC_ALL", "LC_CTYPE", "LANG")]
    if sys.flags.utf8_mode and names[1] == "C.UTF-8":
        del names[1]  # Python sets this itself, when it lacks the locale that was asked for
    named = next(filter(None, names), "").partition(".")[2].partition("@")[0]
    try:
        return codecs.lookup(named or "utf-8").name
    except LookupError:
        return "ascii"
