"""A few lines about a position, laid on the table where they hide least."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from programs.cards.layout import CARD_HEIGHT, CARD_WIDTH, Place, Spread
from programs.screens.canvas import Border, Canvas
from programs.screens.flow import flowed
from programs.screens.inks import KEY_INKS, Ink
from programs.screens.mode import Rect
from programs.screens.table.spread import arrange
from programs.screens.table.view import Lit

_WIDTHS = (76, 56, 38, 28, 24, 18)


def draw_note(
    canvas: Canvas,
    lines: Sequence[str],
    places: Iterable[Place],
    spoken_of: Lit,
    ink: Ink = Ink.BOX,
    widest: int = _WIDTHS[0],
) -> None:
    """The first line is a heading. The cards that are `spoken_of` count for more than all the others."""
    area, rows = _placed(tuple(lines), tuple(_worth_of_areas(places, spoken_of)), canvas.mode.body, widest)
    canvas.box(area, Border.SINGLE, ink, shadow=False)
    for y, (index, row) in enumerate(rows, area.y + 1):
        canvas.text(area.x + (area.width - len(row)) // 2, y, row, ink if index else KEY_INKS[ink])


@lru_cache(1)  # While cards float, it is asked at every frame.
def _placed(
    lines: tuple[str, ...], worth: tuple[tuple[Rect, int], ...], body: Rect, widest: int
) -> tuple[Rect, list[tuple[int, str]]]:
    choices = []
    for width in (width for width in _WIDTHS if width <= min(widest, body.width - 2)):
        rows = [(index, row) for index, line in enumerate(lines) for row in flowed(line, width)]
        size = min(body.width, max(len(row) for _, row in rows) + 4), len(rows) + 2
        for y in range(body.bottom - size[1], body.y - 1, -1):
            for x in dict.fromkeys(((body.width - size[0]) // 2, body.width - size[0], 0)):
                area = Rect(x, y, *size)
                hidden = sum(value for other, value in worth if area.overlaps(other))
                choices.append((hidden + 8 * len(rows), area, rows))
    return min(choices, key=lambda choice: choice[0])[1:]


def _worth_of_areas(places: Iterable[Place], spoken_of: Lit) -> Iterable[tuple[Rect, int]]:
    for place in places:
        sprites = arrange(place).sprites
        if place.title and sprites:
            yield Rect(place.x, place.y - 1, CARD_WIDTH), 10
        if not sprites:
            is_spoken_of = (place.x, place.y) in spoken_of
            yield (
                Rect(place.x, place.y, CARD_WIDTH, CARD_HEIGHT),
                10_000 if is_spoken_of else 100 if place.mark or any(place.edge_marks) else 5,
            )
        for sprite in sprites:
            is_top, is_waste = sprite is sprites[-1], place.spread is Spread.SQUARED and sprite.card.face_up
            usual = 200 if is_waste else 120 if is_top else 1 + 2 * sprite.card.face_up
            yield sprite.area, 10_000 if sprite.card in spoken_of else usual
