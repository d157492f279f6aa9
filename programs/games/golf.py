"""Golf: clear seven piles onto the Talon, one rank up or down at a time."""

from programs.cards.card import KING, Card, Pile
from programs.cards.deal import as_hand, in_rows
from programs.cards.game import PILE_NUMBER_COMMAND, Game, Move, Refusal, deal_row
from programs.cards.layout import (
    Layout,
    columns,
    corner_pile,
    narrow_columns,
    tableau_pile,
)
from programs.cards.position import HAND, TALON, Position

PILES = tuple("1234567")


def plays_on(card: Card, under: Card) -> bool:
    return under.rank != KING and abs(card.rank - under.rank) == 1


class Golf(Game):
    name = "golf"
    menu_key = "G"
    title = "Golf"
    summary = "Clear the course by playing one rank up or down. Par is zero."
    most_narrow_rows = 22
    commands = (PILE_NUMBER_COMMAND, "&Hand")
    prompts = ("Pile:",)
    turns = ("H",)
    singles = PILES
    high_score_wins = False

    def deal(self, deck: Pile) -> Position:
        return Position({**in_rows(deck[:35], PILES), HAND: as_hand(deck[35:]), TALON: ()})

    def turn(self, position: Position, key: str) -> Position:
        return deal_row(position, (TALON,))

    def move(self, position: Position, source: str, target: str) -> Position:
        if not position[TALON]:
            raise Refusal("Turn a card from the Hand first")
        card, under = position[source][-1], position[TALON][-1]
        if plays_on(card, under):
            return position.moved(source, TALON)
        if under.rank == KING:
            raise Refusal("Nothing goes on a King")
        raise Refusal(f"{card} is not one rank above or below {under}")

    def describe(self, position: Position, move: Move) -> str:
        return f"{position[move.source][-1]} to the Talon"

    def score(self, position: Position) -> int:
        return position.count(PILES) or -len(position[HAND])

    def is_won(self, position: Position) -> bool:
        return not position.count(PILES)

    def layout(self, position: Position) -> Layout:
        lefts = columns(len(PILES), 9)
        for key, x in zip(PILES, lefts, strict=True):
            yield tableau_pile(position[key], x, key, room=14)
        yield corner_pile(position[HAND], lefts[2], "&Hand", "H")
        yield corner_pile(position[TALON], lefts[3], "Talon")

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        for key, x in zip(PILES, narrow_columns(len(PILES)), strict=True):
            yield tableau_pile(position[key], x, key, room=14)
        yield corner_pile(position[TALON], 17, "Talon", "", last_row)
        yield corner_pile(position[HAND], 27, "&Hand", "H", last_row)
