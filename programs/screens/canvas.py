"""A buffer that knows the inks, and notes a hot spot for everything clickable as it is drawn."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from typing import NamedTuple

from programs.screens.inks import Ink, Theme
from vga import COLUMNS, ROWS, Buffer, Colour, attribute

TITLE_ROW, STATUS_ROW, COMMAND_ROW = 0, 23, 24
WIDEST_BLOCK = 7
_FINGER_REACH = ((0, 0), (-1, 0), (1, 0), (0, 1), (0, -1), (-2, 0), (2, 0))
_SHADOW = attribute(Colour.DARK_GREY, Colour.BLACK)


class Border(Enum):
    SINGLE = "┌─┐│└┘├┤"
    DOUBLE = "╔═╗║╚╝╟╢"


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    def holds(self, cell: tuple[int, int]) -> bool:
        return self.x <= cell[0] < self.x + self.width and self.y <= cell[1] < self.y + self.height


class Spot(NamedTuple):
    area: Rect
    key: str
    """What a click there presses."""
    is_pile: bool = False


_MOST_DRAWINGS = 256
_drawings: dict[Hashable, tuple[list[tuple[slice, bytearray]], list[Spot]]] = {}
"""Each drawing's runs of video memory and its spots are kept. The one used longest ago comes first."""


def unmarked(label: str) -> str:
    """Return a label without the & before each highlighted letter."""
    return label.replace("&", "")


def key_of(label: str) -> str:
    """Return the key that "&Hand" or "<Enter>" stands for. "&# of pile" and "&A-&P pile" stand for none."""
    if label.startswith("<") and "&" not in label:
        return label.strip("<>")
    key = label.partition("&")[2][:1].upper()
    return key if label.count("&") == 1 and key != "#" else ""


class Canvas(Buffer):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.spots: list[Spot] = []
        self.hovered = ""
        """The key whose labels light up."""
        self._written: list[slice] | None = None

    def write(self, x: int, y: int, text: str, attribute: int) -> None:
        super().write(x, y, text, attribute)
        if self._written is not None and 0 <= y < ROWS:
            row = y * COLUMNS
            self._written.append(
                slice(2 * (row + max(0, x)), 2 * (row + max(0, min(x + len(text), COLUMNS))))
            )

    def draw_cached(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Most of a frame is as it was in the last. `draw` may only write and add spots, and `key` must
        settle which, given the theme and what is hovered."""
        key = key, self.hovered, self.theme.signature
        if (drawing := _drawings.pop(key, None)) is None:
            first_spot, self._written = len(self.spots), []
            draw()
            if len(_drawings) >= _MOST_DRAWINGS:
                del _drawings[next(iter(_drawings))]
            _drawings[key] = [(span, self.memory[span]) for span in self._written], self.spots[first_spot:]
            self._written = None
            return
        runs, spots = _drawings[key] = drawing
        for span, cells in runs:
            self.memory[span] = cells
        self.spots += spots

    def spot_at(self, cell: tuple[int, int] | None) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if cell and spot.area.holds(cell)), None)

    def under_finger(self, cell: tuple[int, int]) -> tuple[int, int]:
        """A finger is wider than a cell, so a near miss counts as the spot that it is nearest."""
        near = ((cell[0] + across, cell[1] + down) for across, down in _FINGER_REACH)
        return next((other for other in near if self.spot_at(other)), cell)

    @contextmanager
    def themed(self, theme: Theme) -> Iterator[None]:
        usual, self.theme = self.theme, theme
        try:
            yield
        finally:
            self.theme = usual

    def clear(self, area: Rect, ink: Ink, character: str = " ") -> None:
        self.fill(*area, character, self.theme[ink])

    def clear_row(self, y: int, ink: Ink) -> None:
        self.text(0, y, " " * COLUMNS, ink)

    def text(self, x: int, y: int, text: str, ink: Ink) -> None:
        """Write plain text, in which & is just a character. Whatever a player typed must come this way."""
        self.write(x, y, text, self.theme[ink])

    def centred(self, y: int, text: str, ink: Ink) -> None:
        self.text((COLUMNS - len(text)) // 2, y, text, ink)

    def label(self, x: int, y: int, label: str, ink: Ink, key: str = "") -> None:
        """Write text with highlighted letters, which lights up when the mouse is on any spot for `key`."""
        if key and key == self.hovered:
            ink = Ink.HIGHLIGHT
        first, *rest = label.split("&")
        self.text(x, y, unmarked(label), ink)
        x += len(first)
        for part in rest:
            self.write(x, y, part[:1], self.theme.for_key_in(ink))
            x += len(part)

    def option(self, x: int, y: int, label: str, ink: Ink, key: str | None = None) -> None:
        """Write a label that can be clicked."""
        key = key_of(label) if key is None else key
        self.label(x, y, label, ink, key)
        if key:
            self.spots.append(Spot(Rect(x, y, len(unmarked(label))), key))

    def commands(
        self,
        row: Rect,
        labels: Sequence[str],
        ink: Ink = Ink.COMMAND,
        block_widths: Sequence[int] = (WIDEST_BLOCK,),
        last_at_right: bool = False,
    ) -> None:
        """Draw a command line, centred in `row`, with each name behind a coloured block.

        The last of `block_widths` serves for all further commands. Blocks shrink only when the gaps can't.
        """
        spare, gaps = row.width - sum(len(unmarked(label)) for label in labels), len(labels) - 1
        widest = (spare - gaps) // len(labels)
        blocks = [min(widest, block_widths[min(n, len(block_widths) - 1)]) for n in range(len(labels))]
        spare -= sum(blocks)
        gap = 2 if spare >= 2 * len(labels) else 1  # Wide gaps must leave a margin at both ends.
        x = row.x + (spare - gap * gaps) // 2
        for label, block in zip(labels, blocks, strict=True):
            key, width = key_of(label), block + len(unmarked(label))
            if last_at_right and label is labels[-1]:
                x = row.x + row.width - width
            self.write(x, row.y, " " * block, self._block_colours(lit=bool(key) and key == self.hovered))
            self.label(x + block, row.y, label, ink, key)
            if key:
                self.spots.append(Spot(Rect(x, row.y, width), key))
            x += width + gap

    def _block_colours(self, lit: bool) -> int:
        # A coloured background, since block characters show seams in many terminals.
        return self.theme[Ink.HIGHLIGHT] if lit else attribute(Colour.BLACK, self.theme[Ink.BLOCK] & 0xF)

    def box(self, area: Rect, border: Border, ink: Ink, shadow: bool = True) -> None:
        x, y, width, height = area
        top_left, across, top_right, down, bottom_left, bottom_right = list(border.value[:6])
        if shadow:
            self.recolour(x + 2, y + 1, width, min(height, STATUS_ROW - y - 1), _SHADOW)
        self.text(x, y, top_left + across * (width - 2) + top_right, ink)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, down + " " * (width - 2) + down, ink)
        self.text(x, y + height - 1, bottom_left + across * (width - 2) + bottom_right, ink)

    def rule(self, box: Rect, y: int, border: Border, ink: Ink) -> None:
        """Draw a line across a box."""
        self.text(box.x, y, border.value[6] + "─" * (box.width - 2) + border.value[7], ink)
