"""A buffer that knows the inks, and notes a hot spot for everything clickable as it is drawn."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from typing import NamedTuple

from programs.screens.inks import Ink, Theme
from programs.screens.labels import button_width, caption_of, in_a_line, key_of, rows_of_buttons, unmarked
from programs.screens.mode import BUTTON_HEIGHT, Mode, Rect
from vga import Buffer, Colour, attribute

WIDEST_BLOCK = 7
BUTTON_GAP = 2
"""The buttons of a box stand apart, since one of them often undoes what the other would do."""
_FINGER_REACH = [(across, down) for down in (0, -1, 1) for across in (0, -1, 1, -2, 2)]
_SHADOW = attribute(Colour.DARK_GREY, Colour.BLACK)


class Border(Enum):
    SINGLE = "┌─┐│└┘├┤"
    DOUBLE = "╔═╗║╚╝╟╢"


class Spot(NamedTuple):
    area: Rect
    key: str
    """What a click there presses."""
    is_pile: bool = False


_MOST_DRAWINGS = 256
_drawings: dict[Hashable, tuple[list[tuple[slice, bytearray]], list[Spot]]] = {}
"""Each drawing's runs of video memory and its spots are kept. The one used longest ago comes first."""


def choices_height(mode: Mode, labels: Sequence[str], width: int) -> int:
    return BUTTON_HEIGHT * len(rows_of_buttons(labels, width, BUTTON_GAP)) if mode.has_buttons else 1


class Canvas(Buffer):
    def __init__(self, theme: Theme, mode: Mode) -> None:
        super().__init__(size=mode.size)
        self.mode = mode
        self.theme = theme
        self.spots: list[Spot] = []
        self.hovered = ""
        """The key whose labels light up."""
        self.dialog_area: Rect | None = None
        """Where the last box was drawn."""
        self._written: list[slice] | None = None

    def write(self, x: int, y: int, text: str, attribute: int) -> None:
        super().write(x, y, text, attribute)
        if self._written is not None and 0 <= y < self.size.rows:
            columns = self.size.columns
            row = y * columns
            self._written.append(
                slice(2 * (row + max(0, x)), 2 * (row + max(0, min(x + len(text), columns))))
            )

    def draw_cached(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Copy a drawing from an earlier frame, if there is one with this key.

        `draw` may only write and add spots. What it draws must depend only on the key, the theme, the size
        and what is hovered.
        """
        key = key, self.hovered, self.theme.signature, self.size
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

    def spot_near(self, cell: tuple[int, int]) -> Spot | None:
        """A finger is wider than a cell, so a near miss counts, unless it is near two things."""
        if spot := self.spot_at(cell):
            return spot
        near = [self.spot_at((cell[0] + across, cell[1] + down)) for across, down in _FINGER_REACH]
        keys = {spot.key: spot for spot in reversed(near) if spot}
        return keys.popitem()[1] if len(keys) == 1 else None

    def is_crowded(self, cell: tuple[int, int]) -> bool:
        """Return whether the cell is on a line that touches another, so a finger may have meant either."""
        column, row = cell
        own, *others = (self.spot_at((column, row + down)) for down in (0, -1, 1))
        lines = {spot.key for spot in (own, *others) if spot and spot.area.height == 1 and not spot.is_pile}
        return own is not None and own.key in lines and len(lines) > 1

    def keep_spots(self, keys: Collection[str]) -> None:
        """Drop every other spot. A button that no longer works goes dim."""
        for area, key, _ in self.spots if self.mode.has_buttons else ():
            if key not in keys and area.y == self.mode.commands.y:
                self.recolour(*area, _SHADOW)
        self.spots = [spot for spot in self.spots if spot.key in keys]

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
        self.text(0, y, " " * self.size.columns, ink)

    def text(self, x: int, y: int, text: str, ink: Ink) -> None:
        """Write plain text, in which & is just a character. Whatever a player typed must come this way."""
        self.write(x, y, text, self.theme[ink])

    def centred(self, y: int, text: str, ink: Ink) -> None:
        self.text((self.size.columns - len(text)) // 2, y, text, ink)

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

    def button(self, area: Rect, label: str, ink: Ink, remark: str = "") -> None:
        """The `remark` is set into the top edge."""
        key, caption = key_of(label), caption_of(label)
        ink = Ink.HIGHLIGHT if key == self.hovered else ink
        self.box(area, Border.SINGLE, ink, shadow=False)
        self.label(area.x + (area.width - len(unmarked(caption))) // 2, area.y + 1, caption, ink)
        self.text(area.right - len(remark) - 2, area.y, remark, ink)
        self.spots.append(Spot(area, key))

    def buttons(self, row: Rect, labels: Sequence[str], ink: Ink, gap: int = 0) -> None:
        """Fill the row's width with buttons.

        A button that is not named after its key shows that key in its top edge.
        """
        x, spare = row.x, row.width + gap - sum(button_width(label) + gap for label in labels)
        for index, label in enumerate(labels):
            width, key = button_width(label) + (spare + index) // len(labels), key_of(label)
            is_hinted = label.find("<") > 0 and len(key) <= 3
            self.button(Rect(x, row.y, width, BUTTON_HEIGHT), label, ink, key * is_hinted)
            x += width + gap

    def choices(self, foot: Rect, labels: Sequence[str], ink: Ink) -> None:
        """Draw the commands of a box, in an area of `choices_height`."""
        if not self.mode.has_buttons:
            self.commands(foot, labels, ink)
            return
        for index, row in enumerate(rows_of_buttons(labels, foot.width, BUTTON_GAP)):
            self.buttons(foot._replace(y=foot.y + index * BUTTON_HEIGHT), row, ink, BUTTON_GAP)

    def item(self, area: Rect, label: str, ink: Ink, remark: str = "", indent: int = 1) -> None:
        """Draw one item of a menu: a line, or a button if the area is that high.

        A key of one character is shown even if it is no part of the name.
        """
        key = f"&{key_of(label)}" if "<" in label and len(key_of(label)) == 1 else ""
        if area.height == BUTTON_HEIGHT:
            self.button(area, label, ink, remark)
            self.label(area.x + 1, area.y, key, ink)
            return
        self.clear(area, ink)
        self.label(area.x + indent, area.y, f"{key}  {caption_of(label)}".lstrip(), ink)
        self.text(area.right - len(remark) - 1, area.y, remark, ink)
        self.spots.append(Spot(area, key_of(label)))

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
        keys, labels = list(map(key_of, labels)), list(map(in_a_line, labels))
        spare, gaps = row.width - sum(len(unmarked(label)) for label in labels), len(labels) - 1
        widest = (spare - gaps) // len(labels)
        blocks = [min(widest, block_widths[min(n, len(block_widths) - 1)]) for n in range(len(labels))]
        spare -= sum(blocks)
        gap = 2 if spare >= 2 * len(labels) else 1  # Wide gaps must leave a margin at both ends.
        x = row.x + (spare - gap * gaps) // 2
        for label, key, block in zip(labels, keys, blocks, strict=True):
            width = block + len(unmarked(label))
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
            self.recolour(x + 2, y + 1, width, min(height, self.mode.status.y - y - 1), _SHADOW)
        self.text(x, y, top_left + across * (width - 2) + top_right, ink)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, down + " " * (width - 2) + down, ink)
        self.text(x, y + height - 1, bottom_left + across * (width - 2) + bottom_right, ink)

    def dialog(self, area: Rect, ink: Ink) -> None:
        """Draw a box over whatever could be clicked there."""
        if area.overlaps(self.mode.commands):
            self.clear(self.mode.commands, Ink.COMMAND)
        self.spots = [spot for spot in self.spots if not spot.area.overlaps(area)]
        self.dialog_area = area
        self.box(area, Border.DOUBLE, ink, shadow=area.width < self.size.columns)

    def rule(self, box: Rect, y: int, border: Border, ink: Ink) -> None:
        """Draw a line across a box."""
        self.text(box.x, y, border.value[6] + "─" * (box.width - 2) + border.value[7], ink)
