"""Eliminate: remove each pile that adds up to a multiple of five."""

from programs.cards.card import Pile, pips
from programs.cards.deal import as_hand, in_rows
from programs.cards.game import Move, Refusal
from programs.cards.layout import (
    CARD_HEIGHT,
    CARD_WIDTH,
    NARROW_SIDE,
    PILE_ROW,
    Layout,
    corner_pile,
    narrow_columns,
    tableau_pile,
    wrap,
    wrapped_pile,
)
from programs.cards.position import DISCARD, HAND, Position
from programs.games.families.clearing import ClearingGame

PILES = tuple("1234567890")
DIVISOR = 5
_LEFT, _PITCH = 10, 7


class Eliminate(ClearingGame):
    name = "eliminate"
    menu_key = "E"
    title = "Eliminate"
    summary = "Quick sums: clear away every pile that makes a multiple of five."
    most_narrow_rows = 34
    singles = PILES

    def deal(self, deck: Pile) -> Position:
        return Position({**in_rows(deck[:20], PILES), HAND: as_hand(deck[20:]), DISCARD: ()})

    def move(self, position: Position, source: str, target: str) -> Position:
        total = sum(map(pips, position[source]))
        if total % DIVISOR:
            raise Refusal(f"Pile {source} makes {total}, which is no multiple of 5")
        return position.moved(source, DISCARD, len(position[source]))

    def describe(self, position: Position, move: Move) -> str:
        return f"clear the {sum(map(pips, position[move.source]))} in pile {move.source}"

    def score(self, position: Position) -> int:
        in_hand = len(position[HAND])
        return -in_hand if self.is_won(position) else position.count(PILES) + in_hand

    def is_won_however_cards_lie(self, position: Position) -> bool:
        # At the latest the last pile goes once it has the whole Hand, since a deck makes a multiple of five.
        left = [card for name in (*PILES, HAND) for card in position[name]]
        return self.piles_left(position) == 1 and sum(map(pips, left)) % DIVISOR == 0

    def layout(self, position: Position) -> Layout:
        parts = {key: wrap(position[key], most_columns=4) for key in self.remaining(position)}
        wrapping = any(len(columns) > 1 for columns in parts.values())
        x = _LEFT
        for key, columns in parts.items():
            # Piles keep their places until one wraps; then they shift together to make room.
            yield from wrapped_pile(columns, x if wrapping else _LEFT + PILES.index(key) * _PITCH, key)
            x += len(columns) * (CARD_WIDTH + 1) + 3
        yield corner_pile(position[HAND], 1, "&Hand", "H")

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        remaining, lefts, half = self.remaining(position), narrow_columns(5, NARROW_SIDE - 1), last_row // 2
        if all(len(position[key]) <= half - CARD_HEIGHT for key in remaining):
            for key in remaining:
                row, column = divmod(PILES.index(key), len(lefts))
                place = tableau_pile(position[key], lefts[column], key, room=half - 1)
                yield place._replace(y=PILE_ROW + row * half)
        else:  # Only the last few piles can grow so long, and they shift together into one row.
            x = lefts[0]
            for key in remaining:
                parts = wrap(position[key], max(1, len(lefts) // len(remaining)), last_row - 1)
                yield from wrapped_pile(parts, x, key, room=last_row - 1)
                x += len(parts) * (CARD_WIDTH + 1)
        yield corner_pile(position[HAND], NARROW_SIDE, "&Hand", "H", last_row)
