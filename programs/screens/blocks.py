"""Parts of a page that are never split, and how they fill columns."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from programs.screens.canvas import Canvas


class Block(NamedTuple):
    height: int
    draw: Callable[[Canvas, int, int], None]
    """This takes the upper left corner."""
    is_blank: bool = False


def in_columns(blocks: Iterable[Block], height: int) -> list[list[Block]]:
    """No column starts with a blank."""
    columns: list[list[Block]] = [[]]
    for block in blocks:
        if sum(other.height for other in columns[-1]) + block.height > height:
            columns.append([])
        if columns[-1] or not block.is_blank:
            columns[-1].append(block)
    return [column for column in columns if column]


def draw_column(canvas: Canvas, blocks: Iterable[Block], x: int, y: int) -> None:
    for block in blocks:
        block.draw(canvas, x, y)
        y += block.height
