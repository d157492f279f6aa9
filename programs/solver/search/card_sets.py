"""Sets of cards as the bits of an int, where `|` is union, `&` is intersection and `& ~` is difference.

>>> from programs.cards.card import parse_cards
>>> bin(card_set(parse_cards("AC AH AS")))
'0b1101'
>>> [bin(card) for card in members(0b1101)]
['0b1', '0b100', '0b1000']
>>> bin(highest(0b1101))
'0b1000'
"""

from collections.abc import Iterable, Iterator

from programs.cards.card import Card

CardSet = int
"""A search may number the cards in its own way. A single card is a set of one."""


def card_set(cards: Iterable[Card]) -> CardSet:
    """Each card has the bit of its own number, whichever way up it lies."""
    return sum(1 << card.up for card in cards)


def members(cards: CardSet) -> Iterator[CardSet]:
    """Yield each card as a set of one, lowest bit first."""
    while cards:
        lowest = cards & -cards
        yield lowest
        cards ^= lowest


def highest(cards: CardSet) -> CardSet:
    """Return the card with the highest bit. The empty set gives itself."""
    return 1 << cards.bit_length() >> 1
