"""How a card looks, whole or in part."""

from functools import lru_cache
from typing import NamedTuple

from programs.cards.card import RANK_INDEXES, SUIT_SYMBOLS, Card
from programs.cards.layout import CARD_HEIGHT, CARD_WIDTH
from programs.screens.canvas import Border, Canvas
from programs.screens.inks import Ink
from programs.screens.mode import Rect

_TOP, _BOTTOM = "┌───┐", "└───┘"
_JOINS = str.maketrans("┌┐", "├┤")
_DOUBLED = str.maketrans("┌─┐│└┘├┤", "╔═╗║╚╝╠╣")
_BACK = (_TOP, "│▒▒▒│", "│▒▒▒│", _BOTTOM)


class Sprite(NamedTuple):
    """The part of a card that shows, with its upper left corner at x, y."""

    card: Card
    x: int
    y: int
    height: int = CARD_HEIGHT
    width: int = CARD_WIDTH
    skip: int = 0
    """How many of the card's columns are left off on the left."""
    joined: bool = False
    """The card's edge carries on from the face-up card under it."""
    one_digit: bool = False
    """A ten keeps only the outer digit of each index: 1 above, 0 below."""

    @property
    def area(self) -> Rect:
        return Rect(self.x, self.y, self.width, self.height)


@lru_cache(maxsize=1024)
def _picture(
    card: Card, height: int, width: int, skip: int, joined: bool, one_digit: bool
) -> tuple[tuple[str, int, str], ...]:
    """Return each row of a card, with where the part in the suit's colour starts, and that part."""
    rank, suit = RANK_INDEXES[card.rank], SUIT_SYMBOLS[card.suit]
    upper, lower = (rank[0], rank[-1]) if one_digit else (rank, rank)
    index = f"{upper:<2}{suit}"
    rows: tuple[str, ...]
    inked: tuple[int, ...]
    if not card.face_up:
        rows, inked = _BACK, ()
    elif height == 1:  # The card is closed up, so its index moves into the top edge.
        rows, inked = (f"┌{index}┐",), (0,)
    else:
        under = f"{suit}{lower:>2}" if skip + width >= CARD_WIDTH - 1 else f"{suit}  "
        rows, inked = (_TOP, f"│{index}│", f"│{under}│", _BOTTOM), (1, 2)
    if joined:
        rows = tuple(row.translate(_JOINS) for row in rows)
    start, end = max(skip, 1), min(skip + width, CARD_WIDTH - 1)
    return tuple(
        (row[skip : skip + width], start - skip, row[start:end] if y in inked else "")
        for y, row in enumerate(rows[:height])
    )


def draw_sprite(canvas: Canvas, sprite: Sprite, lit: bool = False) -> None:
    card, x, top, height, width, skip, joined, one_digit = sprite
    if lit:
        edge, suit = Ink.CHOSEN_EDGE, Ink.CHOSEN_RED if card.red else Ink.CHOSEN_BLACK
    else:
        edge, suit = (
            Ink.CARD_EDGE if card.face_up else Ink.CARD_BACK,
            Ink.RED_CARD if card.red else Ink.BLACK_CARD,
        )
    edge_colours, suit_colours = canvas.theme[edge], canvas.theme[suit]
    for y, (row, start, index) in enumerate(_picture(card, height, width, skip, joined, one_digit), top):
        canvas.write(x, y, row.translate(_DOUBLED) if lit and canvas.theme.cues else row, edge_colours)
        if index:
            canvas.write(x + start, y, index, suit_colours)


def draw_space(canvas: Canvas, x: int, y: int, lit: bool = False) -> None:
    """Draw the outline of a pile that has no cards."""
    canvas.box(
        Rect(x, y, CARD_WIDTH, CARD_HEIGHT),
        Border.DOUBLE if lit and canvas.theme.cues else Border.SINGLE,
        Ink.CHOSEN_EDGE if lit else Ink.TABLE,
        shadow=False,
    )
