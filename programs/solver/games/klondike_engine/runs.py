"""A Tableau that is built down in alternating colours, as sets of cards.

Shortcut: a run can always move from one twin to the other while that one is bare, so it never matters which
of them it lies on. It is enough to know which cards are face up, and which of those are built on another.
A pair of twins has a bare card if more of them are face up than are built on.

Cards are numbered so that this takes a few operations for the whole Tableau. Twins have neighbouring bits,
and the twins that they build on have the next two:

    >>> from programs.cards.card import parse_cards
    >>> from programs.games.klondike import builds_on
    >>> runs = Runs(builds_on)
    >>> [runs.card[1 << place] for place in (5, 4, 3, 2, 1, 0)]
    [3S, 3C, 2H, 2D, AS, AC]

Take two piles: 3♣ with 2♦ built on it, and 2♥ with A♠ built on it.

    >>> face_up, built = runs.set_of(parse_cards("3C 2D 2H AS")), runs.set_of(parse_cards("2D AS"))
    >>> (face_up, built) == (0b01_11_10, 0b00_01_10)
    True

Shifting `built` left by two moves each card's bit to the pair that it lies on. Each pair's two bits are then
turned into a count of its cards, and one subtraction does all the pairs:

                   black 3s   red 2s   black Aces
    face up           01        11         10        counts 1, 2, 1
    built << 2        01        10         00        counts 1, 1, 0
    difference                                              0, 1, 1

So a red 2 and a black Ace are bare, and no black 3 is. Shifting that right by two gives the cards that fit on
the Tableau: the black Aces, since nothing builds on an Ace.

    >>> bare = runs.bare(face_up, built)
    >>> (bare, runs.fitting_on(bare)) == (0b00_11_11, 0b00_00_11)
    True
"""

from collections.abc import Callable, Iterable

from programs.cards.card import FULL_DECK, Card
from programs.solver.search.card_sets import CardSet

ALL: CardSet = (1 << len(FULL_DECK)) - 1
TwinPairs = CardSet
"""A set that has either both twins of a pair, or neither."""
_TwinCounts = int
"""Each pair of twins has a number from 0 to 2 in the pair's two bits."""

_FIRST_TWINS: CardSet = ALL // 0b11
"""The lower bit of each pair: 0b01_01_01 and so on. Multiplying such bits by 0b11 fills their pairs."""
_CORNER = len(FULL_DECK) - 2
"""The shift between the highest pair of bits and the lowest, for Canfield's building round the corner."""
_TO_NEXT_IN_SUIT = len(FULL_DECK) // 2 + 2
"""Half way round is the same rank in the other colour, and the next rank is one pair further on."""


class Runs:
    """This numbers the cards by a game's own rule for building, and answers questions about sets of them."""

    def __init__(self, builds_on: Callable[[Card, Card], bool]) -> None:
        self.builds_on = builds_on
        order: list[Card] = []
        while left := [card for card in FULL_DECK if card not in order]:
            next_pair = [card for card in left if order and builds_on(order[-1], card)]
            order += next_pair or [
                card for card in left if (card.rank, card.red) == (left[0].rank, left[0].red)
            ]
        self.bit = {card: 1 << index for index, card in enumerate(order)}
        self.card = {bit: card for card, bit in self.bit.items()}
        self.builders = self.set_of(card for card in order if any(builds_on(card, under) for under in order))
        """The cards that can be built on some other card."""

    def set_of(self, cards: Iterable[Card]) -> CardSet:
        return sum(self.bit[card.up] for card in cards)

    def fitting_on(self, cards: TwinPairs) -> TwinPairs:
        """Return the cards that can be built on one of these."""
        return (cards >> 2 | cards << _CORNER) & self.builders

    def bare(self, face_up: CardSet, built: CardSet) -> TwinPairs:
        """Return the pairs of twins of which one has nothing on it. Either can be made that one."""
        covered = hosts_of(built)
        # Taking a pair's higher bit off its value counts its cards: 11 gives 2, and 10 or 01 gives 1.
        counts: _TwinCounts = face_up - (face_up >> 1 & _FIRST_TWINS)
        counts -= covered - (covered >> 1 & _FIRST_TWINS)
        return ((counts | counts >> 1) & _FIRST_TWINS) * 0b11

    def lacking(self, face_up: CardSet, built: CardSet) -> TwinPairs:
        """Return the pairs of twins of which too few are face up to carry the `built` cards."""
        covered = hosts_of(built)
        # Each of these has its answer in a pair's lower bit. It is asked too often to call out for them.
        none_for_one = (covered | covered >> 1) & ~(face_up | face_up >> 1)
        one_for_two = covered & covered >> 1 & ~(face_up & face_up >> 1)
        return ((none_for_one | one_for_two) & _FIRST_TWINS) * 0b11


def hosts_of(built: CardSet) -> CardSet:
    """Return one of the twins that each of these cards can be built on. Twins get one each."""
    return (built << 2 | built >> _CORNER) & ALL


def next_in_suit(cards: CardSet) -> CardSet:
    """Return the card that follows each of these home. An Ace follows a King."""
    return (cards << _TO_NEXT_IN_SUIT | cards >> len(FULL_DECK) - _TO_NEXT_IN_SUIT) & ALL


def twins_of(cards: CardSet) -> CardSet:
    return (cards & _FIRST_TWINS) << 1 | cards >> 1 & _FIRST_TWINS


def with_twins(cards: CardSet) -> TwinPairs:
    """Return these cards and their twins."""
    return ((cards | cards >> 1) & _FIRST_TWINS) * 0b11


def one_twin_each(cards: CardSet) -> CardSet:
    """Return these cards, but only one of any two that are twins."""
    return cards & ~(both_twins(cards) & _FIRST_TWINS)


def both_twins(cards: CardSet) -> TwinPairs:
    """Return those of these cards whose twin is among them too."""
    return (cards & cards >> 1 & _FIRST_TWINS) * 0b11
