"""Piles as bytes, bottom card first: small to keep, and quick to slice, search and hash."""

from collections.abc import Iterable
from functools import lru_cache

from programs.cards.card import FULL_DECK, SUIT_LETTERS, Card
from programs.cards.game import Keys
from programs.cards.position import Position

Piles = tuple[bytes, ...]
Wanted = bytes
"""The number of the card that each suit's Foundation takes next.

Empty Foundations want the Aces, 0 1 2 3. Once A♦ is home they want 0 5 2 3, where 5 is 2♦.
"""

RANK = [card.rank for card in FULL_DECK]
SUIT = [card.suit for card in FULL_DECK]
SUITS = len(SUIT_LETTERS)
"""The number of suits. Adding it to a card's number gives the next card of that suit."""
SEPARATOR = b"\xff"
"""This byte parts the piles in a key. It is neither a card nor a rank."""


def numbers(cards: Iterable[Card]) -> bytes:
    """Return the cards, whichever way up they lie."""
    return bytes(card.up for card in cards)


def ranks(cards: Iterable[Card]) -> bytes:
    return bytes(card.rank for card in cards)


def replaced(piles: Piles, index: int, pile: bytes) -> Piles:
    return (*piles[:index], pile, *piles[index + 1 :])


def in_any_order(piles: Piles) -> bytes:
    """Return a key that is the same however the piles are arranged."""
    return SEPARATOR.join(sorted(piles))


@lru_cache(1 << 15)
def blockers(pile: bytes) -> int:
    """Return how many cards lie above a lower card of their own suit."""
    if not pile:
        return 0
    below, card = pile[:-1], pile[-1]
    return blockers(below) + any(under < card and SUIT[under] == SUIT[card] for under in below)


def wanted_cards(position: Position, foundations: Keys) -> Wanted:
    """Return the next card for each of `foundations`, which are in suit order and start from the lowest
    rank."""
    return bytes(len(position[name]) * SUITS + suit for suit, name in enumerate(foundations))


def after_taking(wanted: Wanted, card: int) -> Wanted:
    """Return what the Foundations want once they have `card`.

    A complete one wants a number beyond the deck.
    """
    return wanted.replace(bytes([card]), bytes([card + SUITS]))


def cards_home(wanted: Wanted) -> int:
    return (sum(wanted) - sum(range(SUITS))) // SUITS


def all_home(wanted: Wanted) -> bool:
    return min(wanted) >= len(FULL_DECK)
