"""Eliminate: remove each pile that adds up to a multiple of five."""

from programs.cards.card import Pile, pips
from programs.cards.deal import as_hand, in_rows
from programs.cards.game import Move, Refusal
from programs.cards.layout import CARD_WIDTH, Layout, corner_pile, wrap, wrapped_pile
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
