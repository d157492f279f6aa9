"""The graph of a game's chance, or of the score to expect, from the deal to the end."""

from math import ceil, floor

from programs.play.coach.judged_game import JudgedGame
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.mode import BUTTON_WIDTH, Rect
from vga import attribute

STEP_KEY = "Step "
"""A hot spot of the graph has this prefix, and then a number of plays."""
HINDSIGHT_SIGN = "═"
_SCALE_WIDTH = 5
_SIGNS = {"slip": "?", "mistake": "▲"}


def draw_graph(canvas: Canvas, area: Rect, judged: JudgedGame, cursor: int, last_win: int | None) -> None:
    """Up is always better. The last two rows have the axis with the cursor and hindsight, and the marks."""
    plot = Rect(area.x + _SCALE_WIDTH, area.y, area.width - _SCALE_WIDTH, area.height - 2)
    values, count = [judged.measure(each.before) for each in judged.judgements], len(judged.positions)
    worst, best = _scale(judged, values)

    def halves(value: float) -> int:
        return max(0, min(round(2 * plot.height * (value - worst) / (best - worst)), 2 * plot.height))

    def x_of(step: int) -> int:
        return plot.x + (2 * step + 1) * plot.width // (2 * count)

    unit = "" if judged.goes_by_score else "%"
    for y in range(plot.y, plot.bottom):
        figure = {plot.y: f"{best}{unit}", plot.bottom - 1: f"{worst}{unit}"}.get(y, "")
        canvas.text(area.x, y, f"{figure:>{_SCALE_WIDTH - 1}}{'┤' if figure else '│'}", Ink.MENU)
    canvas.text(plot.x - 1, plot.bottom, "└" + "─" * plot.width, Ink.MENU)
    marks = {index: judged.judgements[index] for index in judged.marks}
    for column in range(plot.width):
        first = column * count // plot.width
        steps = range(first, max(first + 1, (column + 1) * count // plot.width))
        if first >= len(values):
            continue
        # A column with a marked play shows what was left after the choice, under what the choice gave away.
        marked = max(
            (step for step in steps if step in marks),
            key=lambda n: marks[n].severity == "mistake",
            default=None,
        )
        height = had = halves(values[first if marked is None else marked])
        if marked is not None:
            height = min(had, halves(judged.measure(marks[marked].chosen)))
            canvas.text(x_of(marked), plot.bottom + 1, _SIGNS[str(marks[marked].severity)], Ink.MENU_KEY)
        _draw_bar(canvas, plot.x + column, plot.bottom - 1, height, had)
    if last_win is not None:
        canvas.text(plot.x, plot.bottom, HINDSIGHT_SIGN * (x_of(last_win) - plot.x + 1), Ink.MENU_KEY)
    canvas.text(x_of(cursor), plot.bottom, "↑", Ink.HIGHLIGHT)
    _add_spots(canvas, plot, count)


def _scale(judged: JudgedGame, values: list[float]) -> tuple[int, int]:
    """Return the figures at the foot and at the top."""
    if not judged.goes_by_score:
        return 0, 100
    played = [judged.measure(each.chosen) for each in judged.judgements]
    low, high = floor(min(values + played, default=0)) - 1, ceil(max(values + played, default=0)) + 1
    return (low, high) if judged.game.high_score_wins else (high, low)


def _draw_bar(canvas: Canvas, x: int, foot: int, height: int, had: int) -> None:
    """The heights are in halves of a row."""
    colours = attribute(canvas.theme[Ink.HIGHLIGHT] >> 4, canvas.theme[Ink.MENU] >> 4)
    for row in range(ceil(had / 2)):
        if 2 * row + 2 <= height or had == height:
            canvas.write(x, foot - row, "█" if 2 * row + 2 <= height else "▄", colours)
        else:
            canvas.text(x, foot - row, "▒", Ink.MENU_KEY)


def _add_spots(canvas: Canvas, plot: Rect, count: int) -> None:
    width = BUTTON_WIDTH if canvas.mode.has_buttons else 1
    for column in range(0, plot.width - width + 1, width):
        step = (column + width // 2) * count // plot.width
        canvas.spots.append(Spot(Rect(plot.x + column, plot.y, width, plot.height + 2), f"{STEP_KEY}{step}"))
