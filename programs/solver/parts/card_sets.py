"""Sets of cards as the bits of an int."""

from collections.abc import Iterable, Iterator

from programs.cards.card import Card

CardSet = int


def card_set(cards: Iterable[Card]) -> CardSet:
    """Each card has the bit of its own number, whichever way up it lies."""
    return sum(1 << card.up for card in cards)


def members(cards: CardSet) -> Iterator[CardSet]:
    """Each card as a set of one, lowest bit first."""
    while cards:
        lowest = cards & -cards
        yield lowest
        cards ^= lowest
