"""Canfield: build in suit from a dealt rank, while working off a Talon of thirteen."""

from programs.cards.card import Card, Pile, previous_rank
from programs.cards.deal import as_hand, in_rows
from programs.cards.game import PILE_NUMBER_COMMAND, RankedFirst, Refusal
from programs.cards.layout import (
    CARD_HEIGHT,
    CARD_WIDTH,
    FIRST_ROW,
    NARROW_WIDTH,
    PILE_ROW,
    Label,
    Layout,
    corner_pile,
    counted_pile,
    wrap,
    wrapped_pile,
)
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.games.families.building import FOUNDATION_COMMAND, DealtBaseGame
from programs.games.families.runs import builders_are_home, moved_run, nothing_fits
from programs.games.families.turning import CHEAT, NEXT, TurningGame

PILES = tuple("1234")


def builds_on(card: Card, under: Card) -> bool:
    return card.rank == previous_rank(under.rank) and card.red != under.red


class Canfield(DealtBaseGame, TurningGame):
    name = "canfield"
    menu_key = "C"
    title = "Canfield"
    summary = "Pay $52 for the deck, and win $5 for each card that you build."
    most_narrow_rows = 40
    commands = (PILE_NUMBER_COMMAND, FOUNDATION_COMMAND, "&Talon", "&Hand", "&Next 3", "&Cheat")
    block_width = 3
    turns = (NEXT, CHEAT)
    sources = (*PILES, TALON, SHOWN)
    targets = ("F", *PILES)
    interchangeable = (PILES,)
    cards_per_turn = 3
    cheat_key = CHEAT
    ranked_first = RankedFirst.CHEAT
    played_for_money = True

    def deal(self, deck: Pile) -> Position:
        piles = in_rows(deck[14:18], PILES) | self.foundations_from(deck[13])
        return Position({**piles, TALON: deck[:13], HAND: as_hand(deck[18:]), SHOWN: ()})

    def move(self, position: Position, source: str, target: str) -> Position:
        if target == "F":
            return self.sent_home(position, source)
        if not position[target]:
            if source in PILES:
                raise Refusal("Only the Hand or the Talon can fill a space")
            return position.moved(source, target)
        under = position[target][-1]
        if after := moved_run(position, source, target, lambda card: builds_on(card, under)):
            return after
        raise nothing_fits(under)

    def is_safe_at_home(self, position: Position, card: Card) -> bool:
        return builders_are_home(position, card)

    def layout(self, position: Position) -> Layout:
        for key, x in zip(PILES, range(14, 62, 12), strict=True):
            yield from wrapped_pile(wrap(position[key], most_columns=2), x, key, lifts_run=True)
        yield Label(FOUNDATION_COMMAND, 62, FIRST_ROW, "F")
        yield from self.suit_foundations(position, [(65, PILE_ROW + n * (CARD_HEIGHT + 1)) for n in range(4)])
        yield counted_pile(position[TALON], 74, PILE_ROW, "&Talon", TALON)
        yield from self.hand_places(position)

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        room = self.narrow_room(last_row)
        for key, x in zip(PILES, range(0, NARROW_WIDTH, 2 * CARD_WIDTH), strict=True):
            parts = wrap(position[key], 2, room)
            yield from wrapped_pile(parts, x + 2 * (len(parts) == 1), key, True, room, CARD_WIDTH)
        yield from self.narrow_foot(position, last_row, foundation_pitch=CARD_WIDTH)
        yield corner_pile(position[TALON], 22, "&Talon", TALON, last_row)
