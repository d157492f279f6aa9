"""Monte Carlo and Weddings: neighbours of one rank leave a lettered grid in pairs."""

from programs.cards.card import Pile
from programs.cards.deal import as_hand, in_rows
from programs.cards.game import STANDARD, Game, Keys, Move, Options, Refusal, matching
from programs.cards.layout import (
    CARD_HEIGHT,
    NARROW_SIDE,
    PILE_ROW,
    Label,
    Layout,
    Place,
    columns,
    corner_pile,
    counted_pile,
    narrow_columns,
)
from programs.cards.position import HAND, TALON, Position

WIDTH = 5
_KEYS = tuple("12345ABCDFGIJKLMNOPRVWXYZ")
PILE_LETTER_COMMAND = "&A-&Z pile"


class GridGame(Game):
    prompts = ("Match:", "With:")
    offers_rows = True
    most_narrow_rows = 26

    def __init__(self, options: Options = STANDARD) -> None:
        super().__init__(options)
        self.grid: Keys = _KEYS[-options.rows * WIDTH :]
        """The places in reading order."""
        self.sources = self.targets = self.grid

    def deal(self, deck: Pile) -> Position:
        size = len(self.grid)
        return Position({**in_rows(deck[:size], self.grid), HAND: as_hand(deck[size:]), TALON: ()})

    def touch(self, first: str, second: str) -> bool:
        """Return whether two places are neighbours, diagonals included."""
        row, column = divmod(self.grid.index(first), WIDTH)
        other_row, other_column = divmod(self.grid.index(second), WIDTH)
        return abs(row - other_row) <= 1 and abs(column - other_column) <= 1

    def move(self, position: Position, source: str, target: str) -> Position:
        first, second = self.source_card(position, source), self.source_card(position, target)
        if self.options.rules and first.rank != second.rank:
            raise Refusal(f"{first} and {second} are not of one rank")
        if self.options.rules and not self.touch(source, target):
            raise Refusal(f"{first} and {second} do not touch")
        return position.moved(source, TALON).moved(target, TALON)

    def moved_cards(self, position: Position, move: Move) -> Pile:
        return position[move.source] + position[move.target]

    def describe(self, position: Position, move: Move) -> str:
        return matching(self.moved_cards(position, move))

    def score(self, position: Position) -> int:
        return len(position[TALON])

    def is_won(self, position: Position) -> bool:
        return not position[HAND] and not position.count(self.grid)

    @property
    def _has_room_for_keys(self) -> bool:
        """Four rows leave room for the keys above the cards. Five have them at the side."""
        return self.options.rows == STANDARD.rows

    def _corners(self) -> tuple[tuple[int, int], ...]:
        pitch = CARD_HEIGHT + self._has_room_for_keys
        rows = range(PILE_ROW + self._has_room_for_keys, PILE_ROW + pitch * self.options.rows, pitch)
        return tuple((x, y) for y in rows for x in columns(WIDTH, 9))

    def layout(self, position: Position) -> Layout:
        for key, (x, y) in zip(self.grid, self._corners(), strict=True):
            yield Place(position[key], x, y, key, title="&" + key if self._has_room_for_keys else "")
            if not self._has_room_for_keys:
                yield Label("&" + key, x - 2, y + 1, key)
        yield corner_pile(position[HAND], 7, "&Hand" if self.turns else "Hand", "".join(self.turns))
        yield corner_pile(position[TALON], 67, "Talon")

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        lefts, pitch = narrow_columns(WIDTH, NARROW_SIDE - 1), last_row // self.options.rows
        for index, key in enumerate(self.grid):
            row, column = divmod(index, WIDTH)
            yield Place(position[key], lefts[column], PILE_ROW + row * pitch, key, "&" + key)
        x, hand_title = NARROW_SIDE, "&Hand" if self.turns else "Hand"
        yield counted_pile(position[TALON], x, PILE_ROW, "Talon")
        yield counted_pile(position[HAND], x, PILE_ROW + row * pitch, hand_title, "".join(self.turns))
