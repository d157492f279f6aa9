"""Florentine: a cross of five piles, with a Foundation in each corner."""

from collections.abc import Sequence

from programs.cards.card import Card, Pile, a_rank, previous_rank
from programs.cards.deal import as_hand, in_rows
from programs.cards.game import PILE_NUMBER_COMMAND, Refusal
from programs.cards.layout import (
    Layout,
    Place,
    Spread,
    columns,
)
from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.building import FOUNDATION_COMMAND, DealtBaseGame
from programs.games.families.turning import TurningGame

ARMS = tuple("1234")
CENTRE = "C"


def builds_on(card: Card, under: Card) -> bool:
    return card.rank == previous_rank(under.rank)


class Florentine(DealtBaseGame, TurningGame):
    name = "florentine"
    menu_key = "F"
    title = "Florentine"
    summary = "Build the four corners from a cross of five piles."
    most_narrow_rows = 30
    commands = (PILE_NUMBER_COMMAND, "&Center", FOUNDATION_COMMAND, "&Hand", "&Next")
    sources = (*ARMS, CENTRE, SHOWN)
    targets = ("F", *ARMS, CENTRE)
    interchangeable = (ARMS,)
    redeals = 1

    def deal(self, deck: Pile) -> Position:
        piles = in_rows(deck[:5], (*ARMS, CENTRE)) | self.foundations_from(deck[5])
        return Position({**piles, HAND: as_hand(deck[6:]), SHOWN: ()})

    def move(self, position: Position, source: str, target: str) -> Position:
        if target == "F":
            return self.sent_home(position, source)
        lifted = position[source][-1:] if source == SHOWN else position[source]
        pile = position[target]
        if target == CENTRE and len(pile + lifted) > 1:
            raise Refusal("The Center holds only one card")
        if self.options.rules and pile and not builds_on(lifted[0], pile[-1]):
            whole = f", and that pile starts with {lifted[0]}" if len(lifted) > 1 else ""
            raise Refusal(f"Only {a_rank(previous_rank(pile[-1].rank))} goes on {pile[-1]}{whole}")
        return position.moved(source, target, len(lifted))

    def pile_name(self, name: str) -> str:
        return "the Center" if name == CENTRE else super().pile_name(name)

    def _cross(self, position: Position, lefts: Sequence[int], tops: Sequence[int]) -> Layout:
        (left, middle, right), (top, centre, bottom) = lefts, tops
        yield from self.suit_foundations(position, [(x, y) for x in (left, right) for y in (top, bottom)])
        cross = ((middle, top), (left, centre), (right, centre), (middle, bottom), (middle, centre))
        for key, (x, y) in zip((*ARMS, CENTRE), cross, strict=True):
            size = len(position[key])
            footer = f"{size} cards" if size > 2 else ""
            yield Place(position[key], x, y, key, "&" + key, footer, Spread.BOTTOM_AND_TOP, lifts_run=True)

    def layout(self, position: Position) -> Layout:
        yield from self._cross(position, columns(3, 14, centre=44), (3, 10, 17))
        yield from self.hand_places(position, 5, 10)

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        yield from self._cross(position, (6, 18, 30), (3, 10, 17))
        yield from self.narrow_hand(position, last_row)
