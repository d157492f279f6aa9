"""Russian Patience: discard every card that a higher one of its suit overlooks, leaving the Aces."""

from programs.cards.card import ACE, KING, Card, Pile
from programs.cards.deal import as_hand
from programs.cards.game import PILE_NUMBER_COMMAND, Game, Refusal, deal_row
from programs.cards.layout import (
    COUNTED_HEIGHT,
    NARROW_SIDE,
    Layout,
    columns,
    corner_pile,
    narrow_columns,
    tableau_pile,
)
from programs.cards.position import HAND, TALON, Position

PILES = tuple("1234")


def beats(card: Card, other: Card) -> bool:
    """Return whether `card` is the higher of one suit. Aces are high."""
    return card.suit == other.suit and (card.rank - ACE - 1) % KING > (other.rank - ACE - 1) % KING


class RussianPatience(Game):
    name = "russian-patience"
    menu_key = "R"
    title = "Russian Patience"
    summary = "Discard the lower cards of each suit until only the Aces stand."
    most_narrow_rows = 32
    commands = (PILE_NUMBER_COMMAND, "&Hand", "&Talon")
    turns = ("H",)
    deals_rows = True
    sources = PILES
    targets = (TALON, *PILES)
    moves_without_end = True

    def deal(self, deck: Pile) -> Position:
        return Position({**dict.fromkeys(PILES, ()), HAND: as_hand(deck), TALON: ()}).dealt(PILES)

    def turn(self, position: Position, key: str) -> Position:
        return deal_row(position, tuple(pile for pile in PILES if not position[pile]) or PILES)

    def move(self, position: Position, source: str, target: str) -> Position:
        card = position[source][-1]
        if target != TALON:
            if position[target]:
                raise Refusal("A card moves only to the Talon or to an empty pile")
        elif self.options.rules and not any(beats(position[key][-1], card) for key in PILES if position[key]):
            raise Refusal(f"No top card beats {card} in its suit")
        return position.moved(source, target)

    def score(self, position: Position) -> int:
        return len(position[TALON])

    def is_won(self, position: Position) -> bool:
        return position.count((*PILES, HAND)) <= len(PILES)

    def layout(self, position: Position) -> Layout:
        for key, x in zip(PILES, columns(len(PILES), 10), strict=True):
            yield tableau_pile(position[key], x, key)
        yield corner_pile(position[HAND], 7, "&Hand", "H")
        yield corner_pile(position[TALON], 67, "&Talon", TALON)

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        for key, x in zip(PILES, narrow_columns(len(PILES), NARROW_SIDE - 1), strict=True):
            yield tableau_pile(position[key], x, key, room=last_row - 1)
        yield corner_pile(position[TALON], NARROW_SIDE, "&Talon", TALON, last_row - COUNTED_HEIGHT - 2)
        yield corner_pile(position[HAND], NARROW_SIDE, "&Hand", "H", last_row)
