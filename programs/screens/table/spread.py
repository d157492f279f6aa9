"""Fits a pile into its place: spread out, then closed up, and in the end with its middle behind a count."""

from typing import NamedTuple

from programs.cards.card import Pile
from programs.cards.layout import CARD_HEIGHT, CARD_WIDTH, Label, Place, Spread
from programs.screens.table.art import Sprite

_KEPT_AT_BOTTOM = 2
_BURIED_ROWS, _BURIED_COLUMNS = 2, 3


class Arrangement(NamedTuple):
    sprites: list[Sprite]
    gap: Label | None = None
    """The count that stands for the hidden cards."""


def arrange(place: Place) -> Arrangement:
    cards, x, y = place.cards, place.x, place.y
    if not cards:
        return Arrangement([])
    match place.spread:
        case Spread.SQUARED:
            return Arrangement([Sprite(cards[-1], x, y)])
        case Spread.SIDE_BY_SIDE:
            return Arrangement([Sprite(card, x + n * (CARD_WIDTH + 1), y) for n, card in enumerate(cards)])
        case Spread.BOTTOM_AND_TOP:
            bottom = [Sprite(cards[0], x - 3, y, width=3)] if len(cards) > 1 else []
            return Arrangement([*bottom, Sprite(cards[-1], x, y)])
        case Spread.LEFT | Spread.RIGHT:
            return _sideways(place)
        case Spread.DOWN | Spread.DOWN_AND_ON | Spread.DOWN_BY_ENDS:
            return _downwards(place)


def _extents(cards: Pile, room: int, buried: int, last: int, closed_up: int = 0) -> list[int]:
    """Return each card's rows or columns: `buried`, fewer if closed up, 1 if face down, 0 if
    hidden."""
    extents = [buried if card.face_up and index >= closed_up else 1 for index, card in enumerate(cards[:-1])]
    excess = sum(extents) + last - room
    for widest in range(buried, 1, -1):
        for index, extent in enumerate(extents):
            if excess > 0 and extent == widest:
                extents[index] -= 1
                excess -= 1
    if excess > 0:
        hidden = excess + 1  # The count takes the room of one card.
        extents[_KEPT_AT_BOTTOM : _KEPT_AT_BOTTOM + hidden] = [0] * hidden
    return [*extents, last]


def _ends_only(cards: Pile, room: int) -> list[int]:
    """Share the room as `_extents` does, but hide the middle of a long pile at once."""
    fitting = (room - CARD_HEIGHT) // 2 + 1
    hidden = len(cards) - (fitting - 1) if len(cards) > fitting else 0
    bottom = min(fitting // 2, len(cards) - 1)
    return [2] * bottom + [0] * hidden + [2] * (len(cards) - 1 - bottom - hidden) + [CARD_HEIGHT]


def _downwards(place: Place) -> Arrangement:
    if place.spread is Spread.DOWN_BY_ENDS:
        heights = _ends_only(place.cards, place.room)
    else:
        last = CARD_HEIGHT if place.spread is Spread.DOWN else _BURIED_ROWS
        heights = _extents(place.cards, place.room, _BURIED_ROWS, last, place.closed_up)
    sprites: list[Sprite] = []
    count, y = None, place.y
    for card, height in zip(place.cards, heights, strict=True):
        if height:
            joined = bool(sprites) and sprites[-1].card.face_up
            sprites.append(Sprite(card, place.x, y, height, joined=joined))
            y += height
        elif count is None:
            count = Label(f"+{heights.count(0)}".center(CARD_WIDTH, "·"), place.x, y)
            y += 1
    return Arrangement(sprites, count)


def _sideways(place: Place) -> Arrangement:
    """A buried card shows the edge that is nearest the bottom of its pile, with one column of its index."""
    widths = _extents(place.cards, place.room, _BURIED_COLUMNS, CARD_WIDTH)
    leftwards = place.spread is Spread.LEFT
    sprites, count, used = [], None, 0

    def left_edge(width: int) -> int:
        return place.x + (CARD_WIDTH - used - width if leftwards else used)

    for card, width in zip(place.cards, widths, strict=True):
        if width:
            edge_lost = width == 1  # The index matters more.
            skip = CARD_WIDTH - width - edge_lost if leftwards else int(edge_lost)
            sprites.append(
                Sprite(card, left_edge(width), place.y, width=width, skip=skip, one_digit=width < CARD_WIDTH)
            )
            used += width
        elif count is None:
            count = Label(f"+{widths.count(0)}", left_edge(1), place.y + 1, upright=True)
            used += 1
    return Arrangement(sprites, count)
