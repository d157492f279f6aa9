"""Four Kingdoms: give each suit a kingdom, and bring all its cards home there."""

from programs.cards.card import KING, SUIT_LETTERS, SUIT_NAMES, SUIT_SYMBOLS, Card, Pile, a_rank
from programs.cards.deal import as_hand, in_rows
from programs.cards.game import Keys, Refusal
from programs.cards.layout import (
    CARD_HEIGHT,
    NARROW_RIGHT,
    NARROW_WIDTH,
    PILE_ROW,
    Label,
    Layout,
    Place,
)
from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.turning import TurningGame

KINGDOMS = (tuple("ABCD"), tuple("FGIJ"), tuple("KLMO"), tuple("PRVW"))
FOUNDATIONS = tuple("1234")
PILES = tuple(key for kingdom in KINGDOMS for key in kingdom)
KINGDOM_OF = {key: number for number, piles in enumerate(KINGDOMS) for key in (*piles, FOUNDATIONS[number])}
UNCLAIMED = "-"
"""A position's marks have one character a kingdom: its suit's letter, or this."""


def _foundation(position: Position, number: int, x: int, y: int) -> Place:
    key, mark = FOUNDATIONS[number], position.marks[number]
    suit = "" if mark == UNCLAIMED else SUIT_SYMBOLS[SUIT_LETTERS.index(mark)]
    return Place(position[key], x, y, key, f"{suit or ' '}&{key} ", mark=suit)


class FourKingdoms(TurningGame):
    name = "four-kingdoms"
    menu_key = "K"
    title = "Four Kingdoms"
    summary = "Give each suit a kingdom, and see all its members home."
    most_narrow_rows = 31
    commands = ("&A-&W pile", "&1-&4 Foundation", "&Hand", "&Next")
    sources = (*PILES, SHOWN)
    targets = (*FOUNDATIONS, *PILES)
    foundations = FOUNDATIONS
    interchangeable = KINGDOMS
    redeals = 1

    def deal(self, deck: Pile) -> Position:
        piles = in_rows(deck[:16], PILES) | self.empty_foundations()
        return Position({**piles, HAND: as_hand(deck[16:]), SHOWN: ()}, marks=UNCLAIMED * len(KINGDOMS))

    def move(self, position: Position, source: str, target: str) -> Position:
        if target in PILES and position[target]:
            raise Refusal("A pile holds only one card")
        if len(position[target]) == KING:
            raise Refusal("That Foundation is complete")
        if not self.options.rules:
            return position.moved(source, target)
        card = position[source][-1]
        marks = self._admitted(position.marks, card, KINGDOM_OF[target])
        if target in FOUNDATIONS and card.rank != (wanted := self.rank_wanted(position, target)):
            raise Refusal(f"Foundation {target} needs {a_rank(wanted)}")
        return position.moved(source, target).marked(marks)

    def _admitted(self, marks: str, card: Card, kingdom: int) -> str:
        """Return the kingdoms' suits once `card` has entered `kingdom`. Refuses if it may not."""
        suit = SUIT_LETTERS[card.suit]
        if suit in marks and marks[kingdom] != suit:
            raise Refusal(f"{SUIT_NAMES[card.suit]} belong in kingdom {marks.index(suit) + 1}")
        if marks[kingdom] not in (suit, UNCLAIMED):
            raise Refusal(f"Kingdom {kingdom + 1} is for {SUIT_NAMES[SUIT_LETTERS.index(marks[kingdom])]}")
        return marks[:kingdom] + suit + marks[kingdom + 1 :]

    def undone(self, earlier: Position, now: Position) -> Position:
        return earlier.marked(now.marks)

    def is_safe_at_home(self, position: Position, card: Card) -> bool:
        return True  # Nothing is built on the piles.

    def home_targets(self, source: str) -> Keys:
        return tuple(sorted(FOUNDATIONS, key=lambda key: KINGDOM_OF[key] != KINGDOM_OF.get(source)))

    def pile_name(self, name: str) -> str:
        return f"Foundation {name}" if name in FOUNDATIONS else super().pile_name(name)

    def layout(self, position: Position) -> Layout:
        for number, piles in enumerate(KINGDOMS):
            south, east = divmod(number, 2)
            left, top = (52 if east else 15), PILE_ROW + south * 12
            for index, key in enumerate(piles):
                row, column = divmod(index, 2)
                yield Place(position[key], left + column * 7, top + row * (CARD_HEIGHT + 1), key, "&" + key)
            yield _foundation(position, number, 70 if east else 4, top + 2)
        for x in (2, 50):
            yield Label("─" * 27, x, 12)
        yield from self.hand_places(position, 34, 10)

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        for number, piles in enumerate(KINGDOMS):
            y = PILE_ROW + number * (CARD_HEIGHT + 2)
            yield _foundation(position, number, 1, y)
            for key, x in zip(piles, range(11, NARROW_RIGHT, 7), strict=True):
                yield Place(position[key], x, y, key, "&" + key)
            yield Label("─" * (NARROW_WIDTH - 2), 1, y + CARD_HEIGHT)
        yield from self.narrow_hand(position, last_row)
