"""Pyramid: discard Kings alone, and other cards in pairs that add up to 13."""

from collections.abc import Callable, Iterator
from functools import partial

from programs.cards.card import KING, Card, Pile
from programs.cards.deal import as_hand, in_rows
from programs.cards.game import PILE_NUMBER_COMMAND, Game, Move, Refusal, deal_row, matching
from programs.cards.layout import (
    CARD_HEIGHT,
    FIRST_ROW,
    PILE_ROW,
    Layout,
    Place,
    Spread,
    corner_pile,
)
from programs.cards.position import DISCARD, HAND, SHOWN, TALON, Position
from programs.games.families.triangle import (
    BELOW,
    NUMBER_OF,
    NUMBERS,
    PLACES,
    corner_of,
    narrow_corner_of,
    place_name,
)

WASTE = "Waste"
"""The waste is one pile, whose top two cards are shown as the Hand card and the Talon card."""


def pair(card: Card, other: Card) -> bool:
    return card.rank + other.rank == KING


def uncovered_places(position: Position) -> dict[str, str]:
    """Return the places whose card can be played, by number. No two ever share a number."""
    return {
        NUMBER_OF[place]: place
        for place, covers in BELOW.items()
        if position[place] and not any(position[cover] for cover in covers)
    }


class Pyramid(Game):
    name = "pyramid"
    menu_key = "P"
    title = "Pyramid"
    summary = "Take the pyramid apart in pairs that add up to 13."
    most_narrow_rows = 31
    commands = (PILE_NUMBER_COMMAND, "&Hand", "&Talon", "&Next")
    block_width = 6
    prompts = ("Match:", "With:")
    turns = ("N",)
    sources = targets = (*NUMBERS, SHOWN, TALON)
    high_score_wins = False

    def deal(self, deck: Pile) -> Position:
        size = len(PLACES)
        return Position({**in_rows(deck[:size], PLACES), HAND: as_hand(deck[size:]), WASTE: (), DISCARD: ()})

    def turn(self, position: Position, key: str) -> Position:
        if not position[HAND]:
            raise Refusal("No card is left to turn")
        return deal_row(position, (WASTE,))

    def _locate(self, position: Position, key: str) -> tuple[str, Card]:
        """Return the pile and the card that a key stands for."""
        if key in NUMBERS:
            place = uncovered_places(position).get(key)
            if place is None:
                raise Refusal(f"No uncovered card has the number {key}")
            return place, position[place][0]
        depth = 1 if key == SHOWN else 2
        if len(position[WASTE]) < depth:
            raise Refusal("No Hand card is face up" if key == SHOWN else "The Talon is empty")
        return WASTE, position[WASTE][-depth]

    def source_card(self, position: Position, key: str) -> Card:
        return self._locate(position, key)[1]

    def is_whole_move(self, position: Position, key: str) -> bool:
        return key in self.turns or self.source_card(position, key).rank == KING

    def move(self, position: Position, source: str, target: str) -> Position:
        taken = [self._locate(position, key) for key in (source, target) if key]
        cards = tuple(card for _, card in taken)
        if target and cards[1].rank == KING:
            raise Refusal("A King is discarded by itself")
        if target and not pair(*cards):
            raise Refusal(f"{cards[0]} and {cards[1]} make {cards[0].rank + cards[1].rank}, not 13")
        rest = {name: tuple(card for card in position[name] if card not in cards) for name, _ in taken}
        return position.changed({**rest, DISCARD: position[DISCARD] + cards})

    def moved_cards(self, position: Position, move: Move) -> Pile:
        return tuple(self.source_card(position, key) for key in move if key)

    def describe(self, position: Position, move: Move) -> str:
        cards = self.moved_cards(position, move)
        return matching(cards) if move.target else f"discard {cards[0]}"

    def score(self, position: Position) -> int:
        return position.count((*PLACES, HAND, WASTE))

    def is_won(self, position: Position) -> bool:
        return self.score(position) == 0

    def pile_name(self, name: str) -> str:
        if name == WASTE:
            return "the Hand and the Talon"
        return place_name(name) if name in PLACES else super().pile_name(name)

    def _triangle(self, position: Position, corner: Callable[[str], tuple[int, int]]) -> Iterator[Place]:
        free = uncovered_places(position).values()
        for place in PLACES:
            if position[place]:
                key = NUMBER_OF[place] if place in free else ""
                spread = Spread.DOWN_AND_ON if position.count(BELOW[place]) == 2 else Spread.SQUARED
                footer = key and "&" + key
                yield Place(position[place], *corner(place), key, "", footer, spread, CARD_HEIGHT)

    def layout(self, position: Position) -> Layout:
        yield from self._triangle(position, partial(corner_of, top=PILE_ROW + 1, pitch=2))
        yield corner_pile(position[HAND], 1, "&Next", "N")
        yield corner_pile(position[WASTE][-1:], 7, "&Hand", SHOWN)._replace(footer="")
        yield corner_pile(position[WASTE][:-1], 15, "&Talon", TALON)

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        for place in self._triangle(position, partial(narrow_corner_of, top=FIRST_ROW)):
            yield place._replace(spread=Spread.SQUARED)
        yield corner_pile(position[HAND], 8, "&Next", "N", last_row)
        yield corner_pile(position[WASTE][-1:], 17, "&Hand", SHOWN, last_row)._replace(footer="")
        yield corner_pile(position[WASTE][:-1], 26, "&Talon", TALON, last_row)
