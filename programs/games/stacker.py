"""Stacker: take three cards worth 10, 20 or 30 from the ends of a stack."""

from collections.abc import Sequence

from programs.cards.card import Pile, pips
from programs.cards.deal import as_hand, in_rows
from programs.cards.game import Move, Refusal
from programs.cards.layout import (
    LAST_ROW,
    NARROW_SIDE,
    Label,
    Layout,
    Spread,
    columns,
    corner_pile,
    narrow_columns,
    tableau_pile,
)
from programs.cards.position import HAND, Position
from programs.games.families.clearing import ClearingGame

PILES = tuple("1234")
FROM_BOTTOM = (3, 0, 2, 1)
"""How many of the three cards come from the bottom, in the order that the patterns are tried."""


def split(stack: Pile) -> tuple[Pile, Pile] | None:
    """Return the three cards that a stack gives up, bottom-most first, and what is left of it."""
    if len(stack) < 3:
        return None
    for low in FROM_BOTTOM:
        high = len(stack) - (3 - low)
        taken = stack[:low] + stack[high:]
        if sum(map(pips, taken)) % 10 == 0:
            return taken, stack[low:high]
    return None


class Stacker(ClearingGame):
    name = "stacker"
    menu_key = "S"
    title = "Stacker"
    summary = "Wear four stacks away in threes that make 10, 20 or 30."
    most_narrow_rows = 32
    singles = PILES
    moves_without_end = True

    def deal(self, deck: Pile) -> Position:
        return Position({**in_rows(deck[:12], PILES), HAND: as_hand(deck[12:])})

    def move(self, position: Position, source: str, target: str) -> Position:
        parts = split(position[source])
        if parts is None:
            raise Refusal(f"No three end cards of stack {source} make 10, 20 or 30")
        taken, rest = parts
        return position.changed({source: rest, HAND: as_hand(taken) + position[HAND]})

    def moved_cards(self, position: Position, move: Move) -> Pile:
        left = self.play(position, move)[move.source]
        return tuple(card for card in position[move.source] if card not in left)

    def describe(self, position: Position, move: Move) -> str:
        return "take {}, {} and {} from stack {}".format(*self.moved_cards(position, move), move.source)

    def score(self, position: Position) -> int:
        return position.count(PILES)

    def pile_name(self, name: str) -> str:
        return f"stack {name}" if name in PILES else super().pile_name(name)

    def _stacks(self, position: Position, lefts: Sequence[int], last_row: int) -> Layout:
        for key, x in zip(PILES, lefts, strict=True):
            if position[key]:
                yield tableau_pile(position[key], x, key, last_row - 2)._replace(spread=Spread.DOWN_BY_ENDS)
                yield Label(f"{len(position[key]):^5}", x, last_row, key)

    def layout(self, position: Position) -> Layout:
        yield from self._stacks(position, columns(len(PILES), 12), LAST_ROW)
        yield corner_pile(position[HAND], 1, "&Hand", "H")

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        yield from self._stacks(position, narrow_columns(len(PILES), NARROW_SIDE - 1), last_row)
        yield corner_pile(position[HAND], NARROW_SIDE, "&Hand", "H", last_row)
