"""Klondike: build the suits from Ace to King, turning the Hand in threes."""

from programs.cards.card import ACE, KING, Card, Pile
from programs.cards.deal import as_hand
from programs.cards.game import PILE_NUMBER_COMMAND, Keys, RankedFirst, Refusal
from programs.cards.layout import (
    CARD_HEIGHT,
    FIRST_ROW,
    Label,
    Layout,
    columns,
    narrow_columns,
    tableau_pile,
)
from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.building import FOUNDATION_COMMAND
from programs.games.families.runs import builders_are_home, moved_run, nothing_fits
from programs.games.families.turning import CHEAT, NEXT, TurningGame

PILES = tuple("1234567")


def builds_on(card: Card, under: Card | None) -> bool:
    """Return whether `card` may go on `under`, where None is a space."""
    if under is None:
        return card.rank == KING
    return card.rank == under.rank - 1 and card.red != under.red


class Klondike(TurningGame):
    name = "klondike"
    menu_key = "K"
    title = "Klondike"
    summary = "The classic: build the suits from Ace to King, three cards at a turn."
    most_narrow_rows = 40
    commands: tuple[str, ...] = (PILE_NUMBER_COMMAND, FOUNDATION_COMMAND, "&Hand", "&Next 3", "&Cheat")
    block_width = 3
    turns: Keys = (NEXT, CHEAT)
    sources = (*PILES, SHOWN)
    targets = ("F", *PILES)
    interchangeable = (PILES,)
    cards_per_turn = 3
    cheat_key: str | None = CHEAT
    ranked_first: RankedFirst | None = RankedFirst.CHEAT
    reveals_at_end = True

    def deal(self, deck: Pile) -> Position:
        piles: dict[str, Pile] = dict.fromkeys(PILES, ())
        cards = iter(deck)
        for row, finished in enumerate(PILES):
            for key in PILES[row:]:
                card = next(cards)
                piles[key] += (card if key == finished else card.down,)
        return Position({**piles, **self.empty_foundations(), HAND: as_hand(tuple(cards)), SHOWN: ()})

    def move(self, position: Position, source: str, target: str) -> Position:
        if target == "F":
            return self.sent_home(position, source)
        under = position[target][-1] if position[target] else None
        if after := moved_run(position, source, target, lambda card: builds_on(card, under)):
            return after
        if under is None:
            raise Refusal("That space needs a King")
        raise Refusal("Nothing goes on an Ace") if under.rank == ACE else nothing_fits(under)

    def is_safe_at_home(self, position: Position, card: Card) -> bool:
        return card.rank <= 2 or builders_are_home(position, card)  # An Ace never needs a place to wait.

    def layout(self, position: Position) -> Layout:
        yield from self.suit_foundations(position, [(1, FIRST_ROW + n * CARD_HEIGHT) for n in range(4)])
        yield Label(FOUNDATION_COMMAND.upper(), 7, FIRST_ROW + 3, "F", upright=True)
        yield from self.hand_places(position)
        for key, x in zip(PILES, columns(len(PILES), 9, centre=47), strict=True):
            yield tableau_pile(position[key], x, key, lifts_run=True)

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        for key, x in zip(PILES, narrow_columns(len(PILES)), strict=True):
            yield tableau_pile(position[key], x, key, self.narrow_room(last_row), lifts_run=True)
        yield from self.narrow_foot(position, last_row)
