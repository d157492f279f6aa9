"""Nestor: match the top cards of eight piles in pairs, helped by four in the Hand."""

from collections.abc import Iterator, Sequence

from programs.cards.card import Card, Pile
from programs.cards.deal import in_rows
from programs.cards.game import PILE_NUMBER_COMMAND, Game, Move, Refusal, WrongCard, matching
from programs.cards.layout import (
    BOTTOM_ROW,
    CARD_HEIGHT,
    NARROW_WIDTH,
    Label,
    Layout,
    Place,
    Spread,
    columns,
    narrow_columns,
    tableau_pile,
)
from programs.cards.position import DISCARD, SHOWN, Position

PILES = tuple("12345678")
_ON_TABLEAU = 48


def _fits(cards: Sequence[Card], card: Card, index: int, dealt: int) -> bool:
    """Return whether `card`, put at `index`, pairs with none of the first `dealt` cards in that pile."""
    pile = range(index % len(PILES), dealt, len(PILES))
    return all(cards[other].rank != card.rank for other in pile if other != index)


def _switches(cards: list[Card]) -> Iterator[tuple[int, int]]:
    """Rid the piles of pairs, in place. Yield the two indexes before each switch and again after it."""
    for index in range(_ON_TABLEAU):
        card = cards[index]
        if _fits(cards, card, index, index):
            continue
        later = (other for other in range(index + 1, len(cards)) if _fits(cards, cards[other], index, index))
        earlier = (
            other
            for other in range(index)
            if (index - other) % len(PILES)
            and _fits(cards, cards[other], index, index)
            and _fits(cards, card, other, index)
        )
        other = next(later, None) or next(earlier)
        yield index, other
        cards[index], cards[other] = cards[other], card
        yield index, other


def _laid_out(cards: Pile) -> Position:
    return Position({**in_rows(cards[:_ON_TABLEAU], PILES), SHOWN: cards[_ON_TABLEAU:], DISCARD: ()})


class Nestor(Game):
    name = "nestor"
    menu_key = "N"
    title = "Nestor"
    summary = "Match cards of one rank until the Tableau is clear."
    most_narrow_rows = 24
    commands = (PILE_NUMBER_COMMAND, "&Hand")
    prompts = ("Match:", "With:")
    sources = targets = (*PILES, SHOWN)
    self_matching = (SHOWN,)
    high_score_wins = False

    def deal(self, deck: Pile) -> Position:
        cards = list(deck)
        for _ in _switches(cards):
            pass
        return _laid_out(tuple(cards))

    def dealing_steps(self, deck: Pile) -> Iterator[tuple[Position, Pile]]:
        cards = list(deck)
        for index, other in _switches(cards):
            yield _laid_out(tuple(cards[: index + 1])), (cards[index], cards[other])

    def source_card(self, position: Position, key: str) -> Card:
        if key == SHOWN and not position[SHOWN]:
            raise Refusal("The Hand is empty")
        return super().source_card(position, key)

    def _offered(self, position: Position, key: str) -> Pile:
        top = self.source_card(position, key)
        return position[SHOWN] if key == SHOWN else (top,)

    def move(self, position: Position, source: str, target: str) -> Position:
        firsts, seconds = self._offered(position, source), self._offered(position, target)
        pair = next(((a, b) for a in firsts for b in seconds if a != b and a.rank == b.rank), None)
        if pair:
            rest = {
                key: tuple(card for card in position[key] if card not in pair) for key in (source, target)
            }
            return position.changed({**rest, DISCARD: position[DISCARD] + pair})
        if source == target:
            raise Refusal("No two Hand cards are of one rank")
        if SHOWN in (source, target):
            raise Refusal(f"No Hand card matches {seconds[0] if source == SHOWN else firsts[0]}")
        raise Refusal(f"{firsts[0]} and {seconds[0]} are not of one rank")

    def moved_cards(self, position: Position, move: Move) -> Pile:
        return self.play(position, move)[DISCARD][-2:]

    def check_cards(self, position: Position, move: Move, pointed_at: Sequence[Card]) -> str:
        """The key H takes the leftmost Hand card that matches, whichever card was pointed at."""
        cards = list(
            dict.fromkeys(
                [*pointed_at, *(position[key][-1] for key in move if key in PILES and position[key])]
            )
        )
        if cards[1:] and cards[0].rank != cards[1].rank:
            raise WrongCard(f"{cards[0]} and {cards[1]} are not of one rank")
        taken = self.moved_cards(position, move)
        if taken[0].rank != cards[0].rank:
            raise WrongCard(f"The Hand's leftmost pair must go first: {taken[0]} and {taken[1]}")
        left = [card for card in pointed_at if card not in taken]
        return f"The {left[0]} stays, since the leftmost card of its rank goes first" if left else ""

    def describe(self, position: Position, move: Move) -> str:
        return matching(self.moved_cards(position, move))

    def score(self, position: Position) -> int:
        return position.count(PILES)

    def is_won(self, position: Position) -> bool:
        return self.score(position) == 0

    def layout(self, position: Position) -> Layout:
        for key, x in zip(PILES, columns(len(PILES), 9), strict=True):
            yield tableau_pile(position[key], x, key, room=15)
        left = columns(4, 6)[0]
        yield Label("&Hand", left - 6, BOTTOM_ROW, SHOWN)
        yield Place(position[SHOWN], left, BOTTOM_ROW - 1, SHOWN, spread=Spread.SIDE_BY_SIDE, lifts_run=True)

    def narrow_layout(self, position: Position, last_row: int) -> Layout:
        for key, x in zip(PILES, narrow_columns(len(PILES)), strict=True):
            yield tableau_pile(position[key], x, key, room=15)
        left, top = columns(4, 6, NARROW_WIDTH // 2)[0], last_row - CARD_HEIGHT
        yield Label("&Hand", left + 9, top - 1, SHOWN)
        yield Place(position[SHOWN], left, top, SHOWN, spread=Spread.SIDE_BY_SIDE, lifts_run=True)
