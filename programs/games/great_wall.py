"""The Great Wall: thirteen piles go onto one Foundation, Ace to King four times over."""

from programs.cards.card import KING, Card, Pile, a_rank, face_down, next_rank, previous_rank
from programs.cards.deal import in_rows
from programs.cards.game import Refusal
from programs.cards.layout import (
    NARROW_SIDE,
    PILE_ROW,
    Layout,
    columns,
    corner_pile,
    narrow_columns,
    tableau_pile,
)
from programs.cards.position import Position
from programs.games.families.building import FOUNDATION_COMMAND, BuildingGame

PILES = tuple("ABCDGIJKLMNOP")
CAPACITY = 10


def builds_on(card: Card, under: Card) -> bool:
    return card.rank in (next_rank(under.rank), previous_rank(under.rank))


class GreatWall(BuildingGame):
    name = "great-wall"
    menu_key = "G"
    title = "The Great Wall"
    summary = "Pull the wall down onto one Foundation, whatever the suit."
    most_narrow_rows = 40
    commands = ("&A-&P pile", FOUNDATION_COMMAND)
    sources = PILES
    targets = ("F", *PILES)
    interchangeable = (PILES,)
    foundations = ("F",)

    def deal(self, deck: Pile) -> Position:
        top_row = len(deck) - len(PILES)
        return Position(in_rows(face_down(deck[:top_row]) + deck[top_row:], PILES) | self.empty_foundations())

    def foundation_for(self, position: Position, card: Card) -> str:
        wanted = self.rank_wanted(position, "F")
        if self.options.rules and card.rank != wanted:
            raise Refusal(f"The Foundation needs {a_rank(wanted)}")
        return "F"

    def is_safe_at_home(self, position: Position, card: Card) -> bool:
        # Until the last round, another card of its rank may be the better one to take.
        return not self.options.rules or position.count(PILES) <= KING

    def pile_name(self, name: str) -> str:
        return "the Foundation" if name == "F" else super().pile_name(name)

    def move(self, position: Position, source: str, target: str) -> Position:
        if target == "F":
            return self.sent_home(position, source)
        pile = position[target]
        if not pile:
            raise Refusal("An empty pile may not be filled")
        if len(pile) >= CAPACITY:
            raise Refusal("A pile holds only ten cards")
        under = pile[-1]
        if self.options.rules and not builds_on(position[source][-1], under):
            below, above = a_rank(previous_rank(under.rank)), a_rank(next_rank(under.rank))
            raise Refusal(f"Only {below} or {above} goes on {under}")
        return position.moved(source, target).uncovered(source)

    def layout(self, position: Position) -> Layout:
        lefts = columns(len(PILES), 6)
        for key, x in zip(PILES, lefts, strict=True):
            yield tableau_pile(position[key], x, key, room=14)
        yield corner_pile(position["F"], lefts[len(PILES) // 2], FOUNDATION_COMMAND, "F")

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        lefts, half = narrow_columns(7), last_row // 2
        for index, key in enumerate(PILES):
            row, column = divmod(index, len(lefts))
            yield tableau_pile(position[key], lefts[column], key, room=half - 1)._replace(
                y=PILE_ROW + row * half
            )
        yield corner_pile(position["F"], NARROW_SIDE, "&Found.", "F", last_row)
