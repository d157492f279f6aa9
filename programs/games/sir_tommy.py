"""Sir Tommy: build four Foundations whatever the suit, parking the rest on four piles."""

from programs.cards.card import ACE, KING, SUIT_SYMBOLS, Card, Pile, a_rank
from programs.cards.deal import as_hand
from programs.cards.game import PILE_NUMBER_COMMAND, Move, Refusal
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
    tableau_pile,
)
from programs.cards.position import SHOWN, Position
from programs.games.families.building import FOUNDATION_COMMAND, FOUNDATION_OF, BuildingGame

PILES = tuple("1234")


def _foundations(position: Position, x: int) -> Layout:
    for row, (suit, name) in enumerate(FOUNDATION_OF.items()):
        y = PILE_ROW + row * (CARD_HEIGHT + 1)
        yield Place(position[name], x, y, "F", mark="A", edge_marks=(SUIT_SYMBOLS[suit], ""))


class SirTommy(BuildingGame):
    name = "sir-tommy"
    menu_key = "S"
    title = "Sir Tommy"
    summary = "The oldest of them all: choose well where each card must wait."
    most_narrow_rows = 36
    commands = (PILE_NUMBER_COMMAND, "&Hand", FOUNDATION_COMMAND)
    sources = (*PILES, SHOWN)
    targets = ("F", *PILES)
    interchangeable = (PILES,)

    def deal(self, deck: Pile) -> Position:
        piles = dict.fromkeys(PILES, ()) | self.empty_foundations()
        return Position({**piles, SHOWN: as_hand(deck)}).uncovered(SHOWN)

    def foundation_for(self, position: Position, card: Card) -> str:
        if self.options.rules and card.rank == ACE:
            return super().foundation_for(position, card)
        for name in self.foundations:
            fits = card.rank == self.rank_wanted(position, name) or not self.options.rules
            if fits and len(position[name]) < KING:
                return name
        raise Refusal(f"No Foundation is ready for {a_rank(card.rank)}")

    def is_safe_at_home(self, position: Position, card: Card) -> bool:
        # Every Foundation has come this far, so no other card of its rank has to wait because of it.
        return not self.options.rules or all(
            len(position[name]) >= card.rank - 1 for name in self.foundations
        )

    def move(self, position: Position, source: str, target: str) -> Position:
        if target == "F":
            return self.sent_home(position, source)
        if source != SHOWN:
            raise Refusal("From a pile, a card goes only to a Foundation")
        return position.moved(source, target).uncovered(source)

    def reason_for(self, position: Position, move: Move) -> str:
        if move.target not in PILES:
            return ""
        blocked = sum(card.rank < position[SHOWN][-1].rank for card in position[move.target])
        return "where it does least harm" if blocked else "where it blocks no lower card"

    def layout(self, position: Position) -> Layout:
        yield counted_pile(position[SHOWN], 7, PILE_ROW + 2, "&Hand", SHOWN)
        for key, x in zip(PILES, columns(len(PILES), 10), strict=True):
            yield tableau_pile(position[key], x, key)
        yield Label(FOUNDATION_COMMAND.upper(), 65, PILE_ROW + 4, "F", upright=True)
        yield from _foundations(position, 67)

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        for key, x in zip(PILES, narrow_columns(len(PILES), NARROW_SIDE - 1), strict=True):
            yield tableau_pile(position[key], x, key, room=last_row - 1)
        yield Label(FOUNDATION_COMMAND.upper(), NARROW_SIDE - 2, PILE_ROW + 4, "F", upright=True)
        yield from _foundations(position, NARROW_SIDE)
        yield corner_pile(position[SHOWN], NARROW_SIDE, "&Hand", SHOWN, last_row)
