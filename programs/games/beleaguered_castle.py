"""Beleaguered Castle: free 48 open cards, one at a time, for the four Aces."""

from programs.cards.card import ACE, KING, Card, Pile, a_rank
from programs.cards.deal import in_rows
from programs.cards.game import PILE_NUMBER_COMMAND, Refusal
from programs.cards.layout import (
    CARD_HEIGHT,
    CARD_WIDTH,
    COUNTED_HEIGHT,
    NARROW_WIDTH,
    PILE_ROW,
    Label,
    Layout,
    Place,
    Spread,
    columns,
    narrow_columns,
    tableau_pile,
)
from programs.cards.position import Position
from programs.games.families.building import (
    FOUNDATION_COMMAND,
    FOUNDATION_OF,
    BuildingGame,
)

PILES = tuple("12345678")
_ROOM = 33


def builds_on(card: Card, under: Card) -> bool:
    return card.rank in (KING, under.rank - 1)


class BeleagueredCastle(BuildingGame):
    name = "beleaguered-castle"
    menu_key = "C"
    title = "Beleaguered Castle"
    summary = "Every card is in sight. Bring them all to the Aces, one at a time."
    most_narrow_rows = 38
    commands = (PILE_NUMBER_COMMAND, FOUNDATION_COMMAND)
    sources = PILES
    targets = ("F", *PILES)
    interchangeable = (PILES,)

    def deal(self, deck: Pile) -> Position:
        aces = {FOUNDATION_OF[card.suit]: (card,) for card in deck if card.rank == ACE}
        army = tuple(card for card in deck if card.rank != ACE)
        return Position(in_rows(army, PILES) | self.empty_foundations() | aces)

    def move(self, position: Position, source: str, target: str) -> Position:
        if target == "F":
            return self.sent_home(position, source)
        pile = position[target]
        if self.options.rules and pile and not builds_on(position[source][-1], pile[-1]):
            lower = f"{a_rank(pile[-1].rank - 1)} or " if pile[-1].rank > 2 else ""
            raise Refusal(f"Only {lower}a King goes on {pile[-1]}")
        return position.moved(source, target)

    def score(self, position: Position) -> int:
        return super().score(position) - len(self.foundations)

    def layout(self, position: Position) -> Layout:
        (middle,) = columns(1, 1)
        rows = [PILE_ROW + n * (CARD_HEIGHT + 1) for n in range(4)]
        yield from self.suit_foundations(position, [(middle, y) for y in rows])
        for left, right, y in zip(PILES[::2], PILES[1::2], rows, strict=True):
            for key, side, spread, arrow in ((left, -1, Spread.LEFT, "<"), (right, 1, Spread.RIGHT, ">")):
                yield Place(
                    position[key], middle + side * (CARD_WIDTH + 3), y, key, spread=spread, room=_ROOM
                )
                yield Label(f"&{key}{arrow}", middle + 2 + side * 4, y + 1, key, upright=True)

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        for key, x in zip(PILES, narrow_columns(len(PILES)), strict=True):
            yield tableau_pile(position[key], x, key, room=last_row - COUNTED_HEIGHT)
        top = last_row - CARD_HEIGHT + 1
        yield from self.suit_foundations(position, [(x, top) for x in columns(4, 6, NARROW_WIDTH // 2)])
        yield Label(FOUNDATION_COMMAND, 15, top - 1, "F")
