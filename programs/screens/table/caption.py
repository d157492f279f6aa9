"""The game's name and deal, written on free felt where a terminal has no row for the title bar."""

from collections.abc import Sequence
from functools import cached_property

from programs.cards.layout import FIRST_ROW, LAST_ROW, TABLE_WIDTH
from programs.screens.canvas import Canvas
from programs.screens.inks import Ink
from programs.screens.mode import Rect


class Caption:
    def __init__(self, title: str, deal: str) -> None:
        self._title, self.deal = title, deal

    @cached_property
    def _choices(self) -> list[tuple[Rect, list[str]]]:
        two_lines = [self._title, self.deal] if self.deal else [self._title]
        one_line = [", ".join(two_lines)]
        return [
            (Rect(x, y, width, len(lines)), lines)
            for lines in (two_lines, one_line)
            for width in [max(map(len, lines)) + 2]
            for y in (LAST_ROW + 1 - len(lines), FIRST_ROW, *range(LAST_ROW - len(lines), FIRST_ROW, -1))
            for x in (TABLE_WIDTH - width, 0, (TABLE_WIDTH - width) // 2, *range(1, TABLE_WIDTH - width, 4))
        ]

    def draw(self, canvas: Canvas) -> None:
        """Draw after the piles. The caption stays where it is until they need the room."""
        for index, (area, lines) in enumerate(self._choices):
            if _is_bare(canvas, area):
                self._choices.insert(0, self._choices.pop(index))
                _write(canvas, area, lines)
                return


def _is_bare(canvas: Canvas, area: Rect) -> bool:
    felt = (" ", canvas.theme[Ink.TABLE])
    rows, columns = range(area.y, area.y + area.height), range(area.x, area.x + area.width)
    return all(canvas.cell(x, y) == felt for y in rows for x in columns)


def _write(canvas: Canvas, area: Rect, lines: Sequence[str]) -> None:
    for y, line in enumerate(lines, area.y):
        canvas.text(area.x, y, line.center(area.width), Ink.LABEL)
