"""The sixteen colours as one kind of terminal can show them."""

from collections.abc import Callable, Mapping
from functools import partial

from vga.colours import Colour

Palette = Callable[[Colour, Colour, bool], tuple[str, str]]
"""A palette turns a foreground, a background and whether the glyph is a mere shade into their SGR
parameters."""

_CUBE_LEVELS = {0x00: 0, 0x55: 1, 0xAA: 3, 0xFF: 5}
_BRIGHT = 8
_HUE = 7


def palette_for(environment: Mapping[str, str]) -> Palette:
    term = environment.get("TERM", "")
    # GNU screen passes COLORTERM on, and then drops such colours. tmux may call itself screen too.
    in_screen = "STY" in environment or (term.startswith("screen") and "TMUX" not in environment)
    is_true = environment.get("COLORTERM", "").lower() in ("truecolor", "24bit") or "direct" in term
    if "256" not in term and _has_no_colours(term):
        return monochrome
    if term.startswith("linux"):
        return _linux_console
    if is_true and not in_screen:
        return partial(_extended, lambda colour: "2;{};{};{}".format(*colour.rgb))
    if "256" in term:
        return partial(_extended, lambda colour: f"5;{_nearest_of_256(colour)}")
    return _sixteen


def _has_no_colours(term: str) -> bool:
    import curses  # Most terminals are known by their name alone.

    try:
        curses.setupterm(term, 1)
    except curses.error:
        return False  # A terminal too new to be listed has colours.
    return curses.tigetnum("colors") < _BRIGHT


def monochrome(foreground: Colour, background: Colour, is_shade: bool) -> tuple[str, str]:
    """Use only normal, bold and reverse video."""
    is_reverse = sum(background.rgb) > sum(foreground.rgb)
    return "1" if foreground > _BRIGHT and not is_reverse else "22", "7" if is_reverse else "27"


def _extended(
    code: Callable[[Colour], str], foreground: Colour, background: Colour, is_shade: bool
) -> tuple[str, str]:
    return "38;" + code(foreground), "48;" + code(background)


def _nearest_of_256(colour: Colour) -> int:
    """Find the nearest colour but for the first 16, which each terminal's theme redefines."""
    greys = {Colour.DARK_GREY: 240, Colour.LIGHT_GREY: 248}
    red, green, blue = (_CUBE_LEVELS[level] for level in colour.rgb)
    return greys.get(colour, 16 + 36 * red + 6 * green + blue)


def _sixteen(foreground: Colour, background: Colour, is_shade: bool) -> tuple[str, str]:
    foreground = foreground if is_shade else _set_off(foreground, background)
    return (
        str((90 if foreground >= _BRIGHT else 30) + _ansi(foreground)),
        str((100 if background >= _BRIGHT else 40) + _ansi(background)),
    )


def _linux_console(foreground: Colour, background: Colour, is_shade: bool) -> tuple[str, str]:
    """The console's bright foregrounds are bold, which stays on until it is turned off.

    It has no bright background.
    """
    # Dimmed, yellow would be brown, on which red can't be read.
    dimmed = Colour.CYAN if background is Colour.YELLOW else Colour(background & _HUE)
    foreground = foreground if is_shade else _set_off(foreground, background)
    is_bold = foreground >= _BRIGHT or foreground == dimmed != background
    return f"{1 if is_bold else 22};{30 + _ansi(foreground)}", str(40 + _ansi(dimmed))


def _set_off(foreground: Colour, background: Colour) -> Colour:
    """Where a theme picks the colours, the two shades of a hue are often nearly alike."""
    if foreground ^ background != _BRIGHT or foreground & _HUE in (Colour.BLACK, Colour.LIGHT_GREY):
        return foreground
    return Colour.WHITE if foreground > background else Colour.BLACK


def _ansi(colour: Colour) -> int:
    """Return the hue. ANSI has red and blue the other way round."""
    return (colour & 1) << 2 | colour & 2 | (colour & 4) >> 2
