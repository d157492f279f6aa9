"""Where a game's piles lie on the table, as plain data. Columns and rows count from 0."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from programs.cards.card import Pile

CARD_WIDTH, CARD_HEIGHT = 5, 4
TABLE_WIDTH = 80
FIRST_ROW, LAST_ROW = 1, 22
PILE_ROW = FIRST_ROW + 1
"""Where Tableau piles start, under their keys."""
BOTTOM_ROW = LAST_ROW - CARD_HEIGHT + 1
"""Where a card starts that touches the foot of the table."""
FULL_HEIGHT = LAST_ROW - PILE_ROW + 1
NARROW_WIDTH = 40
NARROW_RIGHT = NARROW_WIDTH - CARD_WIDTH
"""Where a card starts that touches the right edge of a narrow table."""
NARROW_SIDE = NARROW_RIGHT - 1
"""Where the Hand lies when it is beside the Tableau, and not under it."""
COUNTED_HEIGHT = CARD_HEIGHT + 2
"""The rows of a pile with its name above and its size below."""


class Spread(Enum):
    SQUARED = auto()
    """Only the top card shows."""
    DOWN = auto()
    DOWN_AND_ON = auto()
    """The cards fan down, with even the last one cut short, since the pile carries on elsewhere."""
    DOWN_BY_ENDS = auto()
    """The cards fan down, and a long pile hides its middle rather than closing up."""
    LEFT = auto()
    RIGHT = auto()
    BOTTOM_AND_TOP = auto()
    SIDE_BY_SIDE = auto()


class Place(NamedTuple):
    """Some cards on the table. Later places are drawn over earlier ones."""

    cards: Pile
    x: int
    y: int
    """The upper left corner of the bottom card."""
    key: str = ""
    """The command that a click here sends."""
    title: str = ""
    """The title is centred above the cards. An & marks the letter to highlight, here and in every label."""
    footer: str = ""
    spread: Spread = Spread.SQUARED
    room: int = 0
    """How many rows or columns a spread may take."""
    mark: str = ""
    """The mark is shown inside the outline when there are no cards."""
    edge_marks: tuple[str, str] = ("", "")
    """These marks are set into the outline's top and bottom edges, where they can't be taken for a card."""
    lifts_run: bool = False
    """Choosing this place lights up all its face-up cards, and not only the top one."""
    fan: int = 1
    """How many of a squared pile's top cards a player may choose to have fanned."""
    closed_up: int = 0
    """How many cards at the bottom of a spread take one row each, however much room there is."""


class Label(NamedTuple):
    text: str
    x: int
    y: int
    key: str = ""
    upright: bool = False


Layout = Iterator[Place | Label]


def columns(count: int, pitch: int, centre: int = TABLE_WIDTH // 2) -> Sequence[int]:
    """Return the left edges of `count` cards, `pitch` apart, around `centre`."""
    left = centre - ((count - 1) * pitch + CARD_WIDTH + 1) // 2
    return range(left, left + count * pitch, pitch)


def narrow_columns(count: int, width: int = NARROW_WIDTH) -> Sequence[int]:
    """Return the left edges of `count` cards that share the first `width` columns evenly."""
    return columns(count, max(CARD_WIDTH, (width + 1) // count), width // 2)


def tableau_pile(cards: Pile, x: int, key: str, room: int = FULL_HEIGHT, lifts_run: bool = False) -> Place:
    """Return a pile that fans down from under its key."""
    return Place(cards, x, PILE_ROW, key, "&" + key, spread=Spread.DOWN, room=room, lifts_run=lifts_run)


def counted_pile(cards: Pile, x: int, y: int, title: str, key: str = "") -> Place:
    """Return a squared pile with its name above and its size below."""
    return Place(cards, x, y, key, title, footer=str(len(cards)))


def corner_pile(cards: Pile, x: int, title: str, key: str = "", last_row: int = LAST_ROW) -> Place:
    """Return a counted pile at the foot of the table."""
    return counted_pile(cards, x, last_row - CARD_HEIGHT, title, key)


def wrap(cards: Pile, most_columns: int, room: int = FULL_HEIGHT) -> list[Pile]:
    """Cut a pile into the columns that it needs, two rows to a card, or share it among `most_columns`."""
    fits_whole = (room - CARD_HEIGHT) // 2 + 1
    size = max(fits_whole, -(-len(cards) // most_columns))
    return [cards[start : start + size] for start in range(0, len(cards), size)] or [()]


def wrapped_pile(
    parts: Sequence[Pile], x: int, key: str, lifts_run: bool = False, room: int = FULL_HEIGHT, pitch: int = 6
) -> Iterator[Place]:
    """Yield a Tableau pile that starts again at the top of the table for each of its `parts`."""
    for column, cards in enumerate(parts):
        place = tableau_pile(cards, x + column * pitch, key, room, lifts_run)
        if column:
            place = place._replace(title="→&" + key + " ")
        yield place if column == len(parts) - 1 else place._replace(spread=Spread.DOWN_AND_ON)


def in_narrow_rows(layout: Layout, last_row: int) -> Layout:
    """Yield any layout's places in their order, six to a row. The free labels are left out."""
    places, lefts = [item for item in layout if isinstance(item, Place)], narrow_columns(6)
    height = last_row // -(-len(places) // len(lefts))
    for index, place in enumerate(places):
        row, column = divmod(index, len(lefts))
        spread = Spread.SQUARED if place.spread is Spread.SQUARED else Spread.DOWN
        yield place._replace(x=lefts[column], y=PILE_ROW + row * height, spread=spread, room=height - 2)
