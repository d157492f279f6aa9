"""The 28 places of Pyramid and Dimaryp. "3.2" is the second place of the third row from the top."""

from programs.cards.layout import CARD_WIDTH, NARROW_WIDTH, columns

ROWS = 7
NUMBERS = tuple(str(number) for number in range(1, ROWS + 1))

_ROW_AND_NUMBER = {f"{row}.{n}": (row, n) for row in range(1, ROWS + 1) for n in range(1, row + 1)}
PLACES = tuple(_ROW_AND_NUMBER)
"""The places run from the apex down, and each row from the left."""
NUMBER_OF = {place: str(n) for place, (_, n) in _ROW_AND_NUMBER.items()}
BELOW = {
    place: (f"{row + 1}.{n}", f"{row + 1}.{n + 1}") if row < ROWS else ()
    for place, (row, n) in _ROW_AND_NUMBER.items()
}


def place_name(place: str) -> str:
    return "place {1} of row {0}".format(*_ROW_AND_NUMBER[place])


def corner_of(place: str, top: int, pitch: int) -> tuple[int, int]:
    """Return where a place lies when the rows are `pitch` apart."""
    row, number = _ROW_AND_NUMBER[place]
    return columns(row, 8, centre=50)[number - 1], top + (row - 1) * pitch


def narrow_corner_of(place: str, top: int) -> tuple[int, int]:
    row, number = _ROW_AND_NUMBER[place]
    return columns(row, CARD_WIDTH, NARROW_WIDTH // 2)[number - 1], top + (row - 1) * 3
