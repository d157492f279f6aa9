"""Tower of Hanoy: stack nine spades from 10 down to 2, never a higher card on a lower."""

from programs.cards.card import SPADES, Card, Pile
from programs.cards.deal import in_rows
from programs.cards.game import PILE_NUMBER_COMMAND, Game, Refusal
from programs.cards.layout import (
    Layout,
    columns,
    narrow_columns,
    tableau_pile,
)
from programs.cards.position import Position

PILES = tuple("123")


def builds_on(card: Card, under: Card) -> bool:
    return card.rank < under.rank


class TowerOfHanoy(Game):
    name = "tower-of-hanoy"
    menu_key = "T"
    title = "Tower of Hanoy"
    summary = "A puzzle in nine cards: build one tower from 10 down to 2."
    most_narrow_rows = 22
    commands = (PILE_NUMBER_COMMAND,)
    sources = targets = PILES
    interchangeable = (PILES,)
    is_always_winnable = True

    def deal(self, deck: Pile) -> Position:
        return Position(
            in_rows(tuple(card for card in deck if card.suit == SPADES and 2 <= card.rank <= 10), PILES)
        )

    def move(self, position: Position, source: str, target: str) -> Position:
        card, pile = position[source][-1], position[target]
        if self.options.rules and pile and not builds_on(card, pile[-1]):
            raise Refusal(f"{card} may not go on the lower {pile[-1]}")
        return position.moved(source, target)

    def score(self, position: Position) -> int:
        return int(self.is_won(position))

    def is_won(self, position: Position) -> bool:
        tower, *others = (position[key] for key in PILES if position[key])
        return not others and all(map(builds_on, tower[1:], tower))

    def layout(self, position: Position) -> Layout:
        for key, x in zip(PILES, columns(len(PILES), 16), strict=True):
            yield tableau_pile(position[key], x, key)

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        for key, x in zip(PILES, narrow_columns(len(PILES)), strict=True):
            yield tableau_pile(position[key], x, key)
