"""Accordion: fold a line of cards into one pile."""

from programs.cards.card import Card, Pile
from programs.cards.deal import as_hand
from programs.cards.game import PILE_NUMBER_COMMAND, Game, Keys, Move, Refusal, deal_row
from programs.cards.layout import (
    CARD_HEIGHT,
    FIRST_ROW,
    LAST_ROW,
    PILE_ROW,
    Label,
    Layout,
    Place,
    columns,
    corner_pile,
    narrow_columns,
)
from programs.cards.position import HAND, Position

LINE = tuple(str(number) for number in range(1, 53))
"""The piles' names. Their keys have two digits."""
REACHES = (1, 3)
_PER_ROW = 13


def two_digits(number: int) -> str:
    return f"{number:02}"


def match(card: Card, other: Card) -> bool:
    return card.rank == other.rank or card.suit == other.suit


def line_of(position: Position) -> list[Pile]:
    return [position[name] for name in LINE if position[name]]


class Accordion(Game):
    name = "accordion"
    menu_key = "A"
    title = "Accordion"
    summary = "Fold the whole deck into one pile, matching by rank or suit."
    commands = (PILE_NUMBER_COMMAND, "&Hand")
    block_width = 6
    turns = ("H",)
    sources = targets = tuple(two_digits(int(name)) for name in LINE)
    two_digit_keys = True
    high_score_wins = False

    def deal(self, deck: Pile) -> Position:
        return Position({**dict.fromkeys(LINE, ()), HAND: as_hand(deck)})

    def turn(self, position: Position, key: str) -> Position:
        end = len(line_of(position))
        return deal_row(position, LINE[end : end + 1])

    def source_card(self, position: Position, key: str) -> Card:
        pile = position[str(int(key))]
        if not pile:
            raise Refusal(f"There is no pile {int(key)}")
        return pile[-1]

    def candidate_targets(self, source: str) -> Keys:
        return tuple(two_digits(int(source) - reach) for reach in REACHES if int(source) > reach)

    def move(self, position: Position, source: str, target: str) -> Position:
        if target not in self.candidate_targets(source):
            raise Refusal("A pile moves one or three places to its left")
        card, other = self.source_card(position, source), self.source_card(position, target)
        if not match(card, other):
            raise Refusal(f"{card} and {other} share neither rank nor suit")
        line = line_of(position)
        lifted = line.pop(int(source) - 1)
        line[int(target) - 1] += lifted
        return position.changed(dict(zip(LINE, [*line, ()], strict=False)))

    def moved_cards(self, position: Position, move: Move) -> Pile:
        return (self.source_card(position, move.source),)

    def describe(self, position: Position, move: Move) -> str:
        return f"{self.source_card(position, move.source)} onto {self.source_card(position, move.target)}"

    def score(self, position: Position) -> int:
        # Cards in the Hand count as piles, or quitting early would pay.
        return self.score_at_table(position) + len(position[HAND])

    def score_at_table(self, position: Position) -> int:
        return len(line_of(position))

    def score_remark(self, position: Position) -> str:
        piles, in_hand = self.score_at_table(position), len(position[HAND])
        return f"The score adds the Hand to the piles: {in_hand} + {piles}." if in_hand else ""

    def is_won(self, position: Position) -> bool:
        return self.score(position) == 1

    def layout(self, position: Position) -> Layout:
        line = line_of(position)
        lefts = columns(_PER_ROW, 6)
        for index, pile in enumerate(line):
            row, column = divmod(index, _PER_ROW)
            title = "".join("&" + digit for digit in LINE[index])
            yield Place(pile, lefts[column], PILE_ROW + row * (CARD_HEIGHT + 1), two_digits(index + 1), title)
        if len(line) <= 3 * _PER_ROW:
            yield corner_pile(position[HAND], lefts[0], "&Hand", "H")
        else:
            yield Label(f"&Hand {len(position[HAND])}", lefts[0], LAST_ROW, "H")

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        line = line_of(position)
        # The last place is the Hand's. A longer line closes up, with its numbers in the cards' edges.
        is_roomy = len(line) < 6 * (last_row // (CARD_HEIGHT + 1))
        lefts, height = narrow_columns(6 if is_roomy else 8), CARD_HEIGHT + is_roomy
        for index, pile in enumerate(line):
            row, column = divmod(index, len(lefts))
            x, y, key = lefts[column], FIRST_ROW + row * height, two_digits(index + 1)
            yield Place(pile, x, y + is_roomy, key)
            yield Label("".join("&" + digit for digit in LINE[index]), x + 2, y, key)
        top = last_row - CARD_HEIGHT + 1
        yield Place(
            position[HAND], lefts[-1], top, "H", f"{'&Hand' if is_roomy else '&H'} {len(position[HAND])}"
        )
