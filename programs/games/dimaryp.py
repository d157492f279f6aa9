"""Dimaryp: build a pyramid upwards, each card may_rest_on to the two that it rests on."""

from collections.abc import Callable
from functools import partial

from programs.cards.card import ACE, Card, Pile
from programs.cards.deal import as_hand
from programs.cards.game import PILE_NUMBER_COMMAND, Game, Move, Refusal, deal_row
from programs.cards.layout import BOTTOM_ROW, FIRST_ROW, Layout, Place, corner_pile
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.games.families.triangle import (
    BELOW,
    NUMBER_OF,
    NUMBERS,
    PLACES,
    ROWS,
    corner_of,
    narrow_corner_of,
    place_name,
)

BASE = PLACES[-ROWS:]


def may_rest_on(card: Card, left: Card, right: Card) -> bool:
    """Return whether `card` may rest on the other two."""
    ranks = sorted({card.rank, left.rank, right.rank})
    suits = {card.suit, left.suit, right.suit}
    return (
        ACE in ranks
        or len(ranks) == 1
        or len(suits) == 1
        or (len(ranks) == 2 and len(suits) == 2)
        or (len(ranks) == 3 and ranks[2] - ranks[0] == 2)
    )


def open_places(position: Position) -> dict[str, str]:
    """Return the empty places that have both their supports, by number. No two ever share a number."""
    return {
        NUMBER_OF[place]: place
        for place, supports in BELOW.items()
        if not position[place] and supports and all(position[support] for support in supports)
    }


class Dimaryp(Game):
    name = "dimaryp"
    menu_key = "D"
    title = "Dimaryp"
    summary = "Pyramid backwards: build one up from its base before the Hand runs out."
    most_narrow_rows = 32
    commands = (PILE_NUMBER_COMMAND, "&Hand", "&Talon", "&Next")
    block_width = 5
    turns = ("N",)
    sources = targets = (SHOWN, TALON, *NUMBERS)

    def deal(self, deck: Pile) -> Position:
        places: dict[str, Pile] = dict.fromkeys(PLACES, ())
        places |= {place: (card,) for place, card in zip(BASE, deck, strict=False)}
        return Position({**places, HAND: as_hand(deck[ROWS:]), SHOWN: (), TALON: ()}).dealt([SHOWN])

    def turn(self, position: Position, key: str) -> Position:
        if not position[HAND]:
            raise Refusal("No card is left to turn")
        return deal_row(position.moved(SHOWN, TALON), (SHOWN,))

    def check_source(self, position: Position, key: str) -> None:
        if key not in NUMBERS:
            super().check_source(position, key)
        elif key not in open_places(position):
            raise Refusal(f"No place {key} is ready for a card")

    def move(self, position: Position, source: str, target: str) -> Position:
        if (source in NUMBERS) == (target in NUMBERS):
            raise Refusal("Play the Hand or the Talon to a numbered place")
        self.check_source(position, target)
        number, pile = (source, target) if source in NUMBERS else (target, source)
        place = open_places(position)[number]
        card = position[pile][-1]
        left, right = (position[support][0] for support in BELOW[place])
        if not may_rest_on(card, left, right):
            raise Refusal(f"{card} has too little in common with {left} and {right}")
        position = position.moved(pile, place)
        return position.dealt([SHOWN]) if pile == SHOWN and not self.is_won(position) else position

    def moved_cards(self, position: Position, move: Move) -> Pile:
        return position[move.target if move.source in NUMBERS else move.source][-1:]

    def describe(self, position: Position, move: Move) -> str:
        number = move.source if move.source in NUMBERS else move.target
        return f"{self.moved_cards(position, move)[0]} to place {number}"

    def score(self, position: Position) -> int:
        missing = len(PLACES) - position.count(PLACES)
        return -missing if missing else len(position[HAND]) + 1

    def is_won(self, position: Position) -> bool:
        return bool(position[PLACES[0]])

    def pile_name(self, name: str) -> str:
        return place_name(name) if name in PLACES else super().pile_name(name)

    def _triangle(self, position: Position, corner: Callable[[str], tuple[int, int]]) -> Layout:
        ready = open_places(position).values()
        for place in PLACES:
            if position[place]:
                yield Place(position[place], *corner(place))
            elif place in ready:
                yield Place((), *corner(place), NUMBER_OF[place], mark="&" + NUMBER_OF[place])

    def layout(self, position: Position) -> Layout:
        yield from self._triangle(position, partial(corner_of, top=FIRST_ROW, pitch=3))
        row = BOTTOM_ROW - 1
        yield Place(position[HAND], 1, row, "N", title=str(len(position[HAND])), footer="&Next")
        yield Place(position[SHOWN], 7, row, SHOWN, footer="&Hand")
        yield Place(position[TALON], 15, row, TALON, title=str(len(position[TALON])), footer="&Talon")

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        yield from self._triangle(position, partial(narrow_corner_of, top=FIRST_ROW + 1))
        yield corner_pile(position[HAND], 8, "&Next", "N", last_row)
        yield corner_pile(position[SHOWN], 17, "&Hand", SHOWN, last_row)._replace(footer="")
        yield corner_pile(position[TALON], 26, "&Talon", TALON, last_row)
