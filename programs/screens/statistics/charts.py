"""Bar charts in CP437."""

from collections.abc import Sequence

from programs.screens.blocks import Block
from programs.screens.canvas import Canvas
from programs.screens.inks import Ink
from vga import attribute

_ROWS, _SCALE_WIDTH, _PLOT_WIDTH = 4, 6, 32


def bar_chart(heading: str, values: Sequence[float], scale: tuple[int, int], unit: str, foot: str) -> Block:
    """The `scale` has the figures at the foot and at the top. `foot` is written under the bars."""
    low, high = scale
    width = bar_width(len(values))

    def draw(canvas: Canvas, x: int, y: int) -> None:
        colours = attribute(canvas.theme[Ink.HIGHLIGHT] >> 4, canvas.theme[Ink.MENU] >> 4)
        canvas.text(x, y, heading, Ink.MENU_KEY)
        for row in range(_ROWS):
            figure = {0: f"{high}{unit}", _ROWS - 1: f"{low}{unit}"}.get(row, "")
            canvas.text(x, y + 1 + row, f"{figure:>{_SCALE_WIDTH - 1}}{'┤' if figure else '│'}", Ink.MENU)
        for index, value in enumerate(values):
            halves = max(round(2 * _ROWS * (value - low) / (high - low or 1)), value > low)
            for row in range(_ROWS):
                part = " ▄█"[max(0, min(halves - 2 * row, 2))] if halves or row else "_"
                canvas.write(x + _SCALE_WIDTH + index * width, y + _ROWS - row, part * (width - 1), colours)
        canvas.text(x + _SCALE_WIDTH, y + _ROWS + 1, foot, Ink.MENU)

    return Block(_ROWS + 2, draw)


def bar_width(count: int) -> int:
    """Return the columns that each bar has, with its gap."""
    return min(_PLOT_WIDTH // count, 4)
