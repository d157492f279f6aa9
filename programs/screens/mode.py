"""How the screen is divided, in 80 columns or in 40."""

from functools import cache
from typing import NamedTuple

from vga import WIDE, Size

TITLE_ROW = 0
BUTTON_WIDTH, BUTTON_HEIGHT = 5, 3
"""The fewest cells that a finger can be sure to hit."""


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    def holds(self, cell: tuple[int, int]) -> bool:
        return self.x <= cell[0] < self.x + self.width and self.y <= cell[1] < self.y + self.height

    def overlaps(self, other: "Rect") -> bool:
        meets_across = self.x < other.right and other.x < self.right
        return meets_across and self.y < other.bottom and other.y < self.bottom

    @property
    def right(self) -> int:
        """The first column beyond it."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row below it."""
        return self.y + self.height

    def in_columns(self, across: int, count: int, gap: int = 0) -> list["Rect"]:
        """Return `count` areas of this height, which run down and then across, and share this width."""
        down, width = -(-count // across), (self.width + gap) // across - gap
        return [
            Rect(self.x + n // down * (width + gap), self.y + n % down * self.height, width, self.height)
            for n in range(count)
        ]


class Mode(NamedTuple):
    columns: int
    rows: int
    body: Rect
    status: Rect
    commands: Rect
    pitch: int
    """The rows from one item of a menu to the next. In 80 columns, a finger needs a blank row between."""

    @property
    def size(self) -> Size:
        return Size(self.columns, self.rows)

    @property
    def has_buttons(self) -> bool:
        """Whether each command is a button for a finger, and not a word in a line."""
        return self.commands.height == BUTTON_HEIGHT

    def items(self, top: Rect, across: int, count: int, gap: int = 0) -> list[Rect]:
        """Return the areas of a menu's items, which run down and then across from that row."""
        areas = top._replace(height=self.pitch).in_columns(across, count, gap)
        return [area._replace(height=self.commands.height) for area in areas]

    def height_of(self, items: int) -> int:
        """Return the rows that a column of so many items takes."""
        return self.pitch * (items - 1) + self.commands.height

    def centred(self, width: int, height: int, low: bool = False) -> Rect:
        """Return the place of a box in the body, or at its foot. A tall one reaches over the bars below."""
        width, spare = min(width, self.columns), self.body.height - height
        top = self.body.y + max(0, spare if low else spare // 2)
        return Rect((self.columns - width) // 2, min(top, self.rows - height), width, height)


@cache
def mode_for(size: Size, for_finger: bool = False) -> Mode:
    columns, rows = size
    status_height, commands_height = (1, 1) if size == WIDE else (2, BUTTON_HEIGHT)
    commands = Rect(0, rows - commands_height, columns, commands_height)
    status = Rect(0, commands.y - status_height, columns, status_height)
    pitch = max(commands_height, 2 if for_finger else 1)
    return Mode(columns, rows, Rect(0, TITLE_ROW + 1, columns, status.y - 1), status, commands, pitch)
