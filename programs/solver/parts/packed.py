"""Piles as bytes, bottom card first: small to keep, and quick to slice, search and hash."""

from collections.abc import Iterable
from functools import lru_cache

from programs.cards.card import FULL_DECK, SUIT_LETTERS, Card
from programs.cards.game import Keys
from programs.cards.position import Position

Piles = tuple[bytes, ...]

RANK = [card.rank for card in FULL_DECK]
SUIT = [card.suit for card in FULL_DECK]
SUITS = len(SUIT_LETTERS)
"""Also the step from a card's number to that of the next card in its suit."""
SEPARATOR = b"\xff"
"""Neither a card nor a rank."""


def numbers(cards: Iterable[Card]) -> bytes:
    """The cards, whichever way up they lie."""
    return bytes(card.up for card in cards)


def ranks(cards: Iterable[Card]) -> bytes:
    return bytes(card.rank for card in cards)


def replaced(piles: Piles, index: int, pile: bytes) -> Piles:
    return (*piles[:index], pile, *piles[index + 1 :])


def in_any_order(piles: Piles) -> bytes:
    """A key that is the same however the piles are arranged."""
    return SEPARATOR.join(sorted(piles))


@lru_cache(1 << 15)
def blockers(pile: bytes) -> int:
    """How many cards lie above a lower card of their own suit."""
    if not pile:
        return 0
    below, card = pile[:-1], pile[-1]
    return blockers(below) + any(under < card and SUIT[under] == SUIT[card] for under in below)


def wanted_cards(position: Position, foundations: Keys) -> bytes:
    """The next card for each of `foundations`, which are in suit order and start from the lowest rank."""
    return bytes(len(position[name]) * SUITS + suit for suit, name in enumerate(foundations))


def after_taking(wanted: bytes, card: int) -> bytes:
    """What the Foundations want once they have `card`. A complete one wants a number beyond the deck."""
    return wanted.replace(bytes([card]), bytes([card + SUITS]))


def cards_home(wanted: bytes) -> int:
    return (sum(wanted) - sum(range(SUITS))) // SUITS


def all_home(wanted: bytes) -> bool:
    return min(wanted) >= len(FULL_DECK)
