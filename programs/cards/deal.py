"""Deals: an order of the deck, known by its number or given card by card."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from programs.cards.card import FULL_DECK, Pile, face_down, parse_cards

LAST_DEAL = 2**31 - 1


class Deal(NamedTuple):
    deck: Pile
    """The cards, in dealing order."""
    number: int | None = None


class Chosen(StrEnum):
    """How a game came by its deal."""

    SHUFFLE = auto()
    WINNABLE = auto()
    TODAY = auto()
    BY_PLAYER = auto()
    AGAIN = auto()
    REVIEW = auto()
    UNKNOWN = auto()
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


LEVELS = Chosen.EASY, Chosen.MEDIUM, Chosen.HARD


def numbered_deal(number: int) -> Deal:
    """Return the card order of Microsoft FreeCell's deal `number`, which other solitaire programs share."""
    left = list(FULL_DECK)
    deck = []
    seed = number
    while left:
        seed = (seed * 214013 + 2531011) % 2**31
        index = (seed >> 16) % len(left)
        deck.append(left[index])
        left[index] = left[-1]
        left.pop()
    return Deal(tuple(deck), number)


def parse_deal_number(text: str) -> int:
    """Read 617, #617 or 1,000,000. Raises ValueError if it is no deal's number."""
    digits = text.strip().removeprefix("#")
    if re.fullmatch(r"\d{1,3}(,\d{3})+", digits):
        digits = digits.replace(",", "")
    digits = digits.lstrip("0")
    if not (digits.isdecimal() and len(digits) <= 10 and 1 <= int(digits) <= LAST_DEAL):
        raise ValueError(f"a deal is a number from 1 to {LAST_DEAL}")
    return int(digits)


def parse_deck(text: str) -> Deal:
    """Read all 52 cards in dealing order. Raises ValueError, naming the card at fault."""
    deck = parse_cards(text)
    missing = [card.code for card in FULL_DECK if card not in deck]
    lacks = f"; missing: {' '.join(missing)}" if 0 < len(missing) <= 8 else ""
    for card in FULL_DECK:
        if deck.count(card) > 1:
            raise ValueError(f"{card.code} is in the deck more than once{lacks}")
    if len(deck) == 1:
        raise ValueError("a deck has 52 cards, not 1; put them all inside one pair of quotes")
    if missing:
        raise ValueError(f"a deck has 52 cards, not {len(deck)}{lacks}")
    return Deal(deck)


def in_rows(cards: Pile, keys: Sequence[str]) -> dict[str, Pile]:
    """Deal one card to each pile, in key order, then again."""
    return {key: cards[column :: len(keys)] for column, key in enumerate(keys)}


def as_hand(cards: Pile) -> Pile:
    """Return what is left of the deck, face down, with its first card on top."""
    return face_down(cards[::-1])
