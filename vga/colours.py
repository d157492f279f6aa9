"""The sixteen colours, and the attribute byte that holds two of them."""

from enum import IntEnum


class Colour(IntEnum):
    BLACK = 0
    BLUE = 1
    GREEN = 2
    CYAN = 3
    RED = 4
    MAGENTA = 5
    BROWN = 6
    LIGHT_GREY = 7
    DARK_GREY = 8
    LIGHT_BLUE = 9
    LIGHT_GREEN = 10
    LIGHT_CYAN = 11
    LIGHT_RED = 12
    LIGHT_MAGENTA = 13
    YELLOW = 14
    WHITE = 15

    @property
    def rgb(self) -> tuple[int, int, int]:
        if self is Colour.BROWN:  # This is the monitor's one exception, which spares us a dark yellow.
            return (0xAA, 0x55, 0x00)
        red, green, blue = (0xAA * (self >> bit & 1) + 0x55 * (self >> 3) for bit in (2, 1, 0))
        return red, green, blue


BLINK_BIT = 0x80


def attribute(foreground: int, background: int) -> int:
    """Return the attribute byte. A background from 8 up is bright, or blinks if the buffer is set to."""
    if not (0 <= foreground < len(Colour) and 0 <= background < len(Colour)):
        raise ValueError(f"a colour is from 0 to 15, not {foreground} on {background}")
    return background << 4 | foreground
